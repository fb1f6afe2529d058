"""A whole virtual handheld, driven in virtual time: press its buttons and look at its glass."""

from inquest_sim.hardware.chip import HARD_RESET, POWER_ON, WOKEN, Chip
from inquest_sim.physics.clock import VirtualClock
from inquest_sim.physics.energy import BOOT_MS, DEEP_SLEEP, DRAWING_MS, TURN_MS, Usage
from inquest_sim.physics.faults import DeepSleep, Fault, Reset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from inquest.device.protocols import Profile

    class Runtime(Protocol):
        def boot(self, chip: Chip, serial: list[str]) -> None: ...
        def halt(self) -> None: ...
        def module(self, name: str) -> Any: ...
        def call(self, function: Callable[[], object]) -> object: ...


PRESS_MS = 70
HOLD_MS = 700
_NOTICE_MS = 30  # An awake chip polls its buttons, so it sees a change only this much later.
_SETTLES_WITHIN_MS = 120_000


class Handheld:
    """`runtime` is a CPythonRuntime or a MicroPythonRuntime: docs/developers/virtual-board.md."""

    def __init__(
        self,
        profile: "Profile",
        runtime: "Runtime",
        seed: int = 0,
        controller: "str | None" = None,
    ) -> None:
        self.profile, self.runtime = profile, runtime
        self._clock = VirtualClock()
        self.chip = Chip(profile, self._clock, seed, controller)
        self.circuit = self.chip.circuit
        self.panel = self.circuit.panel
        self.sounds, self.led_changes = self.circuit.sounds, self.circuit.led_changes
        self.serial: list[str] = []
        self.on_boot: list[Callable[[Any], None]] = []
        self.app: Any = None
        self.boots = self.turns = 0
        self._noticed_by = 0
        self._turned_at = -1

    @property
    def now_ms(self) -> int:
        return self._clock.now()

    @property
    def asleep(self) -> bool:
        """In deep sleep."""
        return self.chip.state == DEEP_SLEEP

    @property
    def led(self) -> bool:
        return self.circuit.led

    def power_on(self, settle: bool = True) -> None:
        """Boots from cold, cutting the power first if it was on."""
        self.pull_battery()
        self._boot(POWER_ON)
        if settle:
            self.settle()

    def cut(self) -> None:
        self.power_on()

    def pull_battery(self) -> None:
        self.chip.lose_power()
        self._halt()

    def reset(self) -> None:
        """Restarts the chip alone: the panel keeps its power, and held pins stay held."""
        self._boot(HARD_RESET)
        self.settle()

    def soft_reset(self) -> None:
        """Restarts Python alone, as Ctrl-D does: pins, SPI and a dead USB port stay as they are."""
        self.chip.finish_waiting()
        self.runtime.boot(self.chip, self.serial)
        self._run(self._start)
        self.settle()

    def push(self, button: str, after_ms: int = 0) -> None:
        """Closes a contact, now or later. Nothing else happens until time runs."""
        self._move(button, True, after_ms)

    def release(self, button: str, after_ms: int = 0) -> None:
        self._move(button, False, after_ms)

    def press(self, button: str, ms: int = PRESS_MS) -> None:
        self.push(button)
        self.run_for(ms)
        self.release(button)
        self.settle()

    def hold(self, button: str) -> None:
        self.press(button, HOLD_MS)

    def wait(self, ms: int) -> None:
        self.run_for(ms)
        self.settle()

    def run_for(self, ms: int) -> None:
        """Lets time pass: a little more than `ms`, if the firmware is then talking to the panel."""
        self._run_until(self.now_ms + ms)

    def settle(self) -> None:
        """Runs until the firmware has seen every contact change and has nothing left to do."""
        self._run_until(max(self.now_ms, self._noticed_by))
        limit = self.now_ms + _SETTLES_WITHIN_MS
        while self.app and not self.app.settled:
            if not self._step(limit) or self.now_ms > limit:
                raise Fault("The firmware did not settle in %d ms." % _SETTLES_WITHIN_MS)

    def usage(self) -> Usage:
        """Time in each power state so far."""
        self.panel.catch_up()
        drawn = sum(self.panel.refreshes.values())
        work_ms = self.turns * TURN_MS + drawn * DRAWING_MS + self.boots * BOOT_MS
        processor, panel = self.chip.meter.read(self.now_ms), self.panel.meter.read(self.now_ms)
        return Usage(processor, panel, work_ms, self.chip.radio.on_ms())

    def milliamp_hours(self) -> float:
        """The modelled charge drawn so far."""
        return self.usage().milliamp_hours(self.chip.name, self.panel.width)

    def _move(self, button: str, closed: bool, after_ms: int) -> None:
        self.circuit.set_contact(button, closed, after_ms)
        self._noticed_by = max(self._noticed_by, self.now_ms + after_ms + _NOTICE_MS)

    def _run_until(self, deadline: int) -> None:
        clock = self._clock
        while self._step(deadline) and clock.now() < deadline:
            pass
        clock.sleep(max(0, deadline - clock.now()))

    def _step(self, deadline: int) -> bool:
        """Waits out the chip's sleep and runs what follows. False if `deadline` comes first."""
        was_asleep = self.asleep
        if not (self.app or was_asleep) or not self.chip.wait_until(deadline):
            return False
        if was_asleep:
            self._boot(WOKEN)
        else:
            self._run(self._turn)
        return True

    def _boot(self, cause: int) -> None:
        self.app = None
        self.boots += 1
        self.chip.boot(cause)
        self.runtime.boot(self.chip, self.serial)
        self._run(self._start)

    def _start(self) -> None:
        self.app = self.runtime.module("main").start()
        for callback in self.on_boot:
            callback(self.app)
        self._turn()

    def _turn(self) -> None:
        if self._clock.now() == self._turned_at:
            self._clock.sleep(1)  # Time must pass even for a loop whose sleeps end at once.
        self._turned_at = self._clock.now()
        self.turns += 1
        self.app.turn()

    def _run(self, firmware: "Callable[[], None]") -> None:
        try:
            self.runtime.call(firmware)
        except (DeepSleep, SystemExit):
            self._halt()
        except Reset:
            self._boot(HARD_RESET)

    def _halt(self) -> None:
        self.app = None
        self.runtime.halt()
