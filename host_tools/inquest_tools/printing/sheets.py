"""Lays equal pieces out in a grid, with marks to cut by."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from inquest_tools.printing.geometry import AREA, Box, Size
from inquest_tools.printing.pen import GREY, INK, Colour, Icon, Pen

Drawing = Callable[[Pen, Box], object]

MARK_GAP = 1.0
MARK_LENGTH = 2.6
CROSS_ARM = 1.0


class Section(NamedTuple):
    """A line of the contents, and a drawing of each of its pages."""

    title: str
    holds: str
    icon: Icon
    colour: Colour
    pages: list[Drawing]
    landscape: bool = False


def paginate(pieces: Sequence[Drawing], size: Size) -> list[Drawing]:
    on_a_page = int(AREA[0] // size[0]) * int(AREA[1] // size[1])
    return [
        partial(grid, pieces=pieces[first : first + on_a_page], size=size)
        for first in range(0, len(pieces), on_a_page)
    ]


def grid(pen: Pen, area: Box, pieces: Sequence[Drawing], size: Size) -> float:
    """Pieces share their edges, so one cut serves two. Returns where the last row ends."""
    width, height = size
    columns = min(int(area.width // width), len(pieces))
    rows = -(-len(pieces) // columns)
    block = Box(area.centre[0] - columns * width / 2, area.y, columns * width, rows * height)
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        piece(pen, Box(block.x + column * width, block.y + row * height, width, height))
    _cut_marks(
        pen,
        [block.x + column * width for column in range(columns + 1)],
        [block.y + row * height for row in range(rows + 1)],
    )
    return block.bottom


def _cut_marks(pen: Pen, xs: list[float], ys: list[float]) -> None:
    # The crosses are still there once the first cut has taken the margin away.
    for x in xs:
        for y in ys:
            pen.line([(x - CROSS_ARM, y), (x + CROSS_ARM, y)], GREY, 0.12)
            pen.line([(x, y - CROSS_ARM), (x, y + CROSS_ARM)], GREY, 0.12)
    for end, outwards in ((0, -1), (-1, 1)):
        reach = [outwards * MARK_GAP, outwards * (MARK_GAP + MARK_LENGTH)]
        for x in xs:
            pen.line([(x, ys[end] + step) for step in reach], INK, 0.2)
        for y in ys:
            pen.line([(xs[end] + step, y) for step in reach], INK, 0.2)
