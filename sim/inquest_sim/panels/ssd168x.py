"""Models of the SSD1683 and SSD1680 panel controllers, from their datasheets."""

from inquest_sim.panels.controller import FULL, PARTIAL, Controller
from inquest_sim.physics.energy import ASLEEP

try:
    import framebuf
except ImportError:
    from inquest_sim.cpython import framebuf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.physics.clock import VirtualClock

_GATE_COUNT, _DEEP_SLEEP, _ENTRY_MODE, _SOFT_RESET = 0x01, 0x10, 0x11, 0x12
_TEMPERATURE_SOURCE, _RUN_STEPS, _PLANE_OPTIONS, _CHOOSE_STEPS = 0x18, 0x20, 0x21, 0x22
_WRITE_NEW, _WRITE_OLD, _READ_ID, _BORDER = 0x24, 0x26, 0x2E, 0x3C
_X_WINDOW, _Y_WINDOW, _X_COUNTER, _Y_COUNTER = 0x44, 0x45, 0x4E, 0x4F
_GATE_VOLTAGE, _SOURCE_VOLTAGE, _COMMON_VOLTAGE, _WAVEFORM, _ENDING = 0x03, 0x04, 0x2C, 0x32, 0x3F
_BURNS_MEMORY = (0x08, 0x16, 0x17, 0x2A, 0x30, 0x36, 0x39)
_ARGUMENTS = {
    _GATE_COUNT: 3, _SOURCE_VOLTAGE: 3, _DEEP_SLEEP: 1, _ENTRY_MODE: 1, _SOFT_RESET: 0,
    _TEMPERATURE_SOURCE: 1, _RUN_STEPS: 0, _PLANE_OPTIONS: 2, _CHOOSE_STEPS: 1, _WRITE_NEW: 0,
    _WRITE_OLD: 0, _READ_ID: 0, _BORDER: 1, _X_WINDOW: 2, _Y_WINDOW: 4, _X_COUNTER: 1,
    _Y_COUNTER: 2, _GATE_VOLTAGE: 1, _COMMON_VOLTAGE: 1, _WAVEFORM: 153, _ENDING: 1,
}  # fmt: skip

# The bits of an entry mode, and of the chosen steps.
_X_RISES, _Y_RISES, _Y_FIRST = 0x01, 0x02, 0x04
_POWERED, _BUILT_IN_WAVEFORM, _PARTIAL_MODE, _DISPLAY, _SUPPLIES_OFF = 0xC0, 0x10, 0x08, 0x04, 0x02
# A waveform has a row of 12 groups for each old and new pixel, then the groups' timings.
_GROUPS, _TIMINGS, _TIMING = 12, 60, 7
_PUSHES_BLACK, _PUSHES_WHITE = 1, 2

_SUPPLIES_MS = 140


class SSD1683(Controller):
    name = "ssd1683"
    busy_high = True
    _columns, _rows = 50, 300  # Of RAM, in bytes and in gates
    _full_ms, _partial_ms = 2300, 360
    soft_reset_ms = 2  # The datasheet gives no time: at 0, BUSY is never seen to move.
    has_partial_waveform = True
    _stored_as = _X_RISES | _Y_RISES  # The entry mode that walks our planes from end to end

    def __init__(self, clock: "VirtualClock", width: int, height: int) -> None:
        super().__init__(clock, width, height, self._columns * self._rows)
        self._reset_registers()

    def busy_line(self) -> "int | None":
        # So says the datasheet. One owner saw it low: a driver must count on neither.
        return 1 if self.meter.state == ASLEEP else super().busy_line()

    def _reset_registers(self) -> None:
        self._registers = {_ENTRY_MODE: b"\x03", _PLANE_OPTIONS: b"\x00\x00"}
        self._x_window, self._y_window = (0, self._columns - 1), (0, self._rows - 1)
        self._x = self._y = 0
        self._supplies_on = False

    def _command(self, opcode: int) -> None:
        if opcode in _BURNS_MEMORY:
            raise self._fault("was sent opcode %02X, which burns its one-time memory" % opcode)
        if opcode not in _ARGUMENTS:
            raise self._fault("has no opcode %02X that the model knows" % opcode)
        if opcode == _SOFT_RESET:
            self._reset_registers()
            self._work_for(self.soft_reset_ms)
        elif opcode == _RUN_STEPS:
            self._run(self._registers.get(_CHOOSE_STEPS, b"\xff")[0])

    def _data(self, opcode: int, data: "bytes | bytearray") -> None:
        if opcode in (_WRITE_NEW, _WRITE_OLD):
            self._store(self._new if opcode == _WRITE_NEW else self._old, data)
        elif self._collect(data, _ARGUMENTS[opcode]):
            value = self._registers[opcode] = self._arguments
            if opcode == _X_WINDOW:
                self._x_window = (self._column(value[0]), self._column(value[1]))
            elif opcode == _Y_WINDOW:
                self._y_window = (self._row(value[:2]), self._row(value[2:]))
            elif opcode == _X_COUNTER:
                self._x = self._column(value[0])
            elif opcode == _Y_COUNTER:
                self._y = self._row(value)
            elif opcode == _DEEP_SLEEP and value[0]:
                if self._supplies_on:
                    raise self._fault("was put to sleep with its high voltages on")
                if value[0] != 1:
                    self._lose_ram()
                self._fall_asleep()

    def _column(self, column: int) -> int:
        if column >= self._columns:
            raise self._fault("was given byte column %d, outside its RAM" % column)
        return column

    def _row(self, value: bytes) -> int:
        row = value[0] | value[1] << 8
        if row >= self._rows:
            raise self._fault("was given row %d, outside its RAM" % row)
        return row

    def _run(self, steps: int) -> None:
        supplies_ms = _SUPPLIES_MS if steps & _SUPPLIES_OFF else 0
        self._supplies_on = not steps & _SUPPLIES_OFF
        if not steps & _DISPLAY:
            self._work_for(_SUPPLIES_MS)
            return
        built_in = steps & _BUILT_IN_WAVEFORM
        if steps & _POWERED != _POWERED or not (built_in or _WAVEFORM in self._registers):
            raise self._fault("was told to refresh without its supplies or a waveform")
        if not built_in:
            self._check_loaded_waveform(steps)
        if self._registers.get(_TEMPERATURE_SOURCE) != b"\x80":
            raise self._fault("would time its refresh by an external sensor that is not there")
        if self._registers.get(_GATE_COUNT) != (self._rows - 1).to_bytes(3, "little"):
            raise self._fault("was not told that the panel has %d gates" % self._rows)
        if not steps & _PARTIAL_MODE:
            self._begin_refresh(FULL, self._full_ms)
        elif self._registers[_PLANE_OPTIONS][0]:
            raise self._fault("was told to ignore the old plane in a partial refresh")
        else:
            moves_ink = self.has_partial_waveform or not built_in
            self._begin_refresh(PARTIAL, self._partial_ms + supplies_ms, moves_ink)

    def _check_loaded_waveform(self, steps: int) -> None:
        for opcode in (_GATE_VOLTAGE, _SOURCE_VOLTAGE, _COMMON_VOLTAGE):
            if opcode not in self._registers:
                raise self._fault("was given a waveform without its voltage %02X" % opcode)
        pushes = [_longest_push(self._registers[_WAVEFORM], row) for row in range(4)]
        if not steps & _PARTIAL_MODE or pushes != [0, _PUSHES_WHITE, _PUSHES_BLACK, 0]:
            raise self._fault("was given a waveform that would not draw the new plane")

    def _store(self, plane: bytearray, data: "bytes | bytearray") -> None:
        mode = self._registers[_ENTRY_MODE][0]
        columns = _walk(self._x_window, mode & _X_RISES)
        rows = _walk(self._y_window, mode & _Y_RISES)
        if self._x not in columns or self._y not in rows:
            raise self._fault("was written outside its window, or against the window's direction")
        y_first = mode & _Y_FIRST
        inner, outer = (rows, columns) if y_first else (columns, rows)
        along, across = (self._y, self._x) if y_first else (self._x, self._y)
        step = abs(across - outer[0]) * len(inner) + abs(along - inner[0])
        area = len(inner) * len(outer)
        whole_lines = len(inner) == (self._rows if y_first else self._columns)
        in_order = mode == self._stored_as and whole_lines and step + len(data) <= area
        done = 0
        while done < len(data):
            count = len(data) if in_order else 1
            start = self._address(self._x, self._y)
            plane[start : start + count] = data if in_order else data[done : done + 1]
            done += count
            step = (step + count) % area
            along, across = inner[step % len(inner)], outer[step // len(inner)]
            self._y, self._x = (along, across) if y_first else (across, along)

    def _address(self, column: int, row: int) -> int:
        return row * self._columns + column


class SSD1680(SSD1683):
    """Its RAM is portrait and wider than the glass, which is mounted a quarter turn round."""

    name = "ssd1680"
    _columns, _rows = 22, 296
    _full_ms, _partial_ms = 3200, 310
    _stored_as = _X_RISES | _Y_FIRST

    def __init__(self, clock: "VirtualClock", width: int, height: int, user_id: int) -> None:
        super().__init__(clock, width, height)
        self._user_id = user_id
        self._first_column = 1 if user_id else 0
        self.has_partial_waveform = not user_id  # Some panels with the later ribbon have none.

    def reply(self) -> "int | None":
        return self._user_id if self._opcode == _READ_ID else None

    def _run(self, steps: int) -> None:
        if self._registers[_PLANE_OPTIONS][1]:
            raise self._fault("was given a source range, whose effect on this glass is unconfirmed")
        super()._run(steps)

    def _address(self, column: int, row: int) -> int:
        return (column + 1) * self._rows - 1 - row

    def _wired(self, plane: bytearray) -> bytearray:
        start = self._first_column * self._rows
        return plane[start : start + self.width * self.height // 8]

    def _upright(self, picture: bytearray) -> bytes:
        width, line = self.width, self.width // 8
        rows = bytearray(width)
        band = framebuf.FrameBuffer(rows, width, 8, framebuf.MONO_HLSB)
        upright = bytearray()
        for start in range(0, len(picture), width):
            band.blit((picture[start : start + width], width, 8, framebuf.MONO_VLSB), 0, 0)
            for bit in range(7, -1, -1):  # The top pixel is in bit 7.
                upright.extend(rows[bit * line : (bit + 1) * line])
        return bytes(upright)


def _longest_push(waveform: bytes, row: int) -> int:
    """Where a row's groups leave a pixel, by their first phases. A frame or two moves no ink."""
    push, most = 0, 2
    for group in range(_GROUPS):
        timing = waveform[_TIMINGS + _TIMING * group :]
        frames = timing[0] * (timing[_TIMING - 1] + 1)
        if frames > most and (level := waveform[_GROUPS * row + group] >> 6):
            push, most = level, frames
    return push


def _walk(window: "tuple[int, int]", rising: int) -> range:
    first, last = window
    return range(first, last + 1) if rising else range(first, last - 1, -1)
