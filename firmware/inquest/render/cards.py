"""Sets clue cards and tiles, the flag on a fresh row, and the strip of clues over a screen."""

from __future__ import annotations

from inquest.render.omissions import shrunk
from inquest.render.scales import GUTTER, UNFIT
from inquest.render.shapes import CHIP_PAD, Chip, Rule
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.galley import Galley
    from inquest.render.shapes import Line
    from inquest.ui.screen import Row

_GRAND_CARD = 180  # the height that one card needs to be shown in the largest type


def flag_width(canvas: Canvas) -> int:
    return canvas.small_bold.width(say("New")) + 3 * CHIP_PAD


def set_flag(galley: Galley, beside: Font, x: int, y: int) -> None:
    face = galley.canvas.small_bold
    galley.block.append((face, x + CHIP_PAD, y + beside.ascent - face.ascent, Chip(say("New"))))


def set_card(galley: Galley, row: Row, y: int) -> int:
    canvas, spaces, marked = galley.canvas, row.body[0].split("\t"), row.body[1]
    largest = galley.scale.value is canvas.large
    cards = len([each for each in galley.rows if each.kind == "card"]) if largest else 0
    if row.spare and marked and not 0 < cards < 3:
        y = galley.words("fact", row.lead, spaces.pop(marked - 1), y)
        galley.width += galley.flag
        face = canvas.medium if largest else canvas.small
        return galley.flow(face, galley.left, y, "\t".join(spaces))
    if largest:
        grand = cards == 1 and galley.room - y >= _GRAND_CARD
        return _as_a_grid(galley, row.lead, spaces, marked, y, grand)
    return _as_a_run(galley, row.lead, spaces, marked, y)


def _as_a_grid(
    galley: Galley, heading: str, spaces: list[str], marked: int | None, y: int, grand: bool
) -> int:
    """The card as it would lie on the table: its spaces in a grid, and the marked one large."""
    canvas, left = galley.canvas, galley.left
    best = (canvas.large_regular, 2) if grand else (canvas.body, 3)
    for regular, across in (best, (canvas.body, 2)):
        faces = [canvas.large if at + 1 == marked else regular for at in range(len(spaces))]
        columns = [0] * across
        for at, space in enumerate(spaces):
            columns[at % across] = max(columns[at % across], faces[at].width(space) + GUTTER)
        air = galley.width + galley.flag - left - sum(columns)
        if air >= 0:
            break
    else:
        return UNFIT
    fits = grand and canvas.large.width(heading) <= galley.width - left
    y = galley.flow(canvas.large if fits else canvas.body_bold, left, y, heading) + 1
    galley.block.append((regular, left, y, Rule(galley.width + galley.flag - left)))
    y += 3
    pitch = 42 if grand else canvas.large.height if marked else regular.height + 3
    for at, space in enumerate(spaces):
        face, place = faces[at], at % across
        x = left + sum(columns[:place]) + air * place // across
        top = y + at // across * pitch + (pitch - face.height) // 2
        galley.block.append((face, x, top, space if face is regular else Chip(space)))
    return y + (len(spaces) + across - 1) // across * pitch


def _as_a_run(galley: Galley, heading: str, spaces: list[str], marked: int | None, y: int) -> int:
    """The heading, then the spaces in their order. In the smallest type they run on from it."""
    regular, bold = galley.scale.text, galley.scale.bold
    x = indent = galley.left + GUTTER
    y = galley.flow(bold, galley.left, y, heading)
    if galley.dense:
        x, y = indent + bold.width(heading), y - bold.height
    else:
        galley.width += galley.flag
    if marked:
        if marked > 1:
            y = galley.run(regular, "\t".join(spaces[: marked - 1]), x, y, indent)
            x = galley.pen + 5
        wide = bold.width(spaces[marked - 1]) + 2 * CHIP_PAD
        if x + wide > galley.width:
            x, y = indent, y + bold.height
        if x + wide > galley.width:
            return UNFIT
        galley.block.append((bold, x, y, Chip(spaces[marked - 1])))
        x, spaces = x + wide + 5, spaces[marked:]
    if spaces:
        y = galley.run(regular, "\t".join(spaces), x, y, indent)
    return int(y + regular.height)


def head_with(galley: Galley, clues: Sequence[Row]) -> None:
    """Puts the clues at the top of every sheet. They change seldom, so they are set once."""
    key = tuple(clues), galley.scale, galley.width, say("New")
    strip = galley.canvas.measured.get(key) or _strip(galley, clues)
    galley.canvas.remember(key, strip)
    galley.lines += strip[0]
    galley.bottom = galley.top = strip[1]


def _strip(galley: Galley, rows: Sequence[Row]) -> tuple[list[Line], int]:
    """The clues, two to a line where they fit, and a rule; and the height that takes."""
    canvas, value = galley.canvas, galley.scale.bold
    few = galley.scale.value is canvas.large and len(rows) < 3
    y = _in_pairs(galley, rows, galley.scale.text if few else canvas.small, value)
    if y > (len(rows) + 1) // 2 * value.height and value is not canvas.small_bold:
        galley.block.clear()  # A size smaller, for the sake of the cards below.
        value = canvas.small_bold if value is canvas.medium_bold else canvas.medium_bold
        y = _in_pairs(galley, rows, canvas.small, value)
    lines, galley.block = galley.block, []
    lines.append((value, 0, y + canvas.roomy, Rule(galley.width)))
    return lines, y + (5 if canvas.roomy else 2)


def _in_pairs(galley: Galley, rows: Sequence[Row], label: Font, value: Font) -> int:
    x = y = 0
    for whole in rows:
        row = shrunk(whole) if whole.kind == "card" and whole.spare else whole
        start = label.width(row.lead) + GUTTER - 3
        end = start + value.width(row.body) if row.kind == "fact" else UNFIT
        needs = end + (flag_width(galley.canvas) if row.fresh else 0)
        if x and x + needs > galley.width:
            x, y = 0, y + value.height
        if needs > galley.width:
            y = galley.set(row, y)
            continue
        galley.block.append((label, x, y + value.ascent - label.ascent, row.lead))
        galley.block.append((value, x + start, y, row.body))
        if row.fresh:
            set_flag(galley, value, x + end, y)
        x = galley.width if x else max(needs + 12, galley.width // 2)
    return y + (value.height if x else 0)
