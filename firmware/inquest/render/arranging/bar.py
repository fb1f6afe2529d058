"""Places choices along the bottom of a page, and says what room that leaves for the rows."""

from __future__ import annotations

from inquest.render.arranging.choices import in_bar
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan

_HIGHLIGHT = 4  # how far the cursor's bar of ink runs past its label


def place_bar(plan: Plan, labels: list[str], lines: int = 1) -> int:
    """Returns the height left for the rows. Unless there is air, the bar is the footer."""
    canvas = plan.canvas
    roomy, rise = canvas.roomy, 0
    plan.spots, plan.barred = [], True
    if _needs_bar(plan, len(labels)):
        width = plan.label_room = plan.width - canvas.keys.widths[icons.MORE]
        plan.face = canvas.small_bold if roomy else canvas.small
        width -= plan.corner()[1] + _HIGHLIGHT
        pitch = plan.face.height + 3 * roomy
        spots = in_bar(plan.face, labels, width, lines, pitch)
        rise = max([spot[2] for spot in spots])
        if plan.airy:
            rise += pitch + (5 if roomy else 3)
        y = plan.hints - rise
        plan.spots = [(sheet, x, y + top) for sheet, x, top in spots]
    return _room(plan, rise)


def room_over_bar(plan: Plan) -> int:
    """What `place_bar` will return, known without measuring a bar of one line."""
    raised = plan.airy and _needs_bar(plan, len(plan.labels))
    return _room(plan, plan.canvas.small_bold.height + 8 if raised else 0)


def _needs_bar(plan: Plan, count: int) -> bool:
    return count > (0 if plan.apart or plan.named or plan.screen.details else 1)


def _room(plan: Plan, rise: int) -> int:
    return plan.footer - max(rise, 2 * plan.airy) - plan.top
