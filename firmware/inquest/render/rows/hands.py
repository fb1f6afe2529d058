"""Sets a hand: the name in negative, the first kind of card in bold, and the second not."""

from __future__ import annotations

from inquest.render.rows.pictured import FaceUp
from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.shapes import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.rows.galley import Galley
    from inquest.render.shapes import Area, Line
    from inquest.ui.screen import Row


def set_hand(galley: Galley, row: Row, y: int) -> int:
    return (galley.alone and _in_columns(galley, row, y)) or _as_last_time(galley, row, y)


def _as_last_time(galley: Galley, row: Row, y: int) -> int:
    """Hands last a whole game, so each is set once and then only moved."""
    column, block = 0 if galley.dense else _name_column(galley), galley.block
    key = row.lead, row.body, galley.scale.bold, galley.left, galley.width, column
    if key not in galley.canvas.measured:
        first = len(block)
        galley.canvas.remember(key, (_in_lines(galley, row, 0), block[first:]))
        del block[first:]
    height, lines = galley.canvas.measured[key]
    if galley.keeping:
        block += [(face, x, y + down, what) for face, x, down, what in lines]
    return y + int(height)


def _in_lines(galley: Galley, row: Row, y: int) -> int:
    """The kinds line up in a column, each on its own line. In the smallest type they run on."""
    regular, bold, dense = galley.scale.text, galley.scale.bold, galley.dense
    indent = galley.left + (GUTTER if dense else _name_column(galley))
    x = galley.left + bold.width(row.lead) + GUTTER + 2
    if x > galley.width:
        return UNFIT
    galley.block.append((bold, galley.left, y, Chip(row.lead)))
    first, _, second = row.body.partition("\n")
    if x > indent and not (dense or _runs_on(galley, bold, first, x, indent)):
        x, y = indent, y + bold.height
    end = galley.run(bold, first, max(x, indent), y, indent)
    if second:
        x = galley.pen + GUTTER
        if not (dense and end > y and _runs_on(galley, regular, second, x, indent)):
            x, end = indent, end + bold.height
        end = galley.run(regular, second, x, end, indent)
    return int(end + bold.height)


def _name_column(galley: Galley) -> int:
    """Past the widest name that leaves the cards a fair share of the line."""
    if not galley.name_column:
        names = [row.lead for row in galley.rows if row.kind == "hand"]
        ends = [galley.scale.bold.width(name) + GUTTER + 2 for name in names]
        galley.name_column = max([2 * GUTTER] + [end for end in ends if end <= galley.width // 4])
    return galley.name_column


def _runs_on(galley: Galley, face: Font, items: str, x: int, indent: int) -> bool:
    """False if starting at x would split items that the next line could hold together."""
    return not galley.width - x < face.width(items) <= galley.width - indent


def _in_columns(galley: Galley, row: Row, y: int) -> int:
    """A column for each kind, under the name. Returns 0 where there is no room for that."""
    regular, bold, width = galley.scale.text, galley.scale.bold, galley.width
    first, _, second = row.body.partition("\n")
    firsts, seconds = first.split("\t"), second.split("\t")
    least = max([bold.width(each) for each in firsts]) + 2 * GUTTER
    most = width - max([regular.width(each) for each in seconds])
    top = y + bold.height + 2 * galley.canvas.roomy
    bottom: int = top + bold.height * max(len(firsts), len(seconds))
    if least > most or bottom > galley.room or bold.width(row.lead) + GUTTER > width:
        return UNFIT if bold is galley.canvas.large else 0
    galley.block.append((bold, 0, y, Chip(row.lead)))
    middle = min(most, max(least, width // 2 + GUTTER))
    for face, x, column in ((bold, 0, firsts), (regular, middle, seconds)):
        for line, each in enumerate(column):
            galley.block.append((face, x, top + line * face.height, each))
    return bottom


def pictured_hand(canvas: Canvas, row: Row, area: Area) -> list[Line]:
    """The name, then a row of pictured cards for each kind. Nothing if there is no room."""
    x, y, width, height = area
    first, _, second = row.body.partition("\n")
    face, firsts = canvas.body_bold, first.split("\t")
    laid = FaceUp(canvas, firsts + second.split("\t"))
    laid.pale_from, laid.gap = len(firsts), 4
    under = x, y + face.height + 3, width, height - face.height - 3
    if not (second and laid.lay(under, [len(firsts)], True)):
        return []
    name: Line = face, x, y, Chip(row.lead)
    return [name] + laid.lines
