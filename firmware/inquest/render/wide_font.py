"""Faces for a page with characters that the plain faces lack: Chinese, say, or a loose accent.

Each stands in for a plain face, is at least as high as the smallest legible Chinese, and takes what
that face lacks from store/glyphs.py.
"""

from __future__ import annotations

from inquest.render.breaks import last_break
from inquest.render.font import INK, MONO_HLSB, NEGATIVE, PAPER, Font, is_ascii
from inquest.store.glyphs import BASELINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from inquest.render.font import Glyph
    from inquest.store.glyphs import Glyphs

SIZES = (16, 24)  # of a stored glyph, in pixels
MARKS = (0x300, 0x370)  # combining accents
_DOTTED = [ord(letter) for letter in "ijįịɨіј"]
_OVER = 7  # A mark whose foot is this far above the baseline goes over its letter.


def is_mark(code: int) -> bool:
    return MARKS[0] <= code < MARKS[1]


def is_square(code: int) -> bool:
    """Whether it is Chinese, Japanese or Korean, and as wide as the type is large."""
    return code >= 0x2E80 and (
        code < 0xA000
        or 0xAC00 <= code < 0xD7A4
        or 0xF900 <= code < 0xFB00
        or 0xFF01 <= code < 0xFF61
        or 0x20000 <= code < 0x40000
    )


class WideFont(Font):
    is_wide = True

    def __init__(self, plain: Font, bold: bool, stored: Glyphs) -> None:
        self.plain, self._bold, self._stored = plain, bold, stored
        self.height = max(plain.height, SIZES[0])
        self.ascent = plain.ascent + self.height - plain.height
        self._large = plain.height > SIZES[1]
        self.file = plain.file
        self.forget()

    def last_break(self, text: str, start: int, stop: int) -> int:
        return last_break(self.codes(text), start, stop)

    def suited_to(self, line: str) -> Font:
        return self.plain if is_ascii(line) or all(map(self.plain.has, self.codes(line))) else self

    def draw(self, pixels: FrameBuffer, x: int, y: int, text: str, colour: int) -> None:
        """Paper is see-through here, so that an accent can lie over its letter."""
        palette, left, letter = NEGATIVE if colour == PAPER else None, x, 0
        for code in self.codes(text):
            ink, drop, advance = self._glyphs.get(code) or self.glyph(code)
            if advance:
                pixels.blit(ink, x, y + drop, 1 - colour, palette)
                left, letter, x = x, code, x + advance
            elif x > left and (mark := self._find(code)):
                top = self._accent_top(pixels, (left, y, x - left), letter, mark, colour)
                pixels.blit(ink, left + (x - left - mark[0]) // 2, top, 1 - colour, palette)
                letter = 0

    def glyph(self, code: int) -> Glyph:
        stored = self._find(code)
        if stored:
            width, rise, rows = stored[:3]
            bits = bytearray(stored[3:])
            if self._bold and not is_mark(code):
                bits, width = _emboldened(bits, width), width + 1
            ink = bits or b"\xff" * 8, width, rows or 1, MONO_HLSB  # A space has no rows.
            drop = self.ascent + BASELINE - rise
        else:
            ink, drop, _ = self.plain.glyph(code)
            drop += self.ascent - self.plain.ascent
        self._glyphs[code] = ink, drop, self._measure(code)
        return self._glyphs[code]

    def _find(self, code: int) -> bytes:
        """The stored glyph, if one is needed. One that would leave its line is damaged."""
        stored = b"" if self.plain.has(code) else self._stored.find(code, self._large)
        if stored and not is_mark(code):
            drop = self.ascent + BASELINE - stored[1]
            return stored if 0 <= drop <= self.height - stored[2] else b""
        return stored

    def _measure(self, code: int) -> int:
        if is_square(code):
            return SIZES[self._large] + self._bold
        if is_mark(code):
            return 0
        stored = self._find(code)
        return stored[0] + self._bold if stored else super()._measure(code)

    def _accent_top(
        self,
        pixels: FrameBuffer,
        cell: tuple[int, int, int],
        letter: int,
        mark: bytes,
        colour: int,
    ) -> int:
        """Just over the ink that is in the letter's cell by now. An i gives up its dot."""
        left, top, width = cell
        rise, rows = mark[1] - BASELINE, mark[2]
        if rise - rows < _OVER:
            return top + min(self.ascent - rise, self.height - rows)
        inked = [
            any(pixels.pixel(left + across, top + down) == colour for across in range(width - 1))
            for down in range(self.ascent)
        ] + [True, False, True]
        head = inked.index(True)
        gap = inked.index(False, head)
        if letter in _DOTTED and gap < self.ascent:
            pixels.fill_rect(left, top, width, gap, PAPER if colour == INK else INK)
            head = inked.index(True, gap)
        return top + max(0, head - 1 - rows)


def _emboldened(bits: bytearray, width: int) -> bytearray:
    """The glyph over itself a pixel to the right, less the ink that would close a gap."""
    stride, wider = (width + 7) // 8, width // 8 + 1
    bold, paper = bytearray(), (1 << 8 * wider) - 1
    for start in range(0, len(bits), stride):
        ink = paper ^ int.from_bytes((bits[start : start + stride] + b"\xff")[:wider], "big")
        bold += (paper ^ (ink | ink >> 1 & ~(ink << 1))).to_bytes(wider, "big")
    return bold
