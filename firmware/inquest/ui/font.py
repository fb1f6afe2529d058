"""A bitmap face on flash: measures and wraps text, and reads one glyph at a time.

The file holds the height, the ascent and a two-byte count; a width for each slot; a three-byte
offset for each slot; then the MONO_HLSB bitmaps, 0 for ink. Slot 0 is the box that stands in for a
character the face lacks.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# Code points, end excluded, in slot order: Latin, Greek, Cyrillic, Vietnamese, punctuation.
RANGES = (
    (0, 0x250),
    (0x370, 0x500),
    (0x1E00, 0x1F00),
    (0x2010, 0x2028),
    (0x2B9, 0x2BD),
    (0x20AC, 0x20AD),
    (0x2116, 0x2117),
)
HEADER = 4


def slot_of(character: str) -> int:
    code, before = ord(character), 0
    for start, end in RANGES:
        if start <= code < end:
            return before + code - start
        before += end - start
    return 0


def slots_of(text: str) -> Sequence[int]:
    raw = text.encode()
    # ASCII is its own slots, and walking bytes allocates nothing.
    return raw if len(raw) == len(text) else [slot_of(character) for character in text]


class Font:
    def __init__(self, path: str) -> None:
        self.path = path
        self.glyphs: dict[int, Any] = {}  # the canvas's cache
        with open(path, "rb") as file:
            header = file.read(HEADER)
            self.height: int = header[0]
            self.ascent: int = header[1]
            self.widths: bytes = file.read(header[2] << 8 | header[3])

    def width(self, text: str) -> int:
        widths, total = self.widths, 0
        for slot in slots_of(text):
            total += widths[slot]
        return total

    def wrap(self, text: str, room: int, seam: str = " ") -> list[str]:
        """Lines no wider than `room`, broken at `seam`, else at a space, else inside a word."""
        widths = self.widths
        lines = []
        for part in text.split("\n") if "\n" in text else (text,):
            slots = slots_of(part)
            start = at = used = 0
            for slot in slots:
                used += widths[slot]
                at += 1  # noqa: SIM113 (enumerate would allocate for every letter)
                while used > room and slot != 32:
                    cut = part.rfind(seam, start, at)
                    end = cut + len(seam) - 1 if cut > start else part.rfind(" ", start, at)
                    if end > start:
                        lines.append(part[start:end])
                        start = end + 1
                    else:
                        lines.append(part[start : at - 1])
                        start = at - 1
                    used = 0
                    for index in range(start, at):
                        used += widths[slots[index]]
            lines.append(part[start:] if start else part)
        return lines

    def bitmap(self, file: Any, slot: int) -> bytearray:
        file.seek(HEADER + len(self.widths) + 3 * slot)
        file.seek(int.from_bytes(file.read(3), "big"))
        bits = bytearray((self.widths[slot] + 7) // 8 * self.height)
        file.readinto(bits)
        return bits
