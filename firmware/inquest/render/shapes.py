"""What a line of a page can be besides plain text. Each draws itself at a place, given a face."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font

    Line = tuple[Font, int, int, "str | Shape"]  # a face, x, y, and what stands there

CHIP_PAD = 3  # ink either side of a word in negative


class Shape:
    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        raise NotImplementedError


class Chip(Shape):
    """A word in negative, with its first letter at x + CHIP_PAD."""

    def __init__(self, words: str) -> None:
        self.words = words

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        # The lowest strokes of Chinese would run into the paper, but for one more row.
        canvas.box(x, y, face.width(self.words) + 2 * CHIP_PAD - 1, face.height + face.is_wide)
        canvas.text(face, x + CHIP_PAD, y, self.words, True)


class Rule(Shape):
    def __init__(self, width: int) -> None:
        self.width = width

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        canvas.box(x, y, self.width, 1)


class Icon(Shape):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        canvas.icon(face, x, y, self.slot)
