"""Sets a screen's rows in lines, at one scale of type, on one sheet or several."""

from __future__ import annotations

from inquest.ui.screen import ART, BIG, FACT, NOTE, PAIR, SPARE, STRONG, TEXT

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
NARROWEST = 4  # pixels a letter, on average, in any real text


def scales(canvas: Canvas) -> tuple[Scale, ...]:
    """From the largest type to the smallest."""
    small, small_bold, large = canvas.small, canvas.small_bold, canvas.large
    body, bold = canvas.body, canvas.body_bold
    air = 4 if canvas.roomy else 1
    return (
        (body, bold, large, large, 2 * air),
        (body, bold, bold, large, air),
        (small, small_bold, bold, bold, air // 4),
        (small, small_bold, small_bold, small_bold, air - 1),
    )


def is_poster(rows: Sequence[Row]) -> bool:
    return bool(rows) and rows[0][0] & ~SPARE in (ART, BIG)


def typeset(
    canvas: Canvas, rows: Sequence[Row], scale: Scale, width: int, room: int, wanted: int | None
) -> tuple[list[Line], int, int] | None:
    """The lines of the `wanted` sheet, the height used on the last, and the number of sheets.

    With `wanted` None there may be only one sheet, and the result is None if that is too few.
    """
    regular, bold, value, headline, gap = scale
    faces = (regular, bold, canvas.small, headline, regular, value, canvas.art)
    poster = is_poster(rows)
    ends, column = _lead_ends(rows, regular, bold, width)
    kept: list[Line] = []
    shown = wanted or 0
    sheet = y = 0
    for kind, lead, words in rows:
        kind &= ~SPARE
        face = faces[kind]
        lead_face = bold if kind == PAIR else regular
        lines: Sequence[Any] = (words,)
        above: Sequence[str] = ()  # a lead that needs lines of its own
        x = max(column, ends.pop()) if lead else 0
        if kind != ART and (not lead or (x == column and kind == PAIR)):
            lines = face.wrap(words, width - x)
        elif lead and ("\n" in words or x + face.width(words) > width):
            if kind == FACT and face is not bold:
                return None  # A smaller value on its label's line reads better.
            x = 2 * GUTTER
            above, lines = lead_face.wrap(lead, width), face.wrap(words, width - x)
        if kind == NOTE and y and not poster:
            y -= gap // 2  # A note belongs to the row above it.
        step = face.height
        if y + len(above) * lead_face.height + len(lines) * step > room:
            if wanted is None:
                return None
            sheet, y = sheet + bool(y), 0
        for line in above:
            if sheet == shown:
                kept.append((lead_face, 0, y, line))
            y += lead_face.height
        if lead and not above and sheet == shown:
            kept.append((lead_face, 0, y + face.ascent - lead_face.ascent, lead))
        for line in lines:
            if y + step > room:
                sheet, y = sheet + 1, 0
            if poster and not lead:
                x = (width - (face.widths[words] if kind == ART else face.width(line))) // 2
            if sheet == shown:
                kept.append((face, x, y, line))
            y += step
        y += gap + (gap // 2 if kind == STRONG else 0)
    return kept, max(0, y - gap), sheet + 1


def fewest_lines(rows: Sequence[Row], width: int) -> list[int]:
    """How many lines each kind of row takes at the very least, and last, how many gaps."""
    counts = [0] * (ART + 2)
    for kind, _, words in rows:
        kind &= ~SPARE
        counts[kind] += 1
        counts[-1] += kind != NOTE
        if kind != ART and len(words) > 32:
            counts[kind] += max(words.count("\n"), len(words) * NARROWEST // width)
    return counts


def might_fit(canvas: Canvas, counts: list[int], scale: Scale, room: int) -> bool:
    """A quick no, from counting lines, that spares measuring a page of letters."""
    return (
        (counts[TEXT] + counts[PAIR]) * scale[0].height
        + counts[STRONG] * scale[1].height
        + counts[FACT] * scale[2].height
        + counts[BIG] * scale[3].height
        + counts[NOTE] * canvas.small.height
        + counts[ART] * canvas.art.height
        + (counts[-1] - 1) * scale[4]
        + counts[NOTE] * (scale[4] // 2)
    ) <= room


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
