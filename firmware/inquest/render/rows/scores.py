"""Sets a score board: each name leads by a line to its points, in one column or in two."""

from __future__ import annotations

from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.shapes import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.rows.galley import Galley
    from inquest.ui.screen import Row

_MOST_IN_ONE_COLUMN = 5
_USUAL_WIDTH = 260  # of a single column


def set_scores(galley: Galley, rows: Sequence[Row], y: int) -> int:
    name, points, gap = galley.scale.bold, galley.scale.value, galley.scale.gap
    needs = max([name.width(row.lead) + points.width(row.body) for row in rows]) + GUTTER
    half = galley.width // 2 - 2 * GUTTER
    across = 2 if len(rows) > _MOST_IN_ONE_COLUMN and needs <= half else 1
    width = half if across == 2 else max(needs, _USUAL_WIDTH)
    if width > galley.width:
        return UNFIT
    down, pitch = (len(rows) + across - 1) // across, points.height + gap
    sketch, left = (
        Sketch(galley.canvas),
        GUTTER // 2 if across == 2 else (galley.width - width) // 2,
    )
    for at, row in enumerate(rows):
        x, top = left + at // down * (half + 3 * GUTTER), y + at % down * pitch
        start, end = x + name.width(row.lead) + 4, x + width - points.width(row.body)
        sketch.lines.append((name, x, top + points.ascent - name.ascent, row.lead))
        sketch.lines.append((points, end, top, row.body))
        sketch.box(start, top + points.ascent - 1, end - start - 4, 1)
    galley.block += sketch.lines
    return y + int(down * pitch - gap)
