"""Arranges a screen around its art: a leading plate, or cards to choose from.

Words come first. Each arrangement gives up if it cannot hold them all, and the screen is then laid
out in plain rows.
"""

from __future__ import annotations

from inquest.render import art
from inquest.render.arranging.bar import place_bar
from inquest.render.arranging.choices import MARKER_ROOM
from inquest.render.arranging.layout import fit, new_galley, sizes_for, with_cards_laid
from inquest.render.rows import plates
from inquest.render.rows.clue_strip import in_pairs
from inquest.render.rows.omissions import versions
from inquest.render.rows.pictured import FaceUp
from inquest.render.rows.role_card import RoleCard
from inquest.render.rows.scales import scales
from inquest.render.rows.typesetter import Typesetter
from inquest.ui.moments import in_plain_rows
from inquest.ui.screen import spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.arranging.plan import Plan
    from inquest.render.shapes import Area, Line
    from inquest.ui.screen import Row

_LEAST_PLATE, _LEAST_LOW_PLATE = 104, 50


def arrange(plan: Plan) -> bool:
    screen, rows = plan.screen, plan.staged
    kind = rows[0].kind if rows else ""
    plan.sizes = sizes_for(plan)
    if screen.details or screen.pad or plan.hourglass:
        return False
    if screen.card_choices:
        return _card_choices(plan)
    if screen.aside:
        return False
    if kind == "banner":
        return _under_a_face(plan, rows[0], rows[1:])
    if kind == "role_card":
        return _role_card(plan, rows[0], rows[1:])
    return kind in ("verdict", "winners") and _proclaimed(plan, rows[0], rows[1:])


def _under_a_face(plan: Plan, row: Row, rest: Sequence[Row]) -> bool:
    canvas, top, sizes = plan.canvas, plan.top, plan.sizes
    if plan.screen.clock or plan.screen.private_to:
        return False  # Those need the title bar.
    listed = len(plan.labels) > 1 and not plan.screen.bar
    for form in art.FACES[listed:3] if canvas.roomy else art.FACES[3 + listed :]:
        foot = form.height if rest or listed else max(form.height, _foot(plan))
        if not (rest or plan.labels or plan.screen.back_hint):
            foot = canvas.height  # The footer has nothing to say.
        plan.top = form.height + (6 if canvas.roomy else 1)
        sketch = plan.top < plan.footer and plates.face(canvas, row, form, plan.screen.tag, foot)
        plan.sizes = sizes[:2] if form is art.TALL_FACE else sizes  # It is not worth small type.
        if sketch and fit(plan, in_plain_rows(rest), False, True):
            plan.lines = _from_the_corner(plan, sketch.lines) + plan.lines
            plan.headed = False
            return True
    plan.top = top
    return False


def _role_card(plan: Plan, row: Row, rest: Sequence[Row]) -> bool:
    cards = rest[0] if rest and rest[0].kind == "face_up" else None
    rest = in_plain_rows(rest[1:] if cards else rest)
    card = RoleCard(plan.canvas, row, plan.screen.names)
    whole = not (rest or (cards and plan.screen.private_to))
    if not card.draw(plan.header.height, _foot(plan), cards, whole):
        return False
    if not card.line_shown:
        rest = [spare(text(row.body))] + rest if not cards else rest + [spare(text(row.body))]
    lines = _inside(plan, rest, card.left, bool(cards))
    if lines is not None:
        plan.lines = _from_the_corner(plan, card.lines + lines)
    return lines is not None


def _inside(plan: Plan, rows: Sequence[Row], area: Area, paired: bool) -> list[Line] | None:
    """Facts stand two to a line under cards."""
    x, y, width, height = area
    canvas = plan.canvas
    for version in versions(rows):
        for scale in scales(canvas)[1 + (paired and not canvas.roomy) :]:
            galley = Typesetter(canvas, scale, width, height, None, plan.screen.names)
            if paired:
                bottom, lines = in_pairs(galley, version, scale.text, scale.bold), galley.block
            elif galley.add(version, canvas.roomy):
                bottom, lines = galley.bottom, galley.lines
            else:
                continue
            if bottom <= height:
                y += (height - bottom) // 2
                return [(face, x + left, y + top, what) for face, left, top, what in lines]
    return None


def _proclaimed(plan: Plan, row: Row, rest: Sequence[Row]) -> bool:
    """The other rows stand at the foot, and the plate takes all that they leave."""
    canvas, top, foot = plan.canvas, plan.header.height, _foot(plan)
    air = 6 if canvas.roomy else 1
    room = foot - top - (_LEAST_PLATE if canvas.roomy else _LEAST_LOW_PLATE) - 2 * air
    attempts = [(versions(rest)[0], True)] if any(each.kind == "face_up" for each in rest) else []
    for rows, laid in attempts + [(each, False) for each in versions(in_plain_rows(rest))]:
        for scale in plan.sizes[1:]:
            galley = new_galley(plan, scale, room)
            if not (
                with_cards_laid(galley, rows, 56 if canvas.roomy else 30, 86, True)
                if laid
                else galley.add(rows, True)
            ):
                continue
            height = foot - top - (galley.bottom + 2 * air if rows else 0)
            if sketch := plates.proclamation(canvas, row, top, height, plan.screen.names):
                plan.top = top + height + air
                plan.lines = _from_the_corner(plan, sketch.lines) + galley.lines
                return True
    return False


def _card_choices(plan: Plan) -> bool:
    """The rows, then the cards. Any other choices go in the bar."""
    canvas, count = plan.canvas, plan.screen.card_choices
    plan.named = count
    room, ring = place_bar(plan, plan.labels[count:]), 5 if canvas.roomy else 3
    columns = [count] + [across for across in (3, 2) if count > across and count != across + 1]
    for pictures_only in (True, False) if canvas.roomy else (True,):
        for scale in scales(canvas)[1:4] if canvas.roomy else plan.sizes[-1:]:
            galley = new_galley(plan, scale, room)
            if not galley.add(versions(plan.rows)[0]):
                continue
            top = galley.bottom + 2 * ring - 2
            laid = FaceUp(canvas, plan.labels[:count])
            laid.gap = 2 * ring
            if laid.lay(
                (ring - 2, top, plan.width - 2 * ring + 4, room - top - ring),
                columns,
                pictures_only,
            ):
                drop = (room - ring - laid.bottom) // 2
                plan.lines = galley.lines + [(f, x, y + drop, what) for f, x, y, what in laid.lines]
                plan.rings = [
                    (
                        plan.margin + x - ring,
                        plan.top + drop + y - ring,
                        wide + 2 * ring,
                        high + 2 * ring,
                    )
                    for x, y, wide, high in laid.areas
                ]
                plan.spots = [(0, 0, at) for at in range(count)] + plan.spots
                return True
    plan.named, plan.spots = 0, []
    return False


def add_preview(plan: Plan) -> None:
    """Where cards to choose from are only listed, the cursor's may show beside the list."""
    canvas, count, side = plan.canvas, plan.screen.card_choices, art.SMALL + 6
    if not count or plan.barred or not any(map(canvas.has_picture, plan.labels[:count])):
        return
    ends = [
        spot[1] + MARKER_ROOM + plan.face.width(label)
        for spot, label in zip(plan.spots, plan.labels)
    ]
    top, x = plan.spots[0][2], (max(ends) + plan.width - side) // 2
    if x > max(ends) and top + side < plan.footer and not plan.spots[-1][0]:
        plan.preview = plan.margin + x, (top + plan.footer - side) // 2, side, side


def _foot(plan: Plan) -> int:
    """Where a plate may end: at the footer's rule, or just over the bar."""
    room = place_bar(plan, plan.labels)
    return plan.top + room - 3 if plan.spots and plan.airy else plan.footer


def _from_the_corner(plan: Plan, lines: list[Line]) -> list[Line]:
    """Lines that were placed from the panel's corner, as the plan places its own."""
    return [(face, x - plan.margin, y - plan.top, what) for face, x, y, what in lines]
