"""What a line of a page can be besides plain text. Each draws itself at a place, given a face."""

from __future__ import annotations

from inquest.render.canvas import INK, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font

    Line = tuple[Font, int, int, "str | Shape"]  # a face, x, y, and what stands there
    Area = tuple[int, int, int, int]  # x, y, width, height

CHIP_PAD = 3  # ink either side of a word in negative
MARKER_WIDTH = 15  # of the marker on a tile, with the gap after it


class Shape:
    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        raise NotImplementedError


class Reversed(Shape):
    """Words in paper, on ink that is there already."""

    def __init__(self, words: str) -> None:
        self.words = words

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        canvas.text(face, x, y, self.words, True)


class Chip(Reversed):
    """A word on its own patch of ink, with its first letter at x + CHIP_PAD."""

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        # The lowest strokes of Chinese would run into the paper, but for one more row.
        canvas.box(x, y, face.width(self.words) + 2 * CHIP_PAD - 1, face.height + face.is_wide)
        canvas.text(face, x + CHIP_PAD, y, self.words, True)


class Figure(Shape):
    """One of the canvas's ways to draw, with what it takes after x and y."""

    def __init__(self, method: Callable[..., None], *arguments: object) -> None:
        self._method, self._arguments = method, arguments

    def draw(self, canvas: Canvas, face: Font, x: int, y: int) -> None:
        self._method(x, y, *self._arguments)


class Sketch:
    """Gathers the lines of a picture with words in it. Later ones lie over earlier ones."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.lines: list[Line] = []

    def figure(self, method: Callable[..., None], x: int, y: int, *arguments: object) -> None:
        self.lines.append((self.canvas.small, x, y, Figure(method, *arguments)))

    def box(self, x: int, y: int, width: int, height: int, colour: int = INK) -> None:
        self.figure(self.canvas.box, x, y, width, height, colour)

    def art(self, x: int, y: int, name: str, colour: int = INK) -> None:
        self.figure(self.canvas.art, x, y, name, colour)

    def words(
        self, face: Font, lines: list[str], area: Area, colour: int = INK, centred: bool = True
    ) -> None:
        """Half way down the area."""
        x, y, width, height = area
        y += (height - len(lines) * face.height) // 2
        for line in lines:
            left = x + (width - face.width(line)) // 2 if centred else x
            self.lines.append((face, left, y, Reversed(line) if colour == PAPER else line))
            y += face.height
