"""A bitmap face: measures, wraps and draws text."""

from __future__ import annotations

from array import array

from inquest.render.font_file import ASCII, slot_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeVar

    from framebuf import FrameBuffer

    from inquest.render.font_file import FontFile

    Key = TypeVar("Key")
    Value = TypeVar("Value")
    Glyph = tuple[Any, int, int]  # its ink, how far down that lies, its advance

INK, PAPER = 0, 1
# `blit` takes a bitmap as (bits, width, rows, format), so the host can measure with no framebuf.
MONO_HLSB = 3
NEGATIVE: Any = (b"\x80", 2, 1, MONO_HLSB)  # a palette
_FEW_SLOTS = 1000
_GAPS = (9, 32)  # a tab and a space
_MOST_REMEMBERED = 300  # texts that a face keeps decoded, measured or wrapped

# MicroPython lends a string's bytes for nothing, where `encode` would search its string pool.
_utf8: Any = memoryview
try:
    _utf8("")
except TypeError:
    _utf8 = str.encode


def is_ascii(text: str) -> bool:
    return len(_utf8(text)) == len(text)


def code_points(text: str) -> memoryview:
    """Walking the string itself would search MicroPython's string pool for each character."""
    codes, at = memoryview(array("i", range(len(text)))), -1  # A view is sliced without a copy.
    for byte in _utf8(text):
        if byte >> 6 == 2:
            codes[at] = codes[at] << 6 | byte & 63
        else:
            at += 1
            codes[at] = byte & (127 if byte < 128 else 31 if byte < 224 else 15 >> (byte >> 4 & 1))
    return codes


class Font:
    is_wide = False  # see wide_font.py

    def __init__(self, file: FontFile) -> None:
        self.file, self.height, self.ascent = file, file.height, file.ascent
        self.forget()

    def forget(self) -> None:
        """Empties the caches, which fill as characters are met."""
        self.file.chunks.clear()
        self.widths = dict(enumerate(self.file.widths[:ASCII]))
        self._glyphs: dict[int, Glyph] = {}
        self._decoded: dict[str, Sequence[int]] = {}
        self._measured: dict[str, int] = {}
        self._wrapped: dict[object, list[str]] = {}

    def has(self, code: int) -> bool:
        slot = slot_of(code)
        return 0 < slot < self.file.count and bool(self.file.widths[slot])

    def can_draw(self, text: str) -> bool:
        """Only a display face is so short of letters that it must be asked."""
        return (
            self.file.count > _FEW_SLOTS or is_ascii(text) or all(map(self.has, self.codes(text)))
        )

    def codes(self, text: str) -> Sequence[int]:
        """The text's code points, each of which is then in `widths`."""
        raw: Sequence[int] = _utf8(text)
        if len(raw) == len(text):
            return raw
        if text not in self._decoded:
            for code in _kept(self._decoded, text, code_points(text)):
                if code not in self.widths:
                    self.widths[code] = self._measure(code)
        return self._decoded[text]

    def width(self, text: str) -> int:
        if text in self._measured:
            return self._measured[text]
        total: int = sum(map(self.widths.get, self.codes(text)))  # type: ignore[arg-type]
        return _kept(self._measured, text, total)

    def reach(self, codes: Sequence[int], start: int, stop: int, room: int) -> int:
        """Where the first letter that does not fit is; if all do, `stop` plus the room left."""
        widths = self.widths
        room -= sum(map(widths.get, codes[start:stop]))  # type: ignore[arg-type]
        if room >= 0:
            return stop + room
        while room < 0 and stop > start:  # Backing up is quicker than asking at every letter.
            stop -= 1
            room += widths[codes[stop]]
        return stop

    def wrap(
        self, text: str, room: int, names: Sequence[str] = (), whole: bool = False
    ) -> list[str]:
        """Lines no wider than `room`, broken at a tab, else at a space outside `names`.

        Failing that it breaks an item, a name or a word; or, if they must stay `whole`, gives [].
        """
        if "\n" not in text and self.width(text) <= room:
            return [text]
        key = text, room, tuple(names), whole
        if key not in self._wrapped:
            _kept(self._wrapped, key, self._broken(text, room, names, whole))
        return self._wrapped[key]

    def _broken(self, text: str, room: int, names: Sequence[str], whole: bool) -> list[str]:
        codes = self.codes(text)
        lines = []
        start, size = 0, len(text)
        while start < size:
            end = text.find("\n", start)
            if end < 0:
                end = size
            stop, skip = min(end, self.reach(codes, start, end, room)), 1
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
                skip = seam > start and codes[seam] in _GAPS
            lines.append(text if stop - start == size else text[start:stop])
            start = stop + skip
        return lines or [text]

    def last_break(self, text: str, start: int, stop: int) -> int:
        """The last place up to `stop` where a line may end; `start` or less if there is none."""
        return text.rfind(" ", start, stop + 1)

    def suited_to(self, line: str) -> Font:
        """The lowest face of this size that can draw the line."""
        return self

    def draw(self, pixels: FrameBuffer, x: int, y: int, text: str, colour: int) -> None:
        """Only the letters' own pixels are touched, so the ground must be clear."""
        blit, glyphs, palette = pixels.blit, self._glyphs, NEGATIVE if colour == PAPER else None
        for code in self.codes(text):
            ink, drop, advance = glyphs.get(code) or self.glyph(code)
            blit(ink, x, y + drop, -1, palette)
            x += advance

    def glyph(self, code: int) -> Glyph:
        if code not in self._glyphs:
            slot = slot_of(code) if self.has(code) else 0
            record = self.file.glyph(slot)
            drop, width, rows = record[:3]
            ink = record[3 : 3 + (width + 7) // 8 * rows], width, rows, MONO_HLSB
            self._glyphs[code] = ink, drop, self.file.widths[slot]
        return self._glyphs[code]

    def _measure(self, code: int) -> int:
        return self.file.widths[slot_of(code) if self.has(code) else 0]


def _kept(cache: dict[Key, Value], key: Key, value: Value) -> Value:
    if len(cache) > _MOST_REMEMBERED:
        cache.clear()
    cache[key] = value
    return value
