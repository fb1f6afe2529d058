"""Sets a screen's rows in lines, at one scale of type, on one sheet or several."""

from __future__ import annotations

from inquest.ui.screen import ART, BIG, FACT, NOTE, PAIR, SPARE, STRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.ui.canvas import Canvas
    from inquest.ui.font import Font
    from inquest.ui.screen import Row

    Line = tuple[Font, int, int, Any]  # a face, x, y, and a text or an icon
    Scale = tuple[Font, Font, Font, Font, int]  # text, bold, value, headline, gap between rows

GUTTER = 8


def scales(canvas: Canvas) -> tuple[Scale, ...]:
    """From the largest type to the smallest."""
    small, small_bold, large = canvas.small, canvas.small_bold, canvas.large
    body, bold = canvas.body, canvas.body_bold
    air = 4 if canvas.roomy else 1
    return (
        (body, bold, large, large, 2 * air),
        (body, bold, bold, large, air),
        (small, small_bold, bold, bold, air // 2),
        (small, small_bold, small_bold, small_bold, air - 1),
    )


def is_poster(rows: Sequence[Row]) -> bool:
    return bool(rows) and rows[0][0] & ~SPARE in (ART, BIG)


def typeset(
    canvas: Canvas, rows: Sequence[Row], scale: Scale, width: int, room: int, paged: bool
) -> tuple[list[list[Line]], int] | None:
    """The sheets and the height used on the last; None if one sheet is wanted and too little."""
    regular, bold, value, headline, gap = scale
    faces = (regular, bold, canvas.small, headline, regular, value, canvas.art)
    poster = is_poster(rows)
    column = _column(rows, regular, bold, width)
    sheet: list[Line] = []
    sheets = [sheet]
    y = 0
    for kind, lead, words in rows:
        kind &= ~SPARE
        face = faces[kind]
        lead_face = bold if kind == PAIR else regular
        leads: Sequence[str] = ()
        x = 0
        beside = False
        if lead:
            x = max(column, lead_face.width(lead) + GUTTER)
            beside = x + face.width(words) <= width if x > column or kind == FACT else True
            if kind == FACT and not beside and face is not bold:
                return None  # A smaller value on its label's line reads better.
            leads = (lead,) if beside else lead_face.wrap(lead, width)
            x = x if beside else 2 * GUTTER
        seam = ", " if kind in (PAIR, NOTE) and not poster else " "
        lines = (words,) if kind == ART else face.wrap(words, width - x, seam)
        height = len(lines) * face.height + (0 if beside else len(leads) * lead_face.height)
        if kind == NOTE and y and not poster:
            y -= gap // 2  # A note belongs to the row above it.
        if y + height > room:
            if not paged:
                return None
            if y:
                sheet, y = [], 0
                sheets.append(sheet)
        for line in leads:
            sheet.append((lead_face, 0, y + (face.ascent - lead_face.ascent) * beside, line))
            y += 0 if beside else lead_face.height
        for line in lines:
            if y + face.height > room:
                sheet, y = [], 0
                sheets.append(sheet)
            if poster and kind not in (PAIR, FACT):
                x = (width - (face.widths[line] if kind == ART else face.width(line))) // 2
            sheet.append((face, x, y, line))
            y += face.height
        y += gap + (gap // 2 if kind == STRONG else 0)
    return sheets, max(0, y - gap)


def might_fit(rows: Sequence[Row], face: Font, width: int, room: int) -> bool:
    """A quick no, from counting letters, that spares measuring a page of them."""
    letters = 0
    for row in rows:
        if row[0] & ~SPARE not in (ART, NOTE):
            letters += len(row[1]) + len(row[2])
    return letters * face.height * face.height // 3 <= width * room


def _column(rows: Sequence[Row], regular: Font, bold: Font, width: int) -> int:
    """Where values line up: past the widest label that leaves them a fair share of the line."""
    column = 0
    for kind, lead, _ in rows:
        if lead:
            is_pair = kind & ~SPARE == PAIR
            end = (bold if is_pair else regular).width(lead) + GUTTER
            if column < end <= width * (38 if is_pair else 60) // 100:
                column = end
    return column or 2 * GUTTER
