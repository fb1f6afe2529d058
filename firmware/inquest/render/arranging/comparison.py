"""Arranges a screen on which clues are compared with cards: one with an aside, or with details.

The clues share the screen if they can, and the details all show if they can, in that order.
"""

from __future__ import annotations

from inquest.render.arranging.bar import place_bar
from inquest.render.arranging.choices import MARKER_ROOM
from inquest.render.arranging.layout import (
    fit,
    in_sheets,
    sizes_for,
    under_strip,
    versions_to_try,
)
from inquest.render.rows.hands import pictured_hand
from inquest.render.rows.omissions import versions
from inquest.render.rows.scales import UNFIT, LineCount, Scale
from inquest.render.rows.typesetter import Typesetter
from inquest.render.shapes import Figure
from inquest.ui.screen import Screen, strong
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.arranging.plan import Plan
    from inquest.ui.screen import Row


def arrange(plan: Plan) -> None:
    plan.sizes = sizes_for(plan)
    screen = plan.screen
    shares = plan.canvas.roomy or not screen.aside
    # The presses that a private choice takes must not tell how long its details are.
    may_page = not (screen.private_to and screen.details and not screen.alone)
    if _on_one_sheet(plan, shares) or (shares and may_page and _in_sheets(plan)):
        return
    plan.strip, plan.apart = (), bool(screen.aside and screen.choices)
    if not plan.apart:  # There may be no cursor to take to the clues.
        plan.rows = list(screen.aside) + plan.rows
    if not (_on_one_sheet(plan, True) or (not may_page and fit(plan, plan.rows))):
        _in_sheets(plan)
    if plan.apart:
        plan.labels.append(say("Clues"))


def clue_sheet(screen: Screen) -> Screen:
    """The aside as a screen of its own."""
    return Screen(
        screen.name,
        say("The clues"),
        screen.aside,
        tag=screen.tag,
        clock=screen.clock,
        names=screen.names,
        back_hint=say("Back"),
    )


def _in_sheets(plan: Plan) -> bool:
    details = [row for rows in plan.screen.details for row in rows]
    return in_sheets(plan, plan.rows + details if details else plan.rows)


def _on_one_sheet(plan: Plan, scrolling: bool) -> bool:
    screen = plan.screen
    if not screen.details:
        return fit(plan, plan.rows, scrolling)
    return (not screen.alone and _all_details(plan)) or _one_detail(plan)


def _all_details(plan: Plan) -> bool:
    """The details are the list, and the marker moves down them. Other choices go in the bar."""
    canvas, labels, details = plan.canvas, plan.labels, plan.screen.details
    room = place_bar(plan, labels[len(details) :])
    listed: list[Row] = []
    firsts = []
    for label, rows in zip(labels, details):
        firsts.append(len(listed))
        if not (rows and rows[0].lead and rows[0].lead in label):
            listed.append(strong(label))
        listed += versions(rows)[0]
    for rows in versions_to_try(plan, plan.rows):
        count = LineCount(list(rows) + listed, plan.measure)
        for scale in plan.sizes:
            if not count.might_fit(canvas, scale, under_strip(plan, scale, room)):
                continue
            galley = plan.galley(scale, room)
            if not _head(galley, rows):
                continue
            galley.left = MARKER_ROOM
            if galley.add(listed):
                drop = plan.top + (scale.bold.height - plan.face.height) // 2
                tops = galley.tops[len(rows) :]
                plan.spots = [(0, 0, drop + tops[first]) for first in firsts] + plan.spots
                plan.lines, plan.named = galley.lines, len(details)
                return True
    return False


def _one_detail(plan: Plan) -> bool:
    """The rest makes way for the tallest details, so that it keeps still as the cursor moves."""
    canvas, details, smallest = plan.canvas, plan.screen.details, plan.sizes[-1]
    room = place_bar(plan, plan.labels, 3 if canvas.roomy else 1)
    tallest = 0
    for rows in details:
        galley = _below(plan, smallest, 0, room)
        galley.alone = False
        if not galley.add(versions(rows)[-1]):
            return False
        tallest = max(tallest, galley.bottom)
    # The details are what is being read, so the rest grows only while they keep their own room.
    large = canvas.large
    sizes = [Scale(canvas.large_regular, large, large, large, 4)] + list(plan.sizes)
    galley = _below(plan, sizes[0], 0, room)
    galley.width = galley.room = UNFIT
    galley.add(details[0])
    wished = max(tallest, galley.bottom)
    for rows in versions_to_try(plan, plan.rows):
        for scale in plan.sizes[1:]:
            head = plan.galley(scale, room)
            if _head(head, rows) and head.top + (tallest if scale == smallest else wished) <= room:
                plan.lines, plan.stepping = head.lines, True
                if plan.cursor < len(details):
                    _add_largest(plan, sizes, head.top, room)
                return True
    return False


def _add_largest(plan: Plan, sizes: Sequence[Scale], top: int, room: int) -> None:
    details = plan.screen.details[plan.cursor]
    if len(details) == 1 and details[0].kind == "hand":
        lines = pictured_hand(plan.canvas, details[0], (0, top, plan.measure, room - top))
        plan.lines += lines
        if lines:
            return
    for rows in versions(plan.screen.details[plan.cursor]):
        for scale in sizes:
            galley = _below(plan, scale, top, room)
            if galley.add(rows):
                plan.lines += galley.lines
                return


def _below(plan: Plan, scale: Scale, top: int, room: int) -> Typesetter:
    galley = Typesetter(plan.canvas, scale, plan.measure, room, None, plan.screen.names)
    galley.top, galley.alone = top, True
    return galley


def _head(galley: Typesetter, rows: Sequence[Row]) -> bool:
    """Sets the rows that stand over the details, and rules them off."""
    if not galley.add(rows):
        return False
    if rows:
        air = galley.canvas.roomy
        galley.lines.append(
            (
                galley.scale.text,
                0,
                galley.bottom + 2 * air,
                Figure(galley.canvas.box, galley.width, 1),
            )
        )
        galley.top = galley.bottom + 2 + 4 * air
    return True
