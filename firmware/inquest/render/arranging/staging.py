"""Arranges a screen around its art: a leading plate, or cards to choose from.

Words come first. Each arrangement gives up if it cannot hold them all, and the screen is then laid
out in plain rows.
"""

from __future__ import annotations

from inquest.render import art
from inquest.render.arranging import card_choices
from inquest.render.arranging.bar import place_bar
from inquest.render.arranging.game_pieces import with_cards_laid
from inquest.render.arranging.layout import fit, sizes_for
from inquest.render.rows import plates
from inquest.render.rows.clue_strip import in_pairs
from inquest.render.rows.omissions import versions
from inquest.render.rows.role_card import RoleCard
from inquest.render.rows.scales import scales
from inquest.render.rows.typesetter import Typesetter
from inquest.ui.moments import in_plain_rows
from inquest.ui.screen import note, stand_in, text
from inquest.words import say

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
        return card_choices.lay_out(plan)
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
    """A role that lost its frame would stand out, so its words run on, and then its cards go."""
    cards = rest[0] if rest and rest[0].kind == "face_up" else None
    others = in_plain_rows(rest[1:] if cards else rest)
    if _framed(plan, row, cards, others):
        return True
    if not plan.screen.private_to:
        return False
    if cards and _framed(plan, row, cards, [_run_on(others)]):
        return True
    return _framed(plan, row, None, [_run_on(in_plain_rows(rest))])


def _run_on(rows: Sequence[Row]) -> Row:
    kept = [row for row in versions(rows)[-1] if isinstance(row.body, str)]
    parts = [
        say("{heading}: {space}", heading=row.lead, space=row.body) if row.lead else row.body
        for row in kept
    ]
    return note("\t".join(parts).replace("\n", "\t").replace("\t", " · "))


def _framed(plan: Plan, row: Row, cards: Row | None, rest: list[Row]) -> bool:
    card = RoleCard(plan.canvas, row, plan.screen.names)
    whole = not (rest or (cards and plan.screen.private_to))
    if not card.draw(plan.header.height, _foot(plan), cards, whole):
        return False
    if not card.line_shown:
        line = [text(row.body), stand_in(text(""), 2)]  # It outlasts all other advice.
        rest = rest + line if cards else line + rest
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
                galley.centred = canvas.roomy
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
    attempts = [(each, 0) for each in versions(in_plain_rows(rest))]
    if any(each.kind == "face_up" for each in rest):
        attempts.insert(0, (versions(rest)[0], 56 if canvas.roomy else 30))
    for rows, least in attempts:
        for scale in plan.sizes[1:]:
            galley = plan.galley(scale, room)
            if not with_cards_laid(galley, rows, least, 92, True):
                continue
            height = foot - top - (galley.bottom + 2 * air if rows else 0)
            if sketch := plates.proclamation(canvas, row, top, height, plan.screen.names):
                plan.top = top + height + air
                plan.lines = _from_the_corner(plan, sketch.lines) + galley.lines
                return True
    return False


def _foot(plan: Plan) -> int:
    """Where a plate may end: at the footer's rule, or just over the bar."""
    room = place_bar(plan, plan.labels)
    return plan.top + room - 3 if plan.spots and plan.airy else plan.footer


def _from_the_corner(plan: Plan, lines: list[Line]) -> list[Line]:
    """Lines that were placed from the panel's corner, as the plan places its own."""
    return [(face, x - plan.margin, y - plan.top, what) for face, x, y, what in lines]
