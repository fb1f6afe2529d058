"""`machine.Pin`, `SPI`, `PWM` and `ADC`, behaving as MicroPython's ESP32 port does."""

from inquest_sim.physics.faults import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.hardware.chip import Chip

IN, OUT = 1, 3
PULL_DOWN, PULL_UP = 1, 2
_UNCHANGED = -1


class Pin:
    def __init__(self, chip: "Chip", number: int) -> None:
        self.number = number
        self.held = False
        self.watched_by_rtc = False  # After waking the chip, it is no ordinary pin until set up.
        self._chip = chip
        self._output: int | None = None
        self.restart()

    def restart(self) -> None:
        """What a reset of the chip does. A held pin goes on as it was."""
        self._mode = self._level = 0
        self.carries_spi = False
        self.pull = 0
        self._apply()

    def init(
        self,
        mode: "int | None" = None,
        pull: "int | None" = _UNCHANGED,
        *,
        value: "int | None" = None,
        hold: "bool | None" = None,
    ) -> None:
        if self._chip.wake_at is not None:
            self._chip.finish_waiting()
        if mode is not None:
            if mode == OUT and self.number in self._chip.pinout.input_only:
                raise ValueError("pin can only be input")
            self._mode, self.watched_by_rtc, self.carries_spi = mode, False, False
        if pull != _UNCHANGED and self.number not in self._chip.pinout.no_pull_up:
            self.pull = pull or 0
        if value is not None:
            self._level = 1 if value else 0
        if hold is not None:
            self.held = False
        self._apply()
        self.held = self.held or bool(hold)

    def value(self, level: "int | None" = None) -> "int | None":
        if self._chip.wake_at is not None:
            self._chip.finish_waiting()
        if level is not None:
            self._level = 1 if level else 0
            self._apply()
            return None
        if self._output is not None:
            return self._output
        if self.watched_by_rtc or (self.held and self.number in self._chip.pinout.rtc):
            raise Fault("Pin %d was read before being set up again after sleep." % self.number)
        return self.sense()

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(self, *_args: object, **_kwargs: object) -> None:
        raise Fault("Pin interrupts and light sleep do not mix: poll pin %d." % self.number)

    def sense(self) -> int:
        level = self._chip.circuit.sense(self.number)
        if level is not None:
            return level
        if not self.pull:
            raise Fault("Pin %d is floating: it needs a pull resistor." % self.number)
        return 1 if self.pull == PULL_UP else 0

    def let_go(self) -> None:
        self.held = False
        self.restart()

    def float_in_sleep(self, floating: bool) -> None:
        if not self.held:
            self._apply(floating)

    def _apply(self, floating: bool = False) -> None:
        output = self._level if self._mode == OUT and not floating else None
        if output != self._output and not self.held:
            self._output = output
            self._chip.circuit.drive(self.number, output)


class SPI:
    def __init__(
        self,
        chip: "Chip",
        bus: int,
        baudrate: int = 500_000,
        *,
        sck: Pin,
        mosi: Pin,
        miso: "Pin | int | None" = _UNCHANGED,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        if bus not in (1, 2):
            raise ValueError("SPI(%d) doesn't exist" % bus)
        if miso == _UNCHANGED:
            raise Fault("SPI without miso=None claims the bus's default pin.")
        if polarity or phase:
            raise Fault("The panel needs SPI mode 0.")
        self._chip, self._bus, self._baudrate = chip, bus, baudrate
        self._sck, self._mosi = sck, mosi
        self._bits = 0
        settings = (baudrate, sck.number, mosi.number)
        if chip.spi_settings.get(bus) != settings:  # Or the port leaves the pins as they are.
            chip.spi_settings[bus] = settings
            sck.carries_spi = mosi.carries_spi = True

    def write(self, data: "bytes | bytearray") -> None:
        chip = self._chip
        if self._bus not in chip.spi_settings:
            raise OSError("transfer on deinitialized SPI")
        if chip.wake_at is not None:
            chip.finish_waiting()
        if self._sck.carries_spi and self._mosi.carries_spi:
            chip.circuit.transfer(self._sck.number, self._mosi.number, self._baudrate, data)
        ms, self._bits = divmod(self._bits + 8 * len(data), self._baudrate // 1000)
        if ms:
            chip.clock.sleep(ms)

    def deinit(self) -> None:
        self._chip.spi_settings.pop(self._bus, None)


class PWM:
    def __init__(self, chip: "Chip", pin: Pin, *, freq: int, duty_u16: int) -> None:
        chip.finish_waiting()
        self._chip, self._number = chip, pin.number
        chip.pulsing.add(pin.number)
        chip.circuit.play(pin.number, freq if duty_u16 else 0)

    def deinit(self) -> None:
        self._chip.finish_waiting()
        self._chip.pulsing.discard(self._number)
        self._chip.circuit.play(self._number, 0)


class ADC:
    def __init__(self, chip: "Chip", pin: Pin, *, atten: int = 3) -> None:
        if pin.number not in chip.pinout.analog:
            raise ValueError("invalid pin")
        self._chip, self._number = chip, pin.number
        self._full_scale = (750_000, 1_050_000, 1_300_000, 2_450_000)[atten]

    def read_uv(self) -> int:
        return min(self._full_scale, self._chip.circuit.microvolts(self._number))
