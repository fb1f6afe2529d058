"""The part of MicroPython's `framebuf` that the firmware uses, for CPython.

What is drawn often goes a whole column of bytes at a time, read as one number. The rest goes a
pixel at a time, as the original does.
"""

# ruff: noqa: SLF001  (one frame buffer reads another's fields, which the firmware must not)

import functools

MONO_VLSB, MONO_HLSB, GS8 = 0, 3, 6

_BIT_AS_DIGIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class FrameBuffer:
    def __init__(
        self, buffer: bytearray, width: int, height: int, format: int, stride: int | None = None
    ) -> None:
        stride = width if stride is None else stride
        if format == MONO_HLSB:
            stride = (stride + 7) // 8
            needed = (height - 1) * stride + (width + 7) // 8
        elif format in (MONO_VLSB, GS8):
            needed = ((height - 1) // (1 if format == GS8 else 8)) * stride + width
        else:
            raise ValueError("invalid format")
        if width < 1 or height < 1 or needed > len(buffer):
            raise ValueError("the buffer does not hold that many pixels")
        self._buffer, self._width, self._height = buffer, width, height
        self._format, self._pitch = format, stride  # The pitch is in bytes.

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if not (0 <= x < self._width and 0 <= y < self._height):
            return None
        if colour is None:
            return self._get(x, y)
        self._set(x, y, colour)
        return None

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, fill: bool = False
    ) -> None:
        if fill:
            self.fill_rect(x, y, width, height, colour)
            return
        self.fill_rect(x, y, width, 1, colour)
        self.fill_rect(x, y + height - 1, width, 1, colour)
        self.fill_rect(x, y, 1, height, colour)
        self.fill_rect(x + width - 1, y, 1, height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        if left >= right or top >= bottom:
            return
        pitch = self._pitch
        if self._format == MONO_VLSB:
            for row in range(top, bottom):
                for column in range(left, right):
                    self._set(column, row, colour)
        elif self._format == GS8:
            self._fill_bytes(left, right, top, bottom, colour & 0xFF)
        else:
            first, last = (left + 7) // 8, right // 8  # The whole bytes, and then the two edges
            self._fill_bytes(first, last, top, bottom, 0xFF if colour else 0)
            for column in {left // 8, (right - 1) // 8}:
                bits = 0xFF >> max(0, left - 8 * column) & 0xFF << max(0, 8 * column + 8 - right)
                place = slice(top * pitch + column, (bottom - 1) * pitch + column + 1, pitch)
                self._buffer[place] = bytes(self._buffer[place]).translate(_inked(bits, colour))

    def blit(
        self, source: "Pixels", x: int, y: int, key: int = -1, palette: "Pixels | None" = None
    ) -> None:
        if not isinstance(source, FrameBuffer):
            if self._stamp(source, x, y, key, palette):
                return
            source = FrameBuffer(*source)
        if palette is not None and not isinstance(palette, FrameBuffer):
            palette = FrameBuffer(*palette)
        # Clipped without min() and max(), which would be a fifth of a glyph's cost.
        left, right = -x if x < 0 else 0, self._width - x
        top, bottom = -y if y < 0 else 0, self._height - y
        right = source._width if source._width < right else right
        bottom = source._height if source._height < bottom else bottom
        if left >= right or top >= bottom:
            return
        if source._format == self._format == MONO_HLSB:
            narrow = source._pitch
            rows = bytes(source._buffer[top * narrow : bottom * narrow])
            colours = (0, 1) if palette is None else (palette._get(0, 0), palette._get(1, 0))
            columns = _columns(rows, narrow, left, right, x + left & 7, colours, key)
            self._lay(columns, x + left, y + top, bottom - top)
            return
        if source._format == self._format == GS8 and key == -1 and palette is None:
            for row in range(top, bottom):
                here, there = (y + row) * self._pitch + x, row * source._pitch
                self._buffer[here + left : here + right] = source._buffer[
                    there + left : there + right
                ]
            return
        covers = x == 0 and y <= 0 and (right, bottom - top) == (self._width, self._height)
        if covers and key == -1 and self._convert(source, top, palette):
            return
        for row in range(top, bottom):
            for column in range(left, right):
                colour = source._get(column, row)
                if palette is not None:
                    colour = palette._get(colour, 0)
                if colour != key:
                    self._set(x + column, y + row, colour)

    def _stamp(self, source: "Bitmap", x: int, y: int, key: int, palette: "Pixels | None") -> bool:
        """The short way for a glyph that is wholly on the frame. False for any other blit."""
        bits, width, height, format = source[:4]
        fits = 0 <= x <= self._width - width and 0 <= y <= self._height - height
        plain = palette is None or (isinstance(palette, tuple) and isinstance(palette[0], bytes))
        if not (fits and plain and len(source) == 4 and format == self._format == MONO_HLSB):
            return False
        columns = _glyph_columns(bytes(bits), width, height, x & 7, palette, key)  # type: ignore[arg-type]
        self._lay(columns, x, y, height)
        return True

    def _lay(self, columns: list[tuple[int, int]], x: int, y: int, height: int) -> None:
        buffer, pitch = self._buffer, self._pitch
        start = y * pitch + (x >> 3)
        stop = start + (height - 1) * pitch + 1
        for kept, ink in columns:
            if kept:
                ink |= int.from_bytes(buffer[start:stop:pitch]) & kept
            buffer[start:stop:pitch] = ink.to_bytes(height)
            start += 1
            stop += 1

    def _convert(self, source: "FrameBuffer", top: int, palette: "FrameBuffer | None") -> bool:
        """The three whole-strip blits that turn a portrait panel's picture. False for any other."""
        width, formats = self._width, (source._format, self._format)
        if palette is not None:
            if formats != (GS8, GS8) or palette._format != GS8 or (self._height, top) != (1, 0):
                return False
            table = bytes(palette._buffer[:256]).ljust(256)
            self._buffer[:width] = bytes(source._buffer[:width]).translate(table)
        elif self._height != 8 or width % 8:
            return False
        elif formats == (MONO_HLSB, MONO_VLSB) and source._pitch * 8 == width:
            start = top * source._pitch
            self._buffer[:width] = _to_columns(bytes(source._buffer[start : start + width]))
        elif formats == (MONO_VLSB, MONO_HLSB) and self._pitch * 8 == width and top == 0:
            self._buffer[:width] = _to_rows(bytes(source._buffer[:width]))
        else:
            return False
        return True

    def _fill_bytes(self, left: int, right: int, top: int, bottom: int, byte: int) -> None:
        pitch, run = self._pitch, bytes((byte,)) * (right - left)
        if len(run) == pitch:
            self._buffer[top * pitch : bottom * pitch] = run * (bottom - top)
        elif len(run) < bottom - top:
            for column in range(left, right):
                place = slice(top * pitch + column, (bottom - 1) * pitch + column + 1, pitch)
                self._buffer[place] = run[:1] * (bottom - top)
        else:
            for start in range(top * pitch + left, bottom * pitch, pitch):
                self._buffer[start : start + len(run)] = run

    def _locate(self, x: int, y: int) -> tuple[int, int]:
        """A one-bit pixel's byte and bit."""
        if self._format == MONO_HLSB:
            return y * self._pitch + x // 8, 7 - x % 8
        return y // 8 * self._pitch + x, y % 8

    def _get(self, x: int, y: int) -> int:
        if self._format == GS8:
            return int(self._buffer[y * self._pitch + x])
        index, bit = self._locate(x, y)
        return int(self._buffer[index] >> bit & 1)

    def _set(self, x: int, y: int, colour: int) -> None:
        if self._format == GS8:
            self._buffer[y * self._pitch + x] = colour & 0xFF
        else:
            index, bit = self._locate(x, y)
            self._buffer[index] = self._buffer[index] & ~(1 << bit) | bool(colour) << bit


@functools.lru_cache(maxsize=16384)
def _glyph_columns(
    bits: bytes, width: int, height: int, indent: int, palette: "Bitmap | None", key: int
) -> list[tuple[int, int]]:
    pitch = FrameBuffer(bytearray(bits), width, height, MONO_HLSB)._pitch
    inks = palette and FrameBuffer(*palette)
    colours = (inks._get(0, 0), inks._get(1, 0)) if inks else (0, 1)
    return _columns(bits[: pitch * height], pitch, 0, width, indent, colours, key)


@functools.lru_cache(maxsize=16384)
def _columns(
    rows: bytes, pitch: int, left: int, right: int, indent: int, colours: tuple[int, int], key: int
) -> list[tuple[int, int]]:
    """Pixels `left` to `right` of a source, starting `indent` bits into a byte.

    For each column of bytes that they cover: the target's bits to keep, and the bits to set.
    """
    wide = (indent + right - left + 7) // 8
    spare = 8 * wide - indent - (right - left)
    area = (1 << right - left) - 1
    kept, ink = bytearray(), bytearray()
    for start in range(0, len(rows), pitch):
        ones = int.from_bytes(rows[start : start + pitch].ljust(pitch)) >> 8 * pitch - right & area
        drawn = [pair for pair in zip((area ^ ones, ones), colours) if pair[1] != key]
        touched = sum(pixels for pixels, _ in drawn) << spare
        kept += (touched ^ (1 << 8 * wide) - 1).to_bytes(wide)
        ink += (sum(pixels for pixels, colour in drawn if colour) << spare).to_bytes(wide)
    return [(int.from_bytes(kept[at::wide]), int.from_bytes(ink[at::wide])) for at in range(wide)]


@functools.cache
def _inked(bits: int, colour: int) -> bytes:
    return bytes(byte | bits if colour else byte & ~bits for byte in range(256))


@functools.lru_cache(maxsize=1024)
def _to_columns(rows: bytes) -> bytes:
    width = len(rows)
    digits = f"{int.from_bytes(rows):0{8 * width}b}".encode()
    low_bits = int.from_bytes(b"\x01" * width)
    columns = 0
    for row in range(8):
        columns |= (int.from_bytes(digits[row * width : (row + 1) * width]) & low_bits) << row
    return columns.to_bytes(width)


@functools.lru_cache(maxsize=1024)
def _to_rows(columns: bytes) -> bytes:
    return int(b"".join(map(columns.translate, _BIT_AS_DIGIT)), 2).to_bytes(len(columns))


Bitmap = tuple[bytearray, int, int, int]
Pixels = FrameBuffer | Bitmap  # `blit` takes the arguments of one, too.
