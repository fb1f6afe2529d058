"""The 400x300 panel of the first CrowPanel 4.2" and of the Waveshare 4.2" V2."""

from micropython import const

from inquest.device.ssd168x import SSD168x

_PLANE_OPTIONS = const(0x21)
_IGNORE_OLD = const(b"\x40\x00")
_USE_OLD = const(b"\x00\x00")


class SSD1683(SSD168x):
    controller = "ssd1683"
    gates = b"\x2b\x01\x00"  # 300
    entry_mode = b"\x03"  # Left to right, then down: just as a frame lies.
    x_window = b"\x00\x31"  # Bytes 0 to 49
    y_window = b"\x00\x00\x2b\x01"  # Rows 0 to 299

    def _load(self, frame: bytearray, new: bool) -> None:
        self._open_plane(new)
        self.bus.data(frame)

    def _refresh(self, full: bool) -> None:
        self.bus.command(_PLANE_OPTIONS, _IGNORE_OLD if full else _USE_OLD)
        super()._refresh(full)
