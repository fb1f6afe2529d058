"""The 296x128 panel of the CrowPanel 2.9" and the MagTag, whose RAM is portrait.

Eight rows of the frame are one byte column of RAM. Blitting them into a strip of vertical bytes
turns them at C speed, with no second frame.
"""

from framebuf import GS8, MONO_HLSB, MONO_VLSB, FrameBuffer
from micropython import const

from inquest.device.ssd168x import SSD168x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.bus import Bus

_WIDTH = const(296)
_HEIGHT = const(128)


class SSD1680(SSD168x):
    controller = "ssd1680"
    gates = b"\x27\x01\x00"  # 296
    entry_mode = b"\x05"  # Y falls first, then X rises: the frame's left edge is the last row.
    y_window = b"\x27\x01\x00\x00"  # Rows 295 to 0

    def __init__(self, bus: "Bus", first_column: int) -> None:
        super().__init__(bus)
        self.x_window = bytes((first_column, first_column + _HEIGHT // 8 - 1))
        self._strip = bytearray(_WIDTH)
        self._as_pixels = FrameBuffer(self._strip, _WIDTH, 8, MONO_VLSB)
        self._as_bytes = FrameBuffer(self._strip, _WIDTH, 1, GS8)
        # framebuf puts the top pixel in bit 0 and the panel wants it in bit 7: a palette of
        # mirrored bytes mends that.
        mirrored = bytearray(256)
        for byte in range(256):
            mirrored[byte] = mirrored[byte >> 1] >> 1 | (byte & 1) << 7
        self._mirror = FrameBuffer(mirrored, 256, 1, GS8)

    def _load(self, frame: bytearray, new: bool) -> None:
        source = FrameBuffer(frame, _WIDTH, _HEIGHT, MONO_HLSB)
        self._open_plane(new)
        for top in range(0, _HEIGHT, 8):
            self._as_pixels.blit(source, 0, -top)
            self._as_bytes.blit(self._as_bytes, 0, 0, -1, self._mirror)
            self.bus.data(self._strip)
