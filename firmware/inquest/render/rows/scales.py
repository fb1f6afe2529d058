"""The sizes of type that a page tries in turn, and a quick guess at whether rows fit in one."""

from __future__ import annotations

from collections import namedtuple

from inquest.render import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.ui.screen import Row

# Four faces, and the gap between rows.
Scale = namedtuple("Scale", ("text", "bold", "value", "headline", "gap"))

GUTTER = 8
UNFIT = 9999  # the height of a row that a scale does not suit
_NARROWEST = 4  # pixels a letter, on average, in any real text
_WRAPPING = ("text", "strong", "note", "big", "pair", "fact")


def scales(canvas: Canvas) -> tuple[Scale, ...]:
    """From the largest type to the smallest."""
    small, small_bold, large = canvas.small, canvas.small_bold, canvas.large
    body, bold = canvas.body, canvas.body_bold
    air = 4 if canvas.roomy else 1
    return (
        Scale(body, bold, large, large, 2 * air),
        Scale(body, bold, bold, large, air),
        Scale(canvas.medium, canvas.medium_bold, bold, bold, air // 2),
        Scale(small, small_bold, bold, bold, air // 4),
        Scale(small, small_bold, small_bold, small_bold, air // 4),
    )


class LineCount:
    """The fewest lines that rows can take. It spares measuring letters in type far too large."""

    def __init__(self, rows: Sequence[Row], width: int) -> None:
        lines = {"text": 0, "big": 0, "fact": 0, "note": 0, "art": 0}
        self._lines, self._rows, self._notes = lines, len(rows), 0
        for row in rows:
            kind, count = row.kind, 1
            if kind == "card" and row.spare and row.body[1]:  # a fact, and a note of the others
                kind = "fact"
                lines["note"] += 1
            elif kind == "hand":
                count = 2
            elif kind in _WRAPPING and len(row.body) > 32:
                count += max(row.body.count("\n"), len(row.body) * _NARROWEST // width)
            self._notes += kind == "note"
            lines[kind if kind in lines else "text"] += count

    def might_fit(self, canvas: Canvas, scale: Scale, room: int) -> bool:
        lines, small = self._lines, canvas.small
        # In a wide face, a line of plain letters is lower than the face is.
        room = room * small.height // small.suited_to("").height
        least: int = (
            lines["text"] * scale.text.height
            + lines["fact"] * scale.value.height
            + lines["big"] * scale.headline.height
            + lines["note"] * small.height
            + lines["art"] * art.SMALL
            + (self._rows - self._notes - 1) * scale.gap
            + self._notes * (scale.gap // 2)
        )
        return least <= room
