"""Reads a face's file, which `make fonts` writes.

It holds the height, the ascent and a two-byte count of slots; a width for each
slot; a two-byte place for each slot; where each chunk begins and the last ends, two bytes each;
then the chunks, deflated. A place counts as if each chunk, inflated, were CHUNK bytes long.

A glyph is cut down to its ink: how far down the line that begins, its width and its rows, then a
MONO_HLSB bitmap with 0 for ink. Slot 0 is the box that stands in for a character with no slot, or
whose slot has no width.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Inflate = Callable[[bytes, int], bytes]  # from deflated bytes and the most that they hold

# Code points, end excluded, in slot order: what West Europe needs, then the rest of Latin, Greek,
# Cyrillic and Vietnamese.
RANGES = (
    (0, 0x100),
    (0x2010, 0x203B),
    (0x100, 0x2C0),
    (0x370, 0x500),
    (0x1E00, 0x1F00),
    (0x20AC, 0x20AD),
    (0x2116, 0x2117),
)
HEADER = 4
ASCII = 128
CHUNK = 2048
_READ_AT_FIRST = 6144  # bytes: the tables and English. Reading all would slow every boot.


def slot_of(code: int) -> int:
    before = 0
    for start, end in RANGES:
        if start <= code < end:
            return before + code - start
        before += end - start
    return 0


class FontFile:
    """What has been read is kept. The host and the device each bring their own way to inflate."""

    def __init__(self, path: str, inflate: Inflate) -> None:
        self.path, self._inflate = path, inflate
        data = self._data = self._read(0, _READ_AT_FIRST)
        self.height, self.ascent, self.count = data[0], data[1], self._number(2)
        self.widths = data[HEADER : HEADER + self.count]
        self.chunks: dict[int, memoryview] = {}

    def glyph(self, slot: int) -> memoryview:
        """From its first byte on."""
        chunk, at = divmod(self._number(HEADER + self.count + 2 * slot), CHUNK)
        if chunk not in self.chunks:
            entry = HEADER + 3 * self.count + 2 * chunk
            start, end = self._number(entry), self._number(entry + 2)
            packed = self._data[start:end] if end <= len(self._data) else self._read(start, end)
            self.chunks[chunk] = memoryview(self._inflate(packed, CHUNK))
        return self.chunks[chunk][at:]

    def _number(self, at: int) -> int:
        return self._data[at] << 8 | self._data[at + 1]

    def _read(self, start: int, end: int) -> bytes:
        with open(self.path, "rb") as file:
            file.seek(start)
            data: bytes = file.read(end - start)
        return data
