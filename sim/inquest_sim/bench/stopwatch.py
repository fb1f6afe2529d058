"""Times the firmware on this computer, and scales that to the instructions of an ESP32.

It reads the process's own processor time, so other programs do not count, and it stops inside the
virtual board. docs/developers/performance.md has the method, and how far it can be trusted.
"""

import gc
import sys
import time

import ffi  # type: ignore[import-not-found]

from inquest_sim import littlefs
from inquest_sim.hardware import chip, pins, wake
from inquest_sim.network import sockets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")

YARDSTICK_INSTRUCTIONS = 11_400_000  # counted on the ESP32 port in an emulator
_SAMPLES_KEPT = 5
_CALIBRATING_CALLS = 40
_SHORTEST_INTERRUPTION_US = 50
# Where the firmware calls the virtual board, for more than a line of arithmetic.
_STAND_INS = (
    (chip.Chip, ("ticks_ms", "sleep_ms", "lightsleep", "urandom")),
    (pins.Pin, ("init", "value")),
    (pins.SPI, ("write",)),
    (wake.WakeSources, ("wake_on_gpio",)),
    (sockets.Socket, ("accept", "setblocking", "readinto", "send", "close")),
    (littlefs.Partition, ("readblocks", "writeblocks", "ioctl")),
)


class _ProcessClock:
    """This process's processor time. Asking for that takes a microsecond, which would swamp a short
    stretch, so it follows the wall's clock until that has moved enough to hide another program."""

    def __init__(self) -> None:
        self._wall = time.ticks_us  # type: ignore[attr-defined]
        self._used = ffi.open(None).func("l", "clock", "")
        self._last = self._lost = 0

    def microseconds(self) -> int:
        now: int = self._wall()
        if now - self._last > _SHORTEST_INTERRUPTION_US:
            self._lost = now - self._used()
        self._last = now
        return now - self._lost


_microseconds = _ProcessClock().microseconds


def _yardstick() -> None:
    s = 0
    for n in range(20000):
        s = (s + n * 3) & 0xFFFF


def _time_of(job: "Callable[[], object]") -> int:
    began = _microseconds()
    job()
    return _microseconds() - began


def _idle(_one: int, _other: int) -> None:
    pass


def _typical(latest: "list[float]", sample: float) -> float:
    """Adds the sample to the latest few, and gives their median."""
    latest[:] = latest[1 - _SAMPLES_KEPT :] + [sample]
    return sorted(latest)[len(latest) // 2]


def _touch_the_heap() -> None:
    """A computer is slow over its first use of each page of memory, and a chip is not."""
    pieces = []
    try:
        while True:
            pieces.append(bytearray(32_768))
    except MemoryError:
        pieces.clear()
    gc.collect()


class Stopwatch:
    """Make one, before the handheld."""

    def __init__(self) -> None:
        self._since: int | None = None
        self._us = self._stops = 0  # since the last reading
        self._instructions = self._per_us = self._per_stop = 0.0
        self._yardsticks: list[float] = []
        self._stop_costs: list[float] = []
        _touch_the_heap()
        for _ in range(_SAMPLES_KEPT):
            self.calibrate()
        for kind, names in _STAND_INS:
            for name in names:
                setattr(kind, name, self.untimed(getattr(kind, name)))
        sys.modules["gc"] = _Collector(self)  # type: ignore[assignment]

    def instructions(self) -> float:
        """So far."""
        self._instructions += self._us * self._per_us - self._stops * self._per_stop
        self._us = self._stops = 0
        return self._instructions

    def calibrate(self) -> None:
        """Call it often, since a computer's speed drifts, and so does the cost of stopping."""
        self.instructions()
        self._per_us = YARDSTICK_INSTRUCTIONS / _typical(self._yardsticks, _time_of(_yardstick))
        extra_us = self._time_calls(self.untimed(_idle)) - self._time_calls(_idle)
        self._per_stop = _typical(self._stop_costs, extra_us * self._per_us / _CALIBRATING_CALLS)

    def timed(self, firmware: "Callable[[], Result]") -> "Result":
        self._since = _microseconds()
        try:
            return firmware()
        finally:
            self._stop()

    def untimed(self, function: "Callable[Arguments, Result]") -> "Callable[Arguments, Result]":
        def stopped(*args: "Arguments.args", **kwargs: "Arguments.kwargs") -> "Result":
            was_running = self._stop()
            try:
                return function(*args, **kwargs)
            finally:
                if was_running:
                    self._since = _microseconds()

        return stopped

    def discount(self, microseconds: int) -> None:
        self._us -= microseconds

    def _stop(self) -> bool:
        if self._since is None:
            return False
        self._us += _microseconds() - self._since
        self._stops += 1
        self._since = None
        return True

    def _time_calls(self, function: "Callable[[int, int], None]") -> int:
        def calls() -> None:
            for call in range(_CALIBRATING_CALLS):
                function(call, 0)

        self.timed(calls)
        microseconds, self._us, self._stops = self._us, 0, 0
        return microseconds


class _Collector:
    """The firmware's `gc`. Its heap holds the virtual board too, whose share is taken off."""

    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch = stopwatch
        self._board_us = min(_time_of(gc.collect) for _ in range(5))

    def __getattr__(self, name: str) -> object:
        return getattr(gc, name)

    def collect(self) -> None:
        gc.collect()
        self._stopwatch.discount(self._board_us)
