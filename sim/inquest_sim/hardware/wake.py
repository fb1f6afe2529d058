"""The `esp32` module: which pins can end which sleep, by each chip's rules, and its RAM."""

from inquest_sim.physics.faults import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.hardware.chip import Chip
    from inquest_sim.hardware.pins import Pin

EXT0, EXT1, TIMER, GPIO = 2, 3, 4, 7  # What machine.wake_reason() returns
_OWN_RAM = (15_072, 113_840)


class WakeSources:
    WAKEUP_ALL_LOW, WAKEUP_ANY_HIGH = False, True
    HEAP_DATA = 4

    def __init__(self, chip: "Chip") -> None:
        self._chip = chip
        self.forget()

    def forget(self) -> None:
        self.holds_digital_pins = False
        self._ext0: list[Pin] = []
        self._ext1: list[Pin] = []
        self._gpio: list[Pin] = []
        self._ever_gpio: list[Pin] = []
        self._levels = {EXT0: False, EXT1: False, GPIO: False}

    def wake_on_ext0(self, pin: "Pin | None", level: bool) -> None:
        self._ext0 = self._rtc_pins([pin] if pin else [])
        self._levels[EXT0] = level

    def wake_on_ext1(self, pins: "list[Pin] | None", level: bool) -> None:
        if pins is not None:
            self._ext1 = self._rtc_pins(pins)
        self._levels[EXT1] = level

    def wake_on_gpio(self, pins: "list[Pin] | None", level: bool) -> None:
        if pins is not None:  # None changes nothing; an empty tuple clears.
            self._gpio = list(pins)
        self._levels[GPIO] = level

    def gpio_deep_sleep_hold(self, enable: bool) -> None:
        self.holds_digital_pins = enable

    def idf_heap_info(self, _kind: int) -> "list[tuple[int, ...]]":
        """For each piece of RAM: its size, then what is free, which is not modelled."""
        return [(size,) * 4 for size in _OWN_RAM + (self._chip.psram_bytes,) if size]

    def arm(self, deep: bool, timed: bool) -> None:
        """Checks the sources as a sleep begins."""
        if deep and self._gpio:
            raise ValueError("DEEPSLEEP with gpio pins not supported on this chip")
        if not (timed or self._gpio or self._ext0 or self._ext1):
            raise Fault("Nothing could end this sleep.")
        for pin in self._gpio:
            if pin not in self._ever_gpio:  # The port enables a pin, and never disables it.
                self._ever_gpio.append(pin)
        for pin in self._ext1:
            if not self._chip.circuit.has_resistor(pin.number):
                raise Fault("ext1 may switch off the pull-up that pin %d needs." % pin.number)
            pin.held = True
        for pin in self._ext0 + self._ext1:
            pin.watched_by_rtc = True

    def fired(self) -> int:
        """The source that is calling for a wake, or 0."""
        if self._gpio:
            for pin in self._ever_gpio:
                if pin.sense() == self._levels[GPIO]:
                    return GPIO
        if self._ext0 and self._ext0[0].sense() == self._levels[EXT0]:
            return EXT0
        if self._ext1:
            calling = [pin.sense() == self._levels[EXT1] for pin in self._ext1]
            needs_all = self._chip.name == "esp32" and not self._levels[EXT1]
            if all(calling) if needs_all else any(calling):
                return EXT1
        return 0

    def _rtc_pins(self, pins: "list[Pin]") -> "list[Pin]":
        if any(pin.number not in self._chip.pinout.rtc for pin in pins):
            raise ValueError("invalid pin")
        return list(pins)
