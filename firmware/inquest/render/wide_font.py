"""Faces for a page with rare characters: those, such as Chinese, that the plain faces lack.

Each stands in for a plain face, and is at least as high as the smallest legible Chinese. A rare
character's slot is its code point, negated. The page keeps this code in the heap, so all that
measuring Chinese can do without is imported only when it is needed.
"""

from __future__ import annotations

from inquest.render.font import Font, code_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.store.glyphs import Glyphs

SIZES = (16, 24)  # of a rare glyph, in pixels
MARKS = (0x300, 0x370)  # combining accents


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


_open: list[Glyphs] = []  # at most one
_widths: dict[int, int] = {}  # of the glyphs that have been read for this page, by slot and size


def faces_for(plain: list[Font]) -> list[Font]:
    return [RareFace(face) for face in plain]


class RareFace(Font):
    plain: Font

    def __init__(self, plain: Font) -> None:
        self.plain, self.widths = plain, self  # type: ignore[assignment]
        self.height = max(plain.height, SIZES[0])
        self.ascent = plain.ascent + self.height - plain.height
        self.large = plain.height > SIZES[1]
        self.bold = plain.path.endswith("bold.fnt") or plain.path.endswith("large.fnt")

    def __getitem__(self, slot: int) -> int:
        """A slot's width."""
        if slot >= 0:
            return self.plain.widths[slot]
        if is_square(-slot):
            return SIZES[self.large] + self.bold
        if is_mark(-slot):
            return 0
        key = 2 * slot + self.large
        if key not in _widths:
            _widths[key] = (self.glyph(-slot) or b"\0")[0]
        return _widths[key] + self.bold if _widths[key] else self.plain.widths[0]

    def slots(self, text: str, negated: bool = True) -> Sequence[int]:
        return self.plain.slots(text, negated)

    def last_break(self, text: str, start: int, stop: int) -> int:
        from inquest.render.breaks import last_break

        return last_break(code_points(text), start, stop)

    def glyph(self, code: int) -> bytes:
        """As store/glyphs.py has it, or nothing if the device lacks it."""
        if not _open:
            from inquest.store.glyphs import Glyphs

            _open.append(Glyphs(self.plain.path.rsplit("/", 1)[0]))
        return _open[0].find(code, self.large)

    def draw(self, canvas: Any, x: int, y: int, text: str, negative: bool) -> None:
        from inquest.render.wide_drawing import draw

        draw(canvas, self, x, y, text, negative)

    def close(self) -> None:
        if _open:
            _open.pop().close()
            _widths.clear()
