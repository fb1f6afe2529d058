"""Lays out the typing pad: two columns of rows, with each key always in the same place.

Every row is outlined while a row is to be picked, and then only the one that was.
"""

from __future__ import annotations

from inquest.render.arranging.choices import MARKER_ROOM
from inquest.render.shapes import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan

LINES = 5  # The letters fill the first column.
_GUTTER = 3


def arrange(plan: Plan) -> None:
    canvas, pad, roomy = plan.canvas, plan.screen.pad, plan.canvas.roomy
    top = _words_above(plan)
    face = plan.face = canvas.body_bold if roomy else canvas.small_bold
    pitch = (plan.footer - plan.top - top) // LINES
    height = pitch - 5 if roomy else pitch + 1
    letter = MARKER_ROOM + face.width("W")
    second = 6 * letter + 4 + _GUTTER  # where the second column begins
    for at, keys in enumerate(pad.rows):
        left, width = (0, second - _GUTTER) if at < LINES else (second, plan.width - second)
        y = top + at % LINES * pitch
        if pad.open_row in (None, at):
            plan.lines.append((face, left, y, Figure(canvas.outline, width, height, 1)))
        x, y = left + 2, y + (height - face.height + (not face.is_wide)) // 2
        for index, key in enumerate(keys):
            plan.lines.append((face, x + MARKER_ROOM, y, key))
            if pad.open_row == at or (pad.open_row is None and not index):
                plan.spots.append((0, x, plan.top + y))
            x += letter if at < LINES else MARKER_ROOM + face.width(key) + 1 + 5 * roomy
    plan.named = len(plan.spots)


def _words_above(plan: Plan) -> int:
    """The name so far, where there is room, and the hint. Returns their height."""
    canvas, y = plan.canvas, 0
    if canvas.roomy:
        typed = plan.screen.pad.typed + "_"
        face = canvas.large if canvas.large.width(typed) <= plan.width else canvas.body_bold
        plan.lines.append((face, (plan.width - face.width(typed)) // 2, 0, typed))
        y = canvas.large.height + 2
    elif plan.footer - plan.top < (LINES + 1) * (canvas.small.height + 1):
        return 0  # Chinese is too tall for both on the low panel.
    plan.lines.append((canvas.small, 0, y, plan.rows[0].body))
    return y + canvas.small.height + 6 * canvas.roomy
