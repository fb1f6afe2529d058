"""Draws the choices and the cursor, and takes the cursor off again."""

from __future__ import annotations

from inquest.render import art
from inquest.render.arranging.choices import MARKER_ROOM, shortened
from inquest.render.canvas import INK, PAPER
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan


def draw_choices(plan: Plan, cursor: int) -> None:
    """Those that share the cursor's sheet of choices, and are not named by rows of their own."""
    for at in range(plan.named, len(plan.spots)):
        sheet, x, y = plan.spots[at]
        if sheet == plan.spots[cursor][0]:
            plan.canvas.text(plan.face, plan.margin + x + MARKER_ROOM, y, _label(plan, at))


def draw_cursor(plan: Plan, at: int, shown: bool) -> None:
    """A private choice gets only the small marker: a bar of ink could be followed from afar."""
    canvas, colour = plan.canvas, INK if shown else PAPER
    _, x, y = plan.spots[at]
    x += plan.margin
    if at < len(plan.rings):
        x, y, width, height = plan.rings[at]
        canvas.outline(x, y, width, height, 3 if canvas.roomy else 2, colour)
    elif at < plan.named or plan.screen.private_to:
        canvas.sign(x, y + (plan.face.height - 13) // 2, icons.MARKER, colour)
    else:
        _highlight(plan, x, y, _label(plan, at), shown)
    if plan.preview and at < plan.screen.card_choices:
        x, y, width, height = plan.preview
        canvas.box(x, y, width, height, PAPER)
        if shown:
            canvas.outline(x, y, width, height, 1)
            canvas.card_picture(x + 3, y + 3, plan.labels[at], art.SMALL)


def _highlight(plan: Plan, x: int, y: int, label: str, shown: bool) -> None:
    canvas, face = plan.canvas, plan.face
    air = (1 if plan.barred else 3) * canvas.roomy
    edge = plan.margin - 1 - 2 * plan.airy  # A timer's black edges lie beyond it.
    left, top, height = max(x - 2 - air // 2, edge), y - air, face.height + 2 * air
    width = min(x + MARKER_ROOM + face.width(label) + 3 + air * 2, canvas.width - edge) - left
    canvas.erase(left, top, width, height)
    if shown:
        canvas.box(left + 1, top, width - 2, height)
        canvas.box(left, top + 1, width, height - 2)
        canvas.sign(x + 1, y + (face.height - 13) // 2, icons.MARKER, PAPER)
    canvas.text(face, x + MARKER_ROOM, y, label, shown)


def _label(plan: Plan, at: int) -> str:
    return shortened(plan.face, plan.labels[at], plan.label_room - plan.spots[at][1] - MARKER_ROOM)
