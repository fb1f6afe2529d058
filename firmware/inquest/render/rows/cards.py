"""Sets clue cards and tiles, and the flag on a fresh row."""

from __future__ import annotations

from inquest.memo import parts
from inquest.render.canvas import PAPER
from inquest.render.rows.fitting import fitted, height_of
from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.shapes import CHIP_PAD, MARKER_WIDTH, Chip, Sketch
from inquest.render.spaces import parted
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.rows.galley import Galley
    from inquest.ui.screen import Row

_GRAND_CARD = 180  # the height that one card needs to be shown in the largest type


def flag_width(canvas: Canvas) -> int:
    return canvas.small_bold.width(say("New")) + 3 * CHIP_PAD


def set_flag(galley: Galley, beside: Font, x: int, y: int) -> None:
    face = galley.canvas.small_bold
    galley.block.append((face, x + CHIP_PAD, y + beside.ascent - face.ascent, Chip(say("New"))))


def set_card(galley: Galley, row: Row, y: int) -> int:
    canvas, marked = galley.canvas, row.body[1]
    largest = galley.scale.value is canvas.large
    cards = len([each for each in galley.rows if each.kind == "card"]) if largest else 0
    if row.spare and marked and not 0 < cards < 3:
        space, others = parted(row.body)
        y = galley.words("fact", row.lead, space, y, True)
        galley.width += galley.flag
        face = canvas.medium if largest else canvas.small
        return galley.flow(face, galley.left, y, others)
    spaces = list(parts(row.body[0], "\t"))
    if largest:
        grand = cards == 1 and galley.room - y >= _GRAND_CARD
        return _as_a_grid(galley, row.lead, spaces, marked, y, grand)
    return _as_a_run(galley, row.lead, spaces, marked, y)


def _as_a_grid(
    galley: Galley, heading: str, spaces: list[str], marked: int | None, y: int, grand: bool
) -> int:
    """The card as it would lie on the table: its spaces in a grid, and the marked one large."""
    canvas, left, width = galley.canvas, galley.left, galley.width + galley.flag - galley.left
    body, large = canvas.body, canvas.large
    forms = [(canvas.large_regular, large, 2) if grand else (body, large, 3)]
    forms += [(body, large, 2)] if canvas.roomy else [(canvas.medium, canvas.body_bold, 3)]
    for regular, bold, across in forms + [(canvas.small, canvas.small_bold, 3)] * (
        not canvas.roomy
    ):
        faces = [bold if at + 1 == marked else regular for at in range(len(spaces))]
        columns = [0] * across
        for at, space in enumerate(spaces):
            needs = faces[at].width(space) + GUTTER + MARKER_WIDTH * (at + 1 == marked)
            columns[at % across] = max(columns[at % across], needs)
        air = width - GUTTER - sum(columns)
        if air >= 0:
            break
    else:
        return UNFIT
    inside, sketch = galley.width - left - 2 * GUTTER, Sketch(canvas)
    title = grand and fitted([canvas.large], heading, inside, canvas.large.height)
    if not (title := title or fitted([canvas.body_bold], heading, inside, UNFIT)):
        return UNFIT
    bar = height_of(title) + 2
    pitch = 42 if grand else bold.height if marked else regular.height + 3
    height = bar + (len(spaces) + across - 1) // across * pitch + 3
    sketch.box(left + 1, y + 1, width - 2, bar - 1)
    sketch.figure(canvas.outline, left, y, width, height, 1)
    sketch.words(title[0], title[1], (left + GUTTER, y, inside, bar), PAPER, False)
    for at, space in enumerate(spaces):
        place, top = at % across, y + bar + 1 + at // across * pitch
        x = left + GUTTER + sum(columns[:place]) + air * place // across
        if at + 1 == marked:
            sketch.figure(canvas.sign, x, top + (pitch - 13) // 2, icons.TOKEN)
            x += MARKER_WIDTH
        sketch.words(faces[at], [space], (x, top, width, pitch), centred=False)
    galley.block += sketch.lines
    return y + height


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
