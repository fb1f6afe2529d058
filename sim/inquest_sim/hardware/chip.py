"""The ESP32 itself: its pins, its ticks, and how it sleeps, wakes and resets.

On a virtual clock a sleep only notes when it should end, and returns. If the firmware touches the
hardware again in the same turn, the sleep is served first; if not, it was the turn's last act and
the driver serves it.
"""

import hashlib

from inquest_sim.hardware.circuit import Circuit
from inquest_sim.hardware.pinout import Pinout
from inquest_sim.hardware.pins import Pin
from inquest_sim.hardware.wake import TIMER, WakeSources
from inquest_sim.network.radio import Radio
from inquest_sim.physics.energy import (
    DEEP_SLEEP,
    IDLE,
    LIGHT_SLEEP,
    OFF,
    REFRESHING,
    RUNNING,
    Meter,
)
from inquest_sim.physics.faults import DeepSleep, Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.device.protocols import Profile
    from inquest_sim.physics.clock import VirtualClock

POWER_ON, HARD_RESET, WOKEN = 1, 2, 4  # What machine.reset_cause() returns
TICKS_MASK = 0x3FFF_FFFF
WRAPS_AFTER_MS = 20_000  # A real chip's ticks wrap after 12 days: too late for any test.
NEVER = 1 << 62

_REAL_TIME_POLL_MS = 10
_FIRST_CLOCK_HZ = 160_000_000
_PSRAM_BYTES = 2 * 1024 * 1024  # The least that any board has


class _Flashbdev:
    """The port's module of that name. Only a runtime on real littlefs has a partition to give."""

    bdev: object = None


class Chip:
    def __init__(
        self,
        profile: "Profile",
        clock: "VirtualClock",
        seed: int = 0,
        controller: "str | None" = None,
    ) -> None:
        self.name: str = profile["chip"]
        self.clock = clock
        self.pinout = Pinout(self.name, profile["micropython"]["variant"])
        self.circuit = Circuit(profile, clock, controller)
        self.wake = WakeSources(self)
        self.radio = Radio(clock)
        self.flashbdev = _Flashbdev()
        self.meter = Meter()
        self.on_state: list[Callable[[str], None]] = []  # Called with each new power state
        self.wake_at: int | None = None  # Set during a sleep
        self.wraps_after_ms = WRAPS_AFTER_MS
        self.counts_micros = True  # If not, the timing of presses cannot change a deal.
        self.reset_cause = self.wake_reason = 0
        self.clock_hz = _FIRST_CLOCK_HZ
        self.psram_bytes = _PSRAM_BYTES  # Set it to 0 for a module that has none.
        self.pulsing: set[int] = set()
        self.spi_settings: dict[int, tuple[int, int, int]] = {}  # Of each bus that is running
        self._native_usb = profile["native_usb"]
        self._usb_died = False
        self._pins: dict[int, Pin] = {}
        self._seed, self._draws = seed, 0
        self.true_noise: Callable[[int], bytes] | None = None  # in place of the seed
        self._booted = 0

    @property
    def state(self) -> str:
        """One of "off", "running", "idle", "light_sleep" and "deep_sleep"."""
        return self.meter.state

    @property
    def hears_serial(self) -> bool:
        """False in any sleep, and on native USB from the first light sleep until a reset."""
        return self.state in (RUNNING, IDLE) and not self._usb_died

    def pin(self, number: int) -> Pin:
        if number not in self._pins:
            if number not in self.pinout.pins:
                raise ValueError("invalid pin")
            self._pins[number] = Pin(self, number)
        return self._pins[number]

    def urandom(self, count: int) -> bytes:
        if self.true_noise:
            return self.true_noise(count)
        drawn = b""
        while len(drawn) < count:
            self._draws += 1
            drawn += hashlib.sha256(("%d %d" % (self._seed, self._draws)).encode()).digest()
        return drawn[:count]

    def ticks_ms(self) -> int:
        if self.wake_at is not None:
            self.finish_waiting()
        return (self.clock.now() - self._booted - self.wraps_after_ms) & TICKS_MASK

    def boot(self, cause: int) -> None:
        """Starts from POWER_ON, HARD_RESET or WOKEN. Held pins stay as they were."""
        if cause != WOKEN:
            self.wake_reason = 0
        self.reset_cause, self._booted, self._usb_died = cause, self.clock.now(), False
        self.clock_hz = _FIRST_CLOCK_HZ
        self._stop(RUNNING)
        self.wake.forget()
        self.spi_settings.clear()
        self.circuit.set_power(True)
        for pin in self._pins.values():
            pin.restart()

    def lose_power(self) -> None:
        self._stop(OFF)
        self.circuit.set_power(False)
        for pin in self._pins.values():
            pin.watched_by_rtc = False
            pin.let_go()

    def sleep_ms(self, ms: int) -> None:
        self.finish_waiting()
        self._wait(IDLE, max(0, ms))

    def lightsleep(self, ms: "int | None" = None) -> None:
        self.finish_waiting()
        self.radio.refuse_sleep()
        if self.pulsing:
            raise Fault("Light sleep stops the clock of a running PWM.")
        self.wake.arm(False, ms is not None)
        self._usb_died = self._native_usb
        if self.name == "esp32s3":
            self._check_panel_is_held()
            self._float_outputs(True)
        self._wait(LIGHT_SLEEP, ms)

    def deepsleep(self, ms: "int | None" = None) -> None:
        self.finish_waiting()
        self.radio.refuse_sleep()
        self.wake.arm(True, ms is not None)
        if self.circuit.panel.state == REFRESHING:
            raise Fault("Deep sleep began during a refresh.")
        for pin in self._pins.values():
            if not (pin.number in self.pinout.rtc or self.wake.holds_digital_pins):
                pin.held = False
        self._float_outputs(True)
        self._stop(DEEP_SLEEP)
        self.wake_at = NEVER if ms is None else self.clock.now() + ms
        raise DeepSleep

    def wait_until(self, deadline: int) -> bool:
        """Lets time pass in the present sleep, up to `deadline`. True if the sleep has ended."""
        clock = self.clock
        while self.wake_at is not None:
            now, state = clock.now(), self.meter.state
            reason = 0 if state == IDLE else self.wake.fired()
            if reason or now >= self.wake_at:
                if state != IDLE:
                    self.wake_reason = reason or TIMER
                self._end_wait()
            elif now >= deadline:
                return False
            else:
                until = min(deadline, self.wake_at, self.circuit.next_contact_change() or NEVER)
                if clock.blocks:
                    until = min(until, now + _REAL_TIME_POLL_MS)
                elif until == NEVER:
                    raise Fault("The firmware carried on after a sleep that only a press ends.")
                clock.sleep(max(0, until - now))
        return True

    def finish_waiting(self) -> None:
        self.wait_until(NEVER)

    def _wait(self, state: str, ms: "int | None") -> None:
        self.wake_at = NEVER if ms is None else self.clock.now() + ms
        self._enter(state)
        if self.clock.blocks:
            try:
                self.finish_waiting()
            finally:  # Ctrl-C may have cut it short.
                self._end_wait()

    def _end_wait(self) -> None:
        if self.meter.state == LIGHT_SLEEP and self.name == "esp32s3":
            self._float_outputs(False)
        self.wake_at = None
        self._enter(RUNNING)

    def _stop(self, state: str) -> None:
        self.radio.reset()
        while self.pulsing:
            self.circuit.play(self.pulsing.pop(), 0)
        self.wake_at = None
        self._enter(state)

    def _enter(self, state: str) -> None:
        if state != self.meter.state:
            self.meter.switch(state, self.clock.now())
            for callback in self.on_state:
                callback(state)

    def _float_outputs(self, floating: bool) -> None:
        for pin in self._pins.values():
            pin.float_in_sleep(floating)

    def _check_panel_is_held(self) -> None:
        if self.circuit.panel.state in (IDLE, REFRESHING):
            for line in ("power", "reset", "cs"):
                number = self.circuit.wiring[line]
                if number is not None and not self.pin(number).held:
                    raise Fault("The waking panel's %s pin would float in light sleep." % line)
