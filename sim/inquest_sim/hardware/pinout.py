"""What each chip's pins can do. Profiles are checked against it, and the virtual board obeys it.

From MicroPython's ports/esp32: machine_pin.h, machine_pin.c, modesp32.h and machine_adc.c.
"""


def _span(first: int, last: int) -> tuple[int, ...]:
    return tuple(range(first, last + 1))


class Pinout:
    def __init__(self, chip: str, variant: str = "") -> None:
        self.input_only: tuple[int, ...] = ()
        self.no_pull_up: tuple[int, ...] = ()
        # `pins` leaves out those that the flash and the PSRAM use.
        if chip == "esp32":
            self.pins = _span(0, 5) + _span(12, 15) + (18, 19, 21, 22, 23, 25, 26, 27)
            self.pins += _span(32, 39)
            self.rtc = self.analog = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27) + _span(32, 39)
            self.input_only = self.no_pull_up = _span(34, 39)
            self.console: tuple[int, ...] = (1, 3)
            return
        self.rtc = _span(0, 21)
        self.analog = _span(1, 20)
        self.console = (43, 44)
        if chip == "esp32s2":
            self.pins = self.rtc + _span(33, 46)
            self.input_only = self.no_pull_up = (46,)
        else:
            self.pins = self.rtc + _span(38 if variant == "SPIRAM_OCT" else 33, 48)
