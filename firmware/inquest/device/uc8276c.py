"""The 400x300 panel of the CrowPanel 4.2" V1.2. Settings and waveforms are Elecrow's figures.

Opcodes 0x17 and 0x30 would burn an SSD1683's one-time memory: only detection may choose this.
"""

from micropython import const

from inquest.device.panel import Panel

_PANEL_SETTING = const(0x00)
_POWER_SETTING = const(0x01)
_BOOSTER = const(0x06)
_DEEP_SLEEP = const(0x07)
_WRITE_OLD = const(0x10)
_WRITE_NEW = const(0x13)
_AUTO_SEQUENCE = const(0x17)
_FIRST_WAVEFORM = const(0x20)
_FRAME_RATE = const(0x30)
_BORDER = const(0x50)
_GATE_TIMING = const(0x60)
_RESOLUTION = const(0x61)
_COMMON_VOLTAGE = const(0x82)
_POWER_SAVING = const(0xE3)

_CONFIRM = const(b"\xa5")
_WHITE_BORDER = const(b"\x97")
_STILL_BORDER = const(b"\xd7")

# The controller has no waveforms of its own. Each line is the first 7 bytes of a table.
_GROUP = const(7)
_TABLE = const(42)
_FULL_WAVEFORMS = const(
    b"\x01\x14\x0a\x14\x00\x01\x01"  # the common electrode
    b"\x01\x54\x0a\x94\x00\x01\x01"  # stays white
    b"\x01\x54\x0a\x94\x00\x01\x01"  # to white
    b"\x01\x94\x0a\x54\x00\x01\x01"  # to black
    b"\x01\x94\x0a\x54\x00\x01\x01"  # stays black
)
_PARTIAL_WAVEFORMS = const(
    b"\x01\x14\x00\x00\x00\x01\x00"
    b"\x01\x14\x00\x00\x00\x01\x00"
    b"\x01\x94\x00\x00\x00\x01\x00"
    b"\x01\x54\x00\x00\x00\x01\x00"
    b"\x01\x14\x00\x00\x00\x01\x00"
)


class UC8276C(Panel):
    controller = "uc8276c"
    BUSY_LEVEL = 0

    def sleep(self) -> None:
        self.bus.command(_DEEP_SLEEP, _CONFIRM)

    def _wake(self) -> None:
        bus = self.bus
        bus.reset()
        self.wait()
        bus.command(_PANEL_SETTING, b"\x3f\x4d")  # Black and white, with our waveforms
        bus.command(_POWER_SETTING, b"\x03\x10\x3f\x3f\x03")
        bus.command(_BOOSTER, b"\x96\x96\x29")
        bus.command(_FRAME_RATE, b"\x09")  # 50 Hz
        bus.command(_RESOLUTION, b"\x01\x90\x01\x2c")  # 400 by 300
        bus.command(_COMMON_VOLTAGE, b"\x05")
        bus.command(_GATE_TIMING, b"\x22")
        bus.command(_POWER_SAVING, b"\x88")

    def _load(self, frame: bytearray, new: bool) -> None:
        self.bus.command(_WRITE_NEW if new else _WRITE_OLD, frame)

    def _refresh(self, full: bool) -> None:
        self.bus.command(_BORDER, _WHITE_BORDER if full else _STILL_BORDER)
        waveforms = _FULL_WAVEFORMS if full else _PARTIAL_WAVEFORMS
        table = bytearray(_TABLE)
        for index in range(len(waveforms) // _GROUP):
            table[:_GROUP] = waveforms[index * _GROUP : (index + 1) * _GROUP]
            self.bus.command(_FIRST_WAVEFORM + index, table)
        self.bus.command(_AUTO_SEQUENCE, _CONFIRM)  # Supplies on, refresh, supplies off
