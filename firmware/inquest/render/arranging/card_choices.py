"""Arranges a choice among cards: face up with a ring for the cursor, or listed beside a picture."""

from __future__ import annotations

from inquest.render import art
from inquest.render.arranging.bar import place_bar
from inquest.render.arranging.choices import MARKER_ROOM
from inquest.render.rows.omissions import versions
from inquest.render.rows.pictured import FaceUp
from inquest.render.rows.scales import scales

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan


def lay_out(plan: Plan) -> bool:
    """The rows, then the cards. Any other choices go in the bar."""
    canvas, count = plan.canvas, plan.screen.card_choices
    plan.named = count
    room, ring = place_bar(plan, plan.labels[count:]), 5 if canvas.roomy else 3
    columns = [count] + [across for across in (3, 2) if count > across and count != across + 1]
    pictured = any(map(canvas.has_picture, plan.labels[:count]))
    for pictures_only in [True] * pictured + [False] * canvas.roomy:
        for scale in scales(canvas)[1:4] if canvas.roomy else plan.sizes[-1:]:
            galley, laid = plan.galley(scale, room), FaceUp(canvas, plan.labels[:count])
            if not galley.add(versions(plan.rows)[0]):
                continue
            laid.gap, top = 2 * ring, galley.bottom + 2 * ring - 2
            area = ring - 2, top, plan.width - 2 * ring + 4, room - top - ring
            if laid.lay(area, columns, pictures_only):
                plan.lines = galley.lines
                _place(plan, laid, (room - ring - laid.bottom) // 2, ring)
                return True
    plan.named, plan.spots = 0, []
    return False


def _place(plan: Plan, laid: FaceUp, drop: int, ring: int) -> None:
    left, top, both = plan.margin - ring, plan.top + drop - ring, 2 * ring
    plan.lines += [(face, x, y + drop, what) for face, x, y, what in laid.lines]
    plan.rings = [(left + x, top + y, wide + both, high + both) for x, y, wide, high in laid.areas]
    plan.spots = [(0, 0, 0)] * len(laid.areas) + plan.spots


def add_preview(plan: Plan) -> None:
    """Where the cards are only listed, the cursor's may show beside the list."""
    count, side, width = plan.screen.card_choices, art.SMALL + 6, plan.face.width
    if not count or plan.barred or not any(map(plan.canvas.has_picture, plan.labels[:count])):
        return
    end = MARKER_ROOM + max(
        [spot[1] + width(label) for spot, label in zip(plan.spots, plan.labels)]
    )
    top, x = plan.spots[0][2], (end + plan.width - side) // 2
    if x > end and top + side < plan.footer and not plan.spots[-1][0]:
        plan.preview = plan.margin + x, (top + plan.footer - side) // 2, side, side
