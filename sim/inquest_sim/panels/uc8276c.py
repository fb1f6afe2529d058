"""Models of the UC8276C panel controller and of its unsupported relative, the IL0373."""

from inquest_sim.panels.controller import FULL, PARTIAL, Controller
from inquest_sim.physics.energy import ASLEEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.physics.clock import VirtualClock

_PANEL_SETTING, _POWER_SETTING, _SUPPLIES_OFF, _SUPPLIES_ON = 0x00, 0x01, 0x02, 0x04
_DEEP_SLEEP, _WRITE_OLD, _REFRESH, _WRITE_NEW = 0x07, 0x10, 0x12, 0x13
_AUTO_SEQUENCE, _RESOLUTION = 0x17, 0x61
_WAVEFORMS = _COMMON, _STAY_WHITE, _TO_WHITE, _TO_BLACK, _STAY_BLACK = 0x20, 0x21, 0x22, 0x23, 0x24
_BURNS_MEMORY = (0xA0, 0xA1)
_ARGUMENTS = {
    _PANEL_SETTING: 2, _POWER_SETTING: 5, _SUPPLIES_OFF: 0, _SUPPLIES_ON: 0, 0x06: 3,
    _DEEP_SLEEP: 1, _WRITE_OLD: 0, _REFRESH: 0, _WRITE_NEW: 0, _AUTO_SEQUENCE: 1, _COMMON: 42,
    _STAY_WHITE: 42, _TO_WHITE: 42, _TO_BLACK: 42, _STAY_BLACK: 42, 0x30: 1, 0x50: 1, 0x60: 1,
    _RESOLUTION: 4, 0x82: 1, 0xE3: 1,
}  # fmt: skip
_CONFIRM = b"\xa5"

# The top two bits of a waveform's phase.
_PUSHES_BLACK, _PUSHES_WHITE = 1, 2

_FULL_MS, _PARTIAL_MS = 1300, 450
_SUPPLIES_ON_MS, _SUPPLIES_OFF_MS = 310, 40


class UC8276C(Controller):
    name = "uc8276c"
    busy_high = False
    fastest_hz = 10_000_000

    def __init__(self, clock: "VirtualClock", width: int, height: int) -> None:
        super().__init__(clock, width, height)
        self._reset_registers()

    def reset(self) -> None:
        if self.state == ASLEEP:
            self._lose_ram()  # It outlasts a short sleep, but no driver may count on that.
        super().reset()

    def _reset_registers(self) -> None:
        self._registers: dict[int, bytes] = {}
        self._supplies_on = False
        self._written = 0

    def _command(self, opcode: int) -> None:
        if opcode in _BURNS_MEMORY:
            raise self._fault("was sent opcode %02X, which burns its one-time memory" % opcode)
        if opcode not in _ARGUMENTS:
            raise self._fault("has no opcode %02X that the model knows" % opcode)
        self._written = 0
        if opcode in (_SUPPLIES_ON, _SUPPLIES_OFF):
            self._supplies_on = opcode == _SUPPLIES_ON
            self._work_for(_SUPPLIES_ON_MS if self._supplies_on else _SUPPLIES_OFF_MS)
        elif opcode == _REFRESH and self._supplies_on:
            self._run()

    def _data(self, opcode: int, data: "bytes | bytearray") -> None:
        if opcode in (_WRITE_NEW, _WRITE_OLD):
            plane = self._new if opcode == _WRITE_NEW else self._old
            start, self._written = self._written, self._written + len(data)
            if self._written > len(plane):
                raise self._fault("was written past the end of its RAM")
            plane[start : self._written] = data
        elif self._collect(data, _ARGUMENTS[opcode]):
            self._registers[opcode] = self._arguments
            if opcode == _AUTO_SEQUENCE and self._arguments == _CONFIRM:
                self._supplies_on = False
                self._run()
            elif opcode == _DEEP_SLEEP and self._arguments == _CONFIRM:
                if self._supplies_on:
                    raise self._fault("was put to sleep with its high voltages on")
                self._fall_asleep()

    def _run(self) -> None:
        for opcode in (_PANEL_SETTING, _POWER_SETTING, _RESOLUTION) + _WAVEFORMS:
            if opcode not in self._registers:
                raise self._fault("was told to refresh before opcode %02X was set" % opcode)
        if self._registers[_RESOLUTION] != (self.width << 16 | self.height).to_bytes(4, "big"):
            raise self._fault("was given the wrong resolution")
        pushes = [_last_push(self._registers[opcode]) for opcode in _WAVEFORMS]
        if pushes == [0, _PUSHES_WHITE, _PUSHES_WHITE, _PUSHES_BLACK, _PUSHES_BLACK]:
            self._begin_refresh(FULL, _FULL_MS)
        elif pushes == [0, 0, _PUSHES_WHITE, _PUSHES_BLACK, 0]:
            self._begin_refresh(PARTIAL, _PARTIAL_MS)
        else:
            raise self._fault("was given waveforms that would not draw the new plane")


class IL0373(Controller):
    """Enough of the first MagTag's controller to be recognised: it ignores a request for an ID."""

    name = "il0373"
    busy_high = False

    def _command(self, opcode: int) -> None:
        if opcode != 0x2E:
            raise self._fault("has no driver, yet was sent opcode %02X" % opcode)

    def _data(self, opcode: int, data: "bytes | bytearray") -> None:
        raise self._fault("has no driver, yet was sent data")


def _last_push(waveform: bytes) -> int:
    """Where the first group of a waveform leaves a pixel; 0 if it never moves it."""
    push = 0
    for phase in waveform[1:5]:
        if phase >> 6 and phase & 0x3F:
            push = phase >> 6
    return push
