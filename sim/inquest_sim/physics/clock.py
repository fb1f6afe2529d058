"""The two kinds of time that a virtual board can live in, in whole milliseconds."""

import time


class VirtualClock:
    """Stands still until told to move. Whoever drives the board does the firmware's waiting."""

    blocks = False

    def __init__(self) -> None:
        self._now = 0

    def now(self) -> int:
        return self._now

    def sleep(self, ms: int) -> None:
        self._now += ms


class RealClock(VirtualClock):
    """The wall's time on MicroPython, `speed` times faster. The firmware's sleeps really block."""

    blocks = True

    def __init__(self, speed: int = 1) -> None:
        super().__init__()
        self._speed = speed
        self._ticks = time.ticks_ms()  # type: ignore[attr-defined]

    def now(self) -> int:
        ticks = time.ticks_ms()  # type: ignore[attr-defined]
        passed: int = time.ticks_diff(ticks, self._ticks)  # type: ignore[attr-defined]
        self._now += passed * self._speed
        self._ticks = ticks
        return self._now

    def sleep(self, ms: int) -> None:
        until = self.now() + ms
        while self.now() < until:
            time.sleep_ms(max(1, (until - self._now) // self._speed))  # type: ignore[attr-defined]
