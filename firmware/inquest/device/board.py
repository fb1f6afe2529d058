"""The handheld as the app sees it: a clock, buttons, a panel, signals and sleep."""

import os
import sys
import time

import esp32
import machine
from micropython import const

from inquest.device.bus import Bus
from inquest.device.buttons import Buttons
from inquest.device.flash import Flash
from inquest.device.latch import latched_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.device.panel import Panel
    from inquest.device.protocols import Profile
    from inquest.device.radio import Radio
    from inquest.device.signals import Signal

_LISTEN_MS = const(5000)  # A sleeping chip cannot hear deploy, so each boot begins awake.
_AWAKE_POLL_MS = const(20)  # Awake, no button ends a wait early.
_SHORTEST_SLEEP_MS = const(3)
_LONGEST_SLEEP_MS = const(3_600_000)  # `now` must see the ticks well within half their period.


class Board:
    def __init__(self, profile: "Profile") -> None:
        self.profile = profile
        self.width: int = profile["panel"]["width"]
        self.height: int = profile["panel"]["height"]
        self._ticks = time.ticks_ms()
        self._now = 0
        self._usb_died = False
        self._signal: Signal | None = None
        self.radio: Radio | None = None  # once something has used it
        self.buttons = Buttons(profile["buttons"], self.now)
        self._flash = Flash(profile["psram"], self.buttons.poll)
        for number in profile["keep_high"]:
            latched_output(number, 1)
        self._led = latched_output(profile["led"], 0)
        self._amplifier = latched_output(profile["speaker"] and profile["speaker"]["enable"], 0)
        # Only now that every output is driven again may the holds of a deep sleep go.
        bus = Bus(profile["panel"], self.buttons.poll)
        esp32.gpio_deep_sleep_hold(False)  # type: ignore[attr-defined]
        self.panel = _find_panel(bus, profile["panel"], self._led)
        if bus.second_power:
            self._led = None  # It must not blink.
        # The way to the self-test, for an owner who sees no press draw anything.
        self.panel.only_full = self.buttons.is_down("back") and self.buttons.is_down("down")

    @property
    def woke_by(self) -> str:
        """What began this boot: "power", "reset", or "button" after `power_off`."""
        cause = machine.reset_cause()
        if cause == machine.DEEPSLEEP_RESET:
            return "button"
        return "power" if cause == machine.PWRON_RESET else "reset"

    def now(self) -> int:
        """Milliseconds since boot. Unlike the ticks, they never wrap."""
        ticks = time.ticks_ms()
        self._now += time.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        return self._now

    def poll(self) -> None:
        self.buttons.poll()
        if self.panel.busy:
            self.panel.poll()
        if self._signal and not self._signal.advance(self.now()):
            self._signal = None

    def signal(self, name: str, sound: bool) -> None:
        """Starts "time_up" or "count" on the LED and, with `sound`, on the speaker."""
        from inquest.device.signals import Signal

        if self._signal:
            self._signal.stop()
        speaker = self.profile["speaker"] if sound else None
        self._signal = Signal(name, self._led, speaker and speaker["pin"], self._amplifier)
        self._signal.advance(self.now())

    def battery(self) -> "int | None":
        """Percent left, on a board that can measure it."""
        if not self.profile["battery"]:
            return None
        from inquest.device.battery import percent

        return percent(self.profile["battery"])

    def noise(self) -> bytes:
        return os.urandom(16) + self.buttons.jitter

    def rest(self, ms: int, awake: bool) -> None:
        """Waits for up to `ms`: less if a button is pressed or something needs a poll.

        `awake` is for the sake of USB, so it restarts a chip whose own port has died in sleep.
        """
        if awake and self._usb_died:
            self.panel.shut_down()
            machine.reset()
        now = self.now()
        if error := self._flash.interruption:
            self._flash.interruption = None
            raise error
        ms = self.panel.until_next_poll(self.buttons.until_next_poll(min(ms, _LONGEST_SLEEP_MS)))
        if self._signal:
            ms = min(ms, self._signal.due - now)
            awake = awake or self._signal.sounding  # Light sleep would stop the tone's clock.
        if self.radio and self.radio.on:
            awake = True  # Light sleep would power it down.
        if awake or now < _LISTEN_MS or ms < _SHORTEST_SLEEP_MS:
            time.sleep_ms(max(0, min(ms, _AWAKE_POLL_MS)))
        else:
            esp32.wake_on_gpio(self.buttons.wake_pins(), esp32.WAKEUP_ALL_LOW)
            self._usb_died = self.profile["native_usb"]
            machine.lightsleep(ms)

    def power_off(self) -> None:
        """Deep sleep until a button. Waking is a fresh boot, so this does not return."""
        from inquest.device.deep_sleep import sleep_until_pressed

        if self._signal:
            self._signal.stop()
        if self.radio:
            self.radio.off()
        self.panel.shut_down()
        sleep_until_pressed(self.profile["buttons"])


def _find_panel(bus: Bus, wiring: "dict[str, Any]", led: "machine.Pin | None") -> "Panel":
    from inquest.device.detect import find_panel

    # Detection runs once: give its heap back.
    del sys.modules["inquest.device.detect"]
    delattr(sys.modules["inquest.device"], "detect")
    return find_panel(bus, wiring, led)
