"""Sets the strip of clues that heads a screen on which they are compared with cards."""

from __future__ import annotations

from inquest.render.rows.cards import flag_width, set_flag
from inquest.render.rows.omissions import shrunk
from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.shapes import Figure
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.font import Font
    from inquest.render.rows.typesetter import Typesetter
    from inquest.render.shapes import Line
    from inquest.ui.screen import Row


def head_with(galley: Typesetter, clues: Sequence[Row]) -> None:
    """Puts the clues at the top of every sheet. They change seldom, so they are set once."""
    key = tuple(clues), galley.scale, galley.width, say("New")
    strip = galley.canvas.measured.get(key) or _strip(galley, clues)
    galley.canvas.remember(key, strip)
    galley.lines += strip[0]
    galley.bottom = galley.top = strip[1]


def _strip(galley: Typesetter, rows: Sequence[Row]) -> tuple[list[Line], int]:
    """The clues, two to a line where they fit, and a rule; and the height that takes."""
    canvas, value = galley.canvas, galley.scale.bold
    few = galley.scale.value is canvas.large and len(rows) < 3
    y = in_pairs(galley, rows, galley.scale.text if few else canvas.small, value)
    if y > (len(rows) + 1) // 2 * value.height and value is not canvas.small_bold:
        galley.block.clear()  # A size smaller, for the sake of the cards below.
        value = canvas.small_bold if value is canvas.medium_bold else canvas.medium_bold
        y = in_pairs(galley, rows, canvas.small, value)
    lines, galley.block = galley.block, []
    lines.append((value, 0, y + canvas.roomy, Figure(canvas.box, galley.width, 1)))
    return lines, y + (5 if canvas.roomy else 2)


def in_pairs(galley: Typesetter, rows: Sequence[Row], label: Font, value: Font) -> int:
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
