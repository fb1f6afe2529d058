"""Plays a pattern on the LED and the speaker, a step at a time."""

from machine import PWM, Pin
from micropython import const

from inquest.device.latch import latch

_HALF_DUTY = const(32768)
_BLINKS = const(10)

# Each step is a pitch in Hz (0 for none) and a length in ms. The LED is lit on every other one.
_COUNT = ((1319, 150),)
_ALARM = ((1568, 180), (0, 90), (1319, 180), (0, 90), (1047, 500), (0, 400))
_BLINK = ((0, 400), (0, 400))


class Signal:
    def __init__(
        self, name: str, led: "Pin | None", speaker: "int | None", amplifier: "Pin | None"
    ) -> None:
        self._steps = {"count": _COUNT, "time_up": _ALARM + _BLINK * _BLINKS}[name]
        self._next = 0
        self._led = led
        self._speaker = speaker
        self._amplifier = amplifier
        self._tone: PWM | None = None
        self.sounding = False
        self.due = 0

    def advance(self, now: int) -> bool:
        """Moves on if a step is due. False once the pattern is over."""
        if now < self.due:
            return True
        self.stop()
        if self._next == len(self._steps):
            return False
        pitch, ms = self._steps[self._next]
        self._next += 1
        self.due = now + ms
        latch(self._led, self._next % 2)
        if pitch and self._speaker is not None:
            latch(self._amplifier, 1)
            self._tone = PWM(Pin(self._speaker), freq=pitch, duty_u16=_HALF_DUTY)
            self.sounding = True
        return True

    def stop(self) -> None:
        if self._tone:
            self._tone.deinit()
            self._tone = None
        self.sounding = False
        latch(self._amplifier, 0)
        latch(self._led, 0)
