"""Plays a pattern on the LED and the speaker, a step at a time."""

from machine import PWM, Pin
from micropython import const

from inquest.device import optional
from inquest.device.latch import latch, latched_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.protocols import SpeakerWiring

_HALF_DUTY = const(32768)
_BLINKS = const(10)

# Each step is a pitch in Hz (0 for none) and a length in ms. The LED is lit on every other one.
_COUNT = ((1319, 150),)
_ALARM = ((1568, 180), (0, 90), (1319, 180), (0, 90), (1047, 500), (0, 400))
_BLINK = ((0, 400), (0, 400))
_PATTERNS = {"count": _COUNT, "time_up": _ALARM + _BLINK * _BLINKS}


class Signals:
    """The LED and the speaker. Neither can stop a game by failing."""

    def __init__(self, led: "int | None", speaker: "SpeakerWiring | None") -> None:
        self.led: Pin | None = None
        self._amplifier: Pin | None = None
        self._speaker = speaker
        self._tone: PWM | None = None
        self._steps: tuple[tuple[int, int], ...] = ()
        self._next = self.due = 0
        self._with_sound = self.playing = self.sounding = False
        with optional.LED:
            self.led = latched_output(led, 0)
        with optional.SPEAKER:
            self._amplifier = latched_output(speaker["enable"] if speaker else None, 0)

    def start(self, name: str, with_sound: bool, now: int) -> None:
        self._steps, self._next, self.due = _PATTERNS[name], 0, now
        self._with_sound = with_sound
        self.advance(now)

    def advance(self, now: int) -> None:
        """Moves on if a step is due."""
        if now < self.due:
            return
        self.stop()
        if self._next == len(self._steps):
            return
        pitch, ms = self._steps[self._next]
        self._next += 1
        self.playing, self.due = True, now + ms
        with optional.LED:
            latch(self.led, self._next % 2)
        if pitch and self._with_sound and self._speaker:
            with optional.SPEAKER:
                latch(self._amplifier, 1)
                self._tone = PWM(Pin(self._speaker["pin"]), freq=pitch, duty_u16=_HALF_DUTY)
                self.sounding = True

    def stop(self) -> None:
        self.playing = False
        with optional.SPEAKER:
            latch(self._amplifier, 0)
        with optional.SPEAKER:
            if self._tone:
                self._tone.deinit()
            self._tone, self.sounding = None, False
        with optional.LED:
            latch(self.led, 0)
