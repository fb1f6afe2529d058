"""Presents a chip to the firmware as `machine` and the other hardware modules, and as `print`."""

from inquest_sim.hardware import pins, wake
from inquest_sim.hardware.chip import HARD_RESET, POWER_ON, TICKS_MASK, WOKEN
from inquest_sim.physics.faults import Reset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TextIO

    from inquest_sim.hardware.chip import Chip

_HALF_PERIOD = 0x2000_0000


class _Pins:
    """Stands in for the class `Pin`, which gives the same object for the same number."""

    IN, OUT, PULL_UP, PULL_DOWN = pins.IN, pins.OUT, pins.PULL_UP, pins.PULL_DOWN

    def __init__(self, chip: "Chip") -> None:
        self._chip = chip

    def __call__(self, number: int, *args: int, **kwargs: "bool | None") -> pins.Pin:
        pin = self._chip.pin(number)
        if args or kwargs:
            pin.init(*args, **kwargs)
        return pin


class _Peripheral:
    """Stands in for a class whose instances belong to one chip."""

    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = range(4)

    def __init__(self, chip: "Chip", kind: "Callable[..., object]") -> None:
        self._chip, self._kind = chip, kind

    def __call__(self, *args: object, **kwargs: object) -> object:
        return self._kind(self._chip, *args, **kwargs)


class Machine:
    PWRON_RESET, HARD_RESET, WDT_RESET, DEEPSLEEP_RESET, SOFT_RESET = (
        POWER_ON, HARD_RESET, 3, WOKEN, 5,
    )  # fmt: skip
    EXT0_WAKE, EXT1_WAKE, TIMER_WAKE = wake.EXT0, wake.EXT1, wake.TIMER

    def __init__(self, chip: "Chip") -> None:
        self._chip = chip
        self.Pin = _Pins(chip)
        self.SPI = _Peripheral(chip, pins.SPI)
        self.PWM = _Peripheral(chip, pins.PWM)
        self.ADC = _Peripheral(chip, pins.ADC)
        self.lightsleep, self.deepsleep = chip.lightsleep, chip.deepsleep

    def freq(self, hz: "int | None" = None) -> "int | None":
        if hz is None:
            return self._chip.clock_hz
        if hz // 1_000_000 not in (20, 40, 80, 160, 240):
            raise ValueError("the chip cannot run at %d Hz" % hz)
        self._chip.clock_hz = hz
        return None

    def reset(self) -> None:
        raise Reset

    def reset_cause(self) -> int:
        return self._chip.reset_cause

    def wake_reason(self) -> int:
        self._chip.finish_waiting()
        return self._chip.wake_reason


class Time:
    def __init__(self, chip: "Chip") -> None:
        self._chip = chip
        self.ticks_ms, self.sleep_ms = chip.ticks_ms, chip.sleep_ms

    def ticks_us(self) -> int:
        return self.ticks_ms() * 1000 & TICKS_MASK if self._chip.counts_micros else 0

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) & TICKS_MASK

    def ticks_diff(self, later: int, earlier: int) -> int:
        return ((later - earlier + _HALF_PERIOD) & TICKS_MASK) - _HALF_PERIOD


class Console:
    """Collects what is printed as whole lines."""

    def __init__(self, lines: "list[str]") -> None:
        self._lines = lines
        self._unfinished = ""

    def print(
        self, *values: object, sep: str = " ", end: str = "\n", file: "TextIO | None" = None
    ) -> None:
        text = sep.join([str(value) for value in values]) + end
        if file is not None:
            file.write(text)
        else:
            lines = (self._unfinished + text).split("\n")
            self._unfinished = lines.pop()
            self._lines.extend(lines)


def hardware_modules(chip: "Chip") -> "dict[str, object]":
    return {
        "machine": Machine(chip),
        "esp32": chip.wake,
        "flashbdev": chip.flashbdev,
        "time": Time(chip),
        "network": chip.radio,
        "socket": chip.radio.stack,
    }
