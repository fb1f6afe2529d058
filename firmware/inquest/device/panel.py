"""What every panel does: wake, take two planes, refresh without blocking, and sleep again."""

import time

from micropython import const

from inquest.device.latch import latch, unlatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.bus import Bus

_TIMEOUT_MS = const(10_000)  # A full refresh takes 4.5 s at 10 °C.
# No panel finishes sooner, so there is no need to look.
_QUICKEST_PARTIAL_MS = const(300)
_QUICKEST_FULL_MS = const(1100)
_POLL_MS = const(25)
_BUSY_SHOWS_MS = const(20)  # One controller's BUSY was seen to rise over 1 ms late.


class PanelError(Exception):
    """A panel that does not answer, or one that there is no driver for."""


class Panel:
    """A frame is landscape MONO_HLSB with 1 for white. A driver fills in the last four methods."""

    controller = ""
    BUSY_LEVEL = 1

    def __init__(self, bus: "Bus") -> None:
        self.bus = bus
        self.busy = False
        self.only_full = False  # For a panel on which a partial refresh draws nothing
        self.remembers = False
        self._began = time.ticks_ms()
        self._quickest = 0

    def remember(self, frame: bytearray) -> None:
        """Loads what the glass shows as the old plane. Call it before drawing over `frame`."""
        self.finish()
        if not self.remembers:
            self._wake()
        self._load(frame, False)
        self.remembers = True

    def forget(self) -> None:
        """Back to sleep, since no refresh has followed `remember`."""
        if self.remembers:
            self.remembers = False
            self.sleep()

    def partial(self, frame: bytearray) -> None:
        assert self.remembers, "partial() needs remember()"
        if self.only_full:
            self.full(frame)
        else:
            self._start(frame, False)

    def full(self, frame: bytearray) -> None:
        self.remember(frame)
        self._start(frame, True)

    def poll(self) -> None:
        if self.busy and self._elapsed() >= _BUSY_SHOWS_MS and self._ready():
            self.busy = False
            self.sleep()

    def until_next_poll(self, ms: int) -> int:
        """How much of `ms` may pass before the next poll."""
        return min(ms, max(_POLL_MS, self._quickest - self._elapsed())) if self.busy else ms

    def finish(self) -> None:
        """Blocks until the refresh in progress, if any, is over."""
        while self.busy:
            self.bus.pause(_POLL_MS)
            self.poll()

    def shut_down(self) -> None:
        self.finish()
        self.forget()
        # On a CrowPanel this is a strapping pin, which must not be held into the next boot.
        unlatch(self.bus.select)
        latch(self.bus.second_power, 0)

    def wait(self) -> None:
        """Blocks through one of the controller's short jobs."""
        self._began = time.ticks_ms()
        while not self._ready():
            self.bus.pause(2)

    def _start(self, frame: bytearray, full: bool) -> None:
        self._load(frame, True)
        self._refresh(full)
        self._began = time.ticks_ms()
        self._quickest = _QUICKEST_FULL_MS if full else _QUICKEST_PARTIAL_MS
        self.remembers = False
        self.busy = True

    def _elapsed(self) -> int:
        return time.ticks_diff(time.ticks_ms(), self._began)

    def _ready(self) -> bool:
        if self.bus.busy.value() != self.BUSY_LEVEL:
            return True
        if self._elapsed() > _TIMEOUT_MS:
            self.busy = False
            raise PanelError("The panel stayed busy for 10 seconds. Check its cable and power.")
        return False

    def sleep(self) -> None:
        raise NotImplementedError

    def _wake(self) -> None:
        raise NotImplementedError

    def _load(self, frame: bytearray, new: bool) -> None:
        raise NotImplementedError

    def _refresh(self, full: bool) -> None:
        raise NotImplementedError
