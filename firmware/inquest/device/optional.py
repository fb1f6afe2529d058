"""Lets the games go on without a part that they do not need, and notes which it was."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

failed: "dict[str, str]" = {}  # For the self-test and `inquest doctor`: each part, and its error


class Part:
    """A `with` block round the calls into one such part. An exception ends only the block."""

    def __init__(self, part: str) -> None:
        self._part = part

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, _kind: object, error: "BaseException | None", _trace: "TracebackType | None"
    ) -> bool:
        if isinstance(error, Exception):  # Not Ctrl-C
            failed[self._part] = repr(error)
            return True
        return False


BATTERY = Part("Battery")
CLOCK_SPEED = Part("Clock speed")
HEAP_REPORT = Part("Heap report")
LED = Part("LED")
RADIO = Part("Wi-Fi")
SLEEP = Part("Light sleep")
SPARE_PINS = Part("Spare pins")
SPEAKER = Part("Speaker")
