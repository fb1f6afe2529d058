"""A bitmap face on flash: measures and wraps text, and reads one glyph at a time.

The file holds the height, the ascent and a two-byte count; a width for each slot; a two-byte
offset for each slot; then the glyphs. A glyph is a MONO_HLSB bitmap, 0 for ink, stored as a bit for
each byte, lowest first, set where it differs from the byte above; then those bytes. Slot 0 is the
box that stands in for a rare character: one that has no slot, or whose slot has no width.
"""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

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
_GAPS = (9, 32)  # a tab and a space

# MicroPython lends a string's bytes for nothing, where `encode` would search its string pool.
_utf8: Any = memoryview
try:
    _utf8("")
except TypeError:
    _utf8 = str.encode


def code_points(text: str) -> memoryview:
    """Walking the string itself would put each character in MicroPython's string pool for good."""
    codes, at = memoryview(array("i", range(len(text)))), -1  # A view is sliced without a copy.
    for byte in _utf8(text):
        if byte >> 6 == 2:
            codes[at] = codes[at] << 6 | byte & 63
        else:
            at += 1
            codes[at] = byte & (127 if byte < 128 else 31 if byte < 224 else 15 >> (byte >> 4 & 1))
    return codes


def slot_of(character: str) -> int:
    return _slot(ord(character))


def _slot(code: int) -> int:
    before = 0
    for start, end in RANGES:
        if start <= code < end:
            return before + code - start
        before += end - start
    return 0


class Font:
    met_rare = False  # Any face sets this, and the page is then set again in those of rare.py.
    plain: Any = None  # the face that one of those stands in for

    offsets = b""  # those of ASCII, while the canvas has the file open

    def __init__(self, path: str) -> None:
        self.path = path
        self.glyphs: dict[int, Any] = {}  # the canvas's cache
        with open(path, "rb") as file:
            header = file.read(HEADER)
            self.height: int = header[0]
            self.ascent: int = header[1]
            self.count: int = header[2] << 8 | header[3]
            self.widths: bytes = file.read(min(self.count, ASCII))

    def slots(self, text: str, negated: bool = False) -> Sequence[int]:
        """A rare character's is 0, or else its code point `negated`."""
        raw: Sequence[int] = _utf8(text)
        if len(raw) == len(text):
            return raw  # ASCII is its own slots, and walking bytes allocates nothing.
        widths, slots = self.widths, code_points(text)
        for at, code in enumerate(slots):
            slot = _slot(code)
            if slot >= len(widths):  # The later alphabets cost heap only once they are met.
                with open(self.path, "rb") as file:
                    file.seek(HEADER)
                    widths = self.widths = file.read(min(self.count, slot + ASCII))
            if not (slot and widths[slot]):
                slot, Font.met_rare = -code * negated, True
            slots[at] = slot
        return slots

    def width(self, text: str) -> int:
        slots = self.slots(text)
        widths, total = self.widths, 0
        for slot in slots:
            total += widths[slot]
        return total

    def reach(self, slots: Sequence[int], start: int, stop: int, room: int) -> int:
        """Where the first letter that does not fit is; if all do, `stop` plus the room left."""
        widths = self.widths
        for slot in slots[start:stop] if stop - start < len(slots) else slots:
            room -= widths[slot]
        if room >= 0:
            return stop + room
        while room < 0 and stop > start:  # Backing up is quicker than asking at every letter.
            stop -= 1
            room += widths[slots[stop]]
        return stop

    def wrap(
        self, text: str, room: int, names: Sequence[str] = (), whole: bool = False
    ) -> list[str]:
        """Lines no wider than `room`, broken at a tab, else at a space outside `names`.

        Failing that it breaks an item, a name or a word; or, if they must stay `whole`, gives [].
        """
        slots = self.slots(text)
        lines = []
        start, size = 0, len(text)
        while start < size:
            end = text.find("\n", start)
            if end < 0:
                end = size
            stop, skip = min(end, self.reach(slots, start, end, room)), 1
            if stop < end:
                seam = text.rfind("\t", start, stop + 1)
                if seam <= start:
                    seam = space = self.last_break(text, start, stop)
                    for name in names:
                        begins = text.rfind(name, start, seam + len(name))
                        if 0 <= begins < seam < begins + len(name):
                            seam = self.last_break(text, start, begins)
                    if whole and (seam <= start or "\t" in text):
                        return []
                    if seam <= start:
                        seam = space
                stop = seam if seam > start else max(stop, start + 1)
                skip = seam > start and slots[seam] in _GAPS
            lines.append(text if stop - start == size else text[start:stop])
            start = stop + skip
        return lines or [text]

    def last_break(self, text: str, start: int, stop: int) -> int:
        """The last place up to `stop` where a line may end; `start` or less if there is none."""
        return text.rfind(" ", start, stop + 1)

    def suited_to(self, line: str) -> Font:
        """The lowest face of this size that can draw the line."""
        return self.plain if self.plain and 0 not in list(self.plain.slots(line)) else self

    def close(self) -> None:
        """Only a face for rare characters keeps files open by itself."""

    def bitmap(self, file: Any, slot: int) -> bytearray:
        if slot < ASCII:  # One read serves a page, and spares a seek for each letter.
            if not self.offsets:
                file.seek(HEADER + self.count)
                self.offsets = file.read(2 * ASCII)
            offsets, at = self.offsets, 2 * slot
        else:
            file.seek(HEADER + self.count + 2 * slot)
            offsets, at = file.read(2), 0
        file.seek(offsets[at] << 8 | offsets[at + 1])
        stride = (self.widths[slot] + 7) // 8
        bits = bytearray(stride * self.height)
        taken = (len(bits) + 7) // 8
        packed = file.read(taken + len(bits))
        for at in range(len(bits)):
            if packed[at >> 3] >> (at & 7) & 1:
                bits[at] = packed[taken]
                taken += 1
            else:
                bits[at] = bits[at - stride]
        return bits
