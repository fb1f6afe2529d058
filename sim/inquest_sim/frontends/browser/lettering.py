"""How the device would show a visitor's text."""

from inquest_sim.lists.lines import tidy
from inquest_sim.lists.remarks import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.handheld import Handheld

_SYMBOLS = ((0x2000, 0x2BFF), (0x3200, 0x33FF), (0x1F000, 0x1FAFF), (0xE0000, 0xE01EF))


class Lettering:
    """Asks the firmware's own fonts, once, about all the characters of a text."""

    def __init__(self, handheld: "Handheld", text: str) -> None:
        self._canvas = handheld.app.display.canvas
        self._lacking = set(self._canvas.lacking("".join(set(text))))
        self._symbols = {each for each in self._lacking if _is_symbol(ord(each))}
        self._names = handheld.runtime.module("inquest.names")

    def folded(self, text: str) -> str:
        return str(self._names.folded(text))

    def shown(self, text: str) -> str:
        if not self._symbols:
            return text
        return tidy("".join([each for each in text if each not in self._symbols]))

    def width(self, text: str) -> int:
        return int(self._canvas.faces_for([text])[0].width(text))

    def problem(self, text: str, column: str, place: str) -> "Problem | None":
        letters = [each for each in self.shown(text) if each in self._lacking]
        if not letters:
            return None
        return Problem(
            "'{text}' holds '{letter}' ({code}), which the device's font lacks; "
            "spell it another way",
            place,
            text=text,
            letter=letters[0],
            code="U+%04X" % ord(letters[0]),
        )


def _is_symbol(code: int) -> bool:
    return any(first <= code <= last for first, last in _SYMBOLS)
