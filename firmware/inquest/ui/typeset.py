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
    if not (paged or _might_fit(rows, faces, gap, width, room)):
        return None
    poster = is_poster(rows)
    ends, column = _lead_ends(rows, regular, bold, width)
    sheet: list[Line] = []
    sheets = [sheet]
    y = 0
    for kind, lead, words in rows:
        kind &= ~SPARE
        face = faces[kind]
        lines: Sequence[Any] = (words,)
        leads: Sequence[str] = ()  # when the lead needs lines of its own
        x = 0
        if lead:
            lead_face = bold if kind == PAIR else regular
            x = max(column, ends.pop())
            if x == column and kind == PAIR:
                lines = face.wrap(words, width - x)
            elif "\n" in words or x + face.width(words) > width:
                if kind == FACT and face is not bold:
                    return None  # A smaller value on its label's line reads better.
                x = 2 * GUTTER
                leads, lines = lead_face.wrap(lead, width), face.wrap(words, width - x)
        elif kind != ART:
            lines = face.wrap(words, width)
        step = face.height
        height = len(lines) * step + (len(leads) * lead_face.height if leads else 0)
        if kind == NOTE and y and not poster:
            y -= gap // 2  # A note belongs to the row above it.
        if y + height > room:
            if not paged:
                return None
            if y:
                sheet, y = [], 0
                sheets.append(sheet)
        if leads:
            for line in leads:
                sheet.append((lead_face, 0, y, line))
                y += lead_face.height
        elif lead:
            sheet.append((lead_face, 0, y + face.ascent - lead_face.ascent, lead))
        for line in lines:
            if y + step > room:
                sheet, y = [], 0
                sheets.append(sheet)
            if poster and not lead:
                x = (width - (face.widths[words] if kind == ART else face.width(line))) // 2
            sheet.append((face, x, y, line))
            y += step
        y += gap + (gap // 2 if kind == STRONG else 0)
    return sheets, max(0, y - gap)


def _might_fit(
    rows: Sequence[Row], faces: tuple[Font, ...], gap: int, width: int, room: int
) -> bool:
    """A quick no, from counting lines and letters, that spares measuring a page of them."""
    for kind, _, words in rows:
        kind &= ~SPARE
        step = faces[kind].height
        room -= step + (gap // 2 if kind == NOTE else gap)
        if kind != ART and len(words) > 32:
            room -= step * max(words.count("\n"), len(words) * step // (3 * width))
        if room < -gap:
            return False
    return True


def _lead_ends(rows: Sequence[Row], regular: Font, bold: Font, width: int) -> tuple[list[int], int]:
    """Where each lead ends, the last first; and the column where values line up, which is past
    the widest lead that leaves them a fair share of the line.
    """
    ends = []
    column = 2 * GUTTER
    for kind, lead, _ in rows:
        if lead:
            is_pair = kind & ~SPARE == PAIR
            end = (bold if is_pair else regular).width(lead) + GUTTER
            ends.append(end)
            if column < end <= width * (38 if is_pair else 60) // 100:
                column = end
    ends.reverse()
    return ends, column
