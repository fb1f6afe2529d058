"""Sets the players' badges in a grid. One that is spent is faint and struck through."""

from __future__ import annotations

from inquest.render import art
from inquest.render.rows.scales import UNFIT
from inquest.render.shapes import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.rows.galley import Galley
    from inquest.ui.screen import Row

_GAP = 8


def set_badges(galley: Galley, row: Row, y: int) -> int:
    """In the largest type a name stands under its badge, and otherwise beside a smaller one."""
    parts: list[list[str]] = [part.split("\t") if part else [] for part in row.body.split("\n")]
    held, spent = parts
    canvas, names = galley.canvas, held + spent
    stacked = galley.scale.value is canvas.large
    bold, regular = galley.scale.bold, galley.scale.text
    side = art.BADGES[not stacked]
    widest = max([max(bold.width(name), regular.width(name)) for name in names] + [0])
    cell = (max(side, widest) if stacked else side + 3 + widest) + _GAP
    across = (galley.width + _GAP) // cell
    if not (across and names):
        return UNFIT if names else y
    down = (len(names) + across - 1) // across
    across = (len(names) + down - 1) // down
    cell, pitch = (galley.width + _GAP) // across, side + (bold.height + 6 if stacked else 1)
    sketch = Sketch(canvas)
    for at, name in enumerate(names):
        x, top = at % across * cell, y + at // across * pitch
        face, picture = bold if at < len(held) else regular, art.badge(side, at < len(held))
        if stacked:
            sketch.art(x + (cell - _GAP - side) // 2, top, picture)
            sketch.words(face, [name], (x, top + side + 1, cell - _GAP, face.height))
        else:
            sketch.art(x, top, picture)
            sketch.words(face, [name], (x + side + 3, top, cell, side), centred=False)
    galley.block += sketch.lines
    return y + int(down * pitch)
