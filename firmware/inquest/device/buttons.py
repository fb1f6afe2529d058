"""Turns four bouncing contacts into a queue of taps, holds and repeats.

An edge counts at once, and the contact is then ignored while it bounces. The pins are polled,
because pin interrupts and light sleep do not mix.
"""

import time

from machine import Pin
from micropython import const

from inquest.device.latch import unlatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.device.protocols import ButtonName, ButtonWiring

NAMES: "tuple[ButtonName, ...]" = ("up", "down", "ok", "back")

_BOUNCE_MS = const(25)
_HOLD_MS = const(600)
_REPEAT_MS = const(150)
_STUCK_MS = const(8000)
_POLL_MS = const(25)  # Shorter than any real tap.
_RELEASE_POLL_MS = const(5)  # The table is waiting from the moment that the finger lifts.
_JITTER_BYTES = const(16)


class _Button:
    def __init__(self, name: str, number: int) -> None:
        self.name = name
        # Setting the mode and unlatching take back a pin that deep sleep was watching.
        self.pin = unlatch(Pin(number, Pin.IN, Pin.PULL_UP))
        self.down = True  # So a press that began before boot reports nothing.
        self.changed = -_BOUNCE_MS
        self.due = 0  # When staying down next means something; 0 if it never will.


class Buttons:
    def __init__(self, wiring: "ButtonWiring", now: "Callable[[], int]") -> None:
        self._now = now
        self._buttons = [_Button(name, wiring[name]) for name in NAMES]
        self._pins = tuple(button.pin for button in self._buttons)
        self._events: list[tuple[str, bool, int]] = []
        self._edges = 0
        self._watching = True
        self.moving = False
        self.jitter = bytearray(_JITTER_BYTES)

    def take(self) -> "tuple[str, bool, int] | None":
        """The oldest event: the button, whether it was held, and when the press began."""
        return self._events.pop(0) if self._events else None

    def poll(self) -> None:
        now = self._now()
        moving = any_down = False
        for button in self._buttons:
            if now - button.changed >= _BOUNCE_MS:
                if button.pin.value() == button.down:  # The contacts are active low.
                    self._edge(button, now)
                elif button.due and now >= button.due:
                    self._stayed_down(button, now)
            moving = moving or button.due > 0 or now - button.changed < _BOUNCE_MS
            any_down = any_down or button.down
        self.moving = moving
        self._watching = moving or any_down

    def is_down(self, name: "ButtonName") -> bool:
        return not self._buttons[NAMES.index(name)].pin.value()

    @property
    def choosing(self) -> bool:
        """OK or Back is down, and will count once it is let go or held."""
        _, _, ok, back = self._buttons
        return bool(ok.due or back.due)

    def until_next_poll(self, ms: int) -> int:
        """How much of `ms` may pass before the next poll."""
        if self._events:
            return 0
        if self.choosing:
            return min(ms, _RELEASE_POLL_MS)
        return min(ms, _POLL_MS) if self._watching else ms

    def wake_pins(self) -> "tuple[Pin, ...]":
        # The chip never forgets a pin that it was once told to wake on, so a stuck button cannot
        # just be left out. While any is down, the timer alone does the waking.
        return () if self._watching else self._pins

    def _edge(self, button: _Button, now: int) -> None:
        button.down = not button.down
        repeats = button.name in ("up", "down")
        if button.down and repeats:
            self._events.append((button.name, False, now))
        elif button.due and not repeats:
            self._events.append((button.name, False, button.changed))
        button.changed = now
        button.due = now + _HOLD_MS if button.down else 0
        self._edges = (self._edges + 1) % _JITTER_BYTES
        micros = time.ticks_us()
        self.jitter[self._edges] ^= (micros ^ micros >> 8) & 0xFF  # type: ignore[operator]

    def _stayed_down(self, button: _Button, now: int) -> None:
        repeats = button.name in ("up", "down")
        self._events.append((button.name, not repeats, button.changed))
        button.due = now + _REPEAT_MS if repeats and now - button.changed < _STUCK_MS else 0
