"""The wires to the panel controller: SPI, chip select, reset and BUSY."""

import time

from machine import SPI, Pin
from micropython import const

from inquest.device.latch import latch, latched_output, unlatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.device.protocols import PanelWiring

_BAUD = const(8_000_000)  # The slowest controller, the UC8276C, takes 10 MHz.
_RESET_LOW_MS = const(2)  # Any longer, and a Waveshare module switches itself off.
_RESET_SETTLE_MS = const(10)


class Bus:
    def __init__(self, wiring: "PanelWiring", meanwhile: "Callable[[], None]") -> None:
        self._meanwhile = meanwhile  # Called between slow steps, so that no press is missed.
        latched_output(wiring["power"], 1)
        self.second_power: Pin | None = None  # Set if detection found that it needs one
        self._reset = latched_output(wiring["reset"], 1)
        self.select = Pin(wiring["cs"], Pin.OUT, value=1)
        latch(self.select, 1)
        self.is_data = unlatch(Pin(wiring["dc"], Pin.OUT))
        self.busy = unlatch(Pin(wiring["busy"], Pin.IN))

    def start_spi(self, sck: int, mosi: int) -> None:
        # SPI outlives a soft reset, and takes its pins back only if it has been stopped.
        _spi_on(sck, mosi).deinit()
        self._spi = _spi_on(sck, mosi)

    def stop_spi(self) -> None:
        self._spi.deinit()

    def pause(self, ms: int) -> None:
        time.sleep_ms(ms)
        self._meanwhile()

    def reset(self) -> None:
        """The only thing that a sleeping controller notices."""
        latch(self._reset, 0)
        time.sleep_ms(_RESET_LOW_MS)
        latch(self._reset, 1)
        self.pause(_RESET_SETTLE_MS)

    def command(self, opcode: int, arguments: "bytes | bytearray" = b"") -> None:
        self._write(0, bytes((opcode,)))
        if arguments:
            self.data(arguments)

    def data(self, data: "bytes | bytearray") -> None:
        self._write(1, data)
        if len(data) > 255:
            self._meanwhile()

    def _write(self, is_data: int, data: "bytes | bytearray") -> None:
        self.is_data.value(is_data)
        unlatch(self.select).value(0)
        self._spi.write(data)
        latch(self.select, 1)


def _spi_on(sck: int, mosi: int) -> SPI:
    # Left out, miso would claim the bus's default pin, which may belong to something else.
    return SPI(1, _BAUD, sck=Pin(sck), mosi=Pin(mosi), miso=None)
