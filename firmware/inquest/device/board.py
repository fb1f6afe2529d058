"""The handheld as the app sees it: a clock, buttons, a panel, signals and sleep."""

import os
import time

import esp32
import machine
from micropython import const

from inquest.device import battery, optional
from inquest.device.bus import Bus
from inquest.device.buttons import Buttons
from inquest.device.deep_sleep import sleep_until_pressed
from inquest.device.detect import find_panel
from inquest.device.flash import Flash
from inquest.device.latch import latched_output
from inquest.device.radio import Radio
from inquest.device.signals import Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.protocols import Profile

# Every chip can run this fast, but some builds start at 160 MHz. The chip sleeps between presses,
# so finishing sooner costs little charge.
_CLOCK_HZ = const(240_000_000)
_LISTEN_MS = const(5000)  # A sleeping chip cannot hear deploy, so each boot begins awake.
_AWAKE_POLL_MS = const(20)  # Awake, no button ends a wait early.
_SHORTEST_SLEEP_MS = const(3)
_LONGEST_SLEEP_MS = const(3_600_000)  # `now` must see the ticks well within half their period.


class Board:
    def __init__(self, profile: "Profile") -> None:
        with optional.CLOCK_SPEED:
            machine.freq(_CLOCK_HZ)
        self.profile = profile
        self.width = profile["panel"]["width"]
        self.height = profile["panel"]["height"]
        self._ticks = time.ticks_ms()
        self._now = 0
        self._usb_died = False
        self.radio = Radio()
        self.buttons = Buttons(profile["buttons"], self.now)
        self._flash = Flash(self.buttons.poll)
        self.has_fat = self._flash.is_fat
        with optional.SPARE_PINS:
            for number in profile["keep_high"]:
                latched_output(number, 1)
        self._signals = Signals(profile["led"], profile["speaker"])
        # Only now that every output is driven again may the holds of a deep sleep go.
        bus = Bus(profile["panel"], self.buttons.poll)
        with optional.SLEEP:
            esp32.gpio_deep_sleep_hold(False)  # type: ignore[attr-defined]
        self.panel = find_panel(bus, profile["panel"], self._signals.led)
        if bus.second_power:
            self._signals.led = None  # It must not blink.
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
        if self._signals.playing:
            self._signals.advance(self.now())

    def signal(self, name: str, sound: bool) -> None:
        """Starts "time_up" or "count" on the LED and, with `sound`, on the speaker."""
        self._signals.start(name, sound, self.now())

    def battery(self) -> "int | None":
        """Percent left, on a board that can measure it."""
        if wiring := self.profile["battery"]:
            with optional.BATTERY:
                return battery.percent(wiring)
        return None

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
        if self._signals.playing:
            ms = min(ms, self._signals.due - now)
        # Light sleep would stop a tone's clock, and power the radio down.
        awake = awake or self._signals.sounding or self.radio.on
        if not awake and now >= _LISTEN_MS and ms >= _SHORTEST_SLEEP_MS:
            with optional.SLEEP:
                esp32.wake_on_gpio(self.buttons.wake_pins(), esp32.WAKEUP_ALL_LOW)
                machine.lightsleep(ms)
                self._usb_died = self.profile["native_usb"]
                return
        time.sleep_ms(max(0, min(ms, _AWAKE_POLL_MS)))

    def power_off(self) -> None:
        """Deep sleep until a button. Waking is a fresh boot, so this does not return."""
        self._signals.stop()
        self.radio.off()
        self.panel.shut_down()
        sleep_until_pressed(self.profile["buttons"])
