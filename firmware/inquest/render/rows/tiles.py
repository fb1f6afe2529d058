"""Sets clue cards as tiles: a frame, the heading on a bar, and a marker on the marked space."""

from __future__ import annotations

from inquest.render.canvas import PAPER
from inquest.render.rows.cards import flag_width
from inquest.render.rows.fitting import fitted, height_of
from inquest.render.rows.scales import UNFIT
from inquest.render.shapes import MARKER_WIDTH, Chip, Sketch
from inquest.render.spaces import parted
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.font import Font
    from inquest.render.rows.galley import Galley
    from inquest.render.shapes import Line
    from inquest.ui.screen import Row

_GAP, _PAD = 4, 5


def set_tiles(galley: Galley, row: Row, y: int) -> int:
    """The same tiles stay for many screens, so they are set once."""
    key = row.kind, tuple(row.body), galley.scale, galley.width, galley.room, y, say("New")
    if key not in galley.canvas.measured:
        bottom = (_in_a_grid if row.kind == "tiles" else _slim)(galley, row.body, y)
        galley.canvas.remember(key, (bottom, galley.block[:]))
    known: tuple[int, list[Line]] = galley.canvas.measured[key]
    galley.block[:] = known[1]
    return known[0]


def _in_a_grid(galley: Galley, tiles: Sequence[Row], y: int) -> int:
    """Up to three lie one under another, and more in two columns."""
    across = 2 if len(tiles) > 3 else 1
    if len(tiles) > 4 and tiles[0].kind == "card" and galley.scale.value is galley.canvas.large:
        return UNFIT  # They hardly ever fit, and measuring them is slow.
    width = (galley.width + _GAP) // across - _GAP
    sketch = Sketch(galley.canvas)
    for first in range(0, len(tiles), across):
        behind = len(sketch.lines)
        beside = list(enumerate(tiles[first : first + across]))
        ends = [_contents(galley, sketch, row, at * (width + _GAP), y, width) for at, row in beside]
        if max(ends) > galley.room:
            return UNFIT
        frames = Sketch(galley.canvas)
        for at, _ in beside:
            frames.figure(galley.canvas.framed, at * (width + _GAP), y, width, max(ends) - y, 1)
        sketch.lines[behind:behind] = frames.lines
        y = max(ends) + _GAP - 1
    galley.block += sketch.lines
    return y - _GAP + 2


def _contents(galley: Galley, sketch: Sketch, row: Row, x: int, y: int, width: int) -> int:
    canvas, scale, inside = galley.canvas, galley.scale, width - 2 * _PAD
    canvas.meanwhile()
    value, others = _spaces(row)
    largest = scale.value is canvas.large
    flag = canvas.medium_bold.width(say("New")) + _PAD if row.fresh else 0
    bar: Font = canvas.medium_bold if largest else canvas.small_bold
    if not (heading := fitted((bar, canvas.small_bold), row.lead, inside - flag, 2 * bar.height)):
        return UNFIT
    high = max(bar.height, height_of(heading)) + 1
    sketch.box(x + 1, y + 1, width - 2, high)
    sketch.words(heading[0], heading[1], (x + _PAD, y + 1, inside, high - 1), PAPER, False)
    if flag:
        sketch.words(heading[0], [say("New")], (x + width - flag - 2, y + 1, flag, high - 1), PAPER)
    y += high + 2
    if value:
        faces = (scale.value, scale.bold, canvas.small_bold)
        if not (name := fitted(faces, value, inside - MARKER_WIDTH, scale.value.height)):
            return UNFIT
        high = scale.value.height
        sketch.figure(canvas.sign, x + _PAD, y + (high - 13) // 2, icons.TOKEN)
        sketch.words(name[0], name[1], (x + _PAD + MARKER_WIDTH, y, inside, high), centred=False)
        y += high
    if others:
        roomier = [scale.text, canvas.medium][largest:] if width == galley.width else []
        face, lines = fitted(roomier, others, inside, scale.text.height) or (canvas.small, [])
        if not (lines := lines or face.wrap(others, inside, (), True)):
            return UNFIT
        sketch.words(face, lines, (x + _PAD, y, inside, face.height * len(lines)), centred=False)
        y += face.height * len(lines)
    return y + 2


def _slim(galley: Galley, tiles: Sequence[Row], y: int) -> int:
    """One under another: the heading on a tab, the marked space beside it, and the others below."""
    canvas, bold, width = galley.canvas, galley.scale.bold, galley.width
    sketch, label, small = Sketch(canvas), canvas.small_bold, canvas.small
    tab = max([label.width(row.lead) for row in tiles]) + 2 * _PAD
    x = tab + _PAD + MARKER_WIDTH
    for row in tiles:
        value, others = _spaces(row)
        flag = flag_width(canvas) if row.fresh else 0
        if x + bold.width(value) + flag > width - 2 or small.width(others) > width - 2 * _PAD:
            return UNFIT
        height = bold.height + small.height * bool(others) + 2
        sketch.figure(canvas.outline, 0, y, width, height, 1)
        sketch.box(1, y + 1, tab, bold.height)
        sketch.words(label, [row.lead], (_PAD, y + 1, tab, bold.height), PAPER, False)
        if value:
            sketch.figure(canvas.sign, x - MARKER_WIDTH, y + (bold.height - 11) // 2, icons.TOKEN)
        sketch.lines += [(bold, x, y + 1, value), (small, _PAD, y + 1 + bold.height, others)]
        if flag:
            sketch.lines.append((label, width - flag + 3, y + 1, Chip(say("New"))))
        y += height - 1
    galley.block += sketch.lines
    return y + 2


def _spaces(row: Row) -> tuple[str, str]:
    """The marked one, and the others."""
    return parted(row.body) if row.kind == "card" else (row.body, "")
