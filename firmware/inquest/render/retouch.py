"""Spares fitting and drawing a whole page when only its header, clock or one line has changed.

The frame must come out just as a whole drawing would make it.
"""

from __future__ import annotations

from inquest.render import hourglass
from inquest.render.header import Header
from inquest.render.rows.typesetter import is_centred
from inquest.ui.screen import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan
    from inquest.ui.screen import Screen


def adapt(plan: Plan, screen: Screen) -> bool:
    """Makes the plan that of `screen`, if that moves nothing on it."""
    old = plan.screen
    if _form(screen) != _form(old) or not plan.headed:
        return False
    if screen.clock and old.clock and screen.clock[0] > old.clock[0]:
        return False  # Sand is only ever moved downwards.
    header = Header(plan.canvas, screen, plan.margin, plan.header.ruled)
    if header.height != plan.header.height or header.urgent != plan.header.urgent:
        return False
    plan.rewritten = None
    if screen.rows != old.rows and not _rewrite(plan, screen):
        return False
    plan.header_moved = (
        header.tag_x != plan.header.tag_x or screen.title != old.title or screen.tag != old.tag
    )
    plan.screen, plan.header = screen, header
    return True


def touch_up(plan: Plan, drawn: Screen) -> None:
    """Turns the drawing of the plan's last screen into that of its present one."""
    canvas, screen, header = plan.canvas, plan.screen, plan.header
    ticked = screen.clock != drawn.clock
    if plan.header_moved:
        header.draw()
    elif ticked and header.has_clock:
        header.redraw_tag()
    if ticked and plan.hourglass and screen.clock:
        x, y = plan.hourglass
        hourglass.draw(canvas, x, y, screen.clock, drawn.clock)
    if plan.rewritten is not None:
        face, x, y, words = plan.lines[plan.rewritten]
        canvas.erase(plan.margin, plan.top + y, plan.measure, face.height)
        canvas.text(face, plan.margin + x, plan.top + y, str(words))


def _rewrite(plan: Plan, screen: Screen) -> bool:
    """Changes the one line that differs, if both forms take one line in any size of type."""
    old, canvas = plan.screen.rows, plan.canvas
    pairs = [pair for pair in zip(old, screen.rows) if pair[0] != pair[1]]
    if len(pairs) != 1 or len(old) != len(screen.rows) or is_centred(old) or screen.details:
        return False
    if plan.rows != plan.staged or plan.rings:
        return False
    (row, new), was, words = pairs[0], pairs[0][0].body, pairs[0][1].body
    widest = {"text": canvas.body, "strong": canvas.body_bold, "note": canvas.small}.get(row.kind)
    if not widest or row.fresh or new != Row(row.kind, row.lead, words, *row[3:]):
        return False
    if "\n" in words or not (was and words):
        return False
    places = [at for at, line in enumerate(plan.lines) if line[3] == was]
    if len(places) != 1 or plan.sheets > 1 or canvas.small.is_wide:
        return False
    if max(widest.width(was), widest.width(words)) > plan.measure:
        return False
    at = plan.rewritten = places[0]
    plan.lines[at] = plan.lines[at][:3] + (words,)
    return True


def _form(screen: Screen) -> tuple[object, ...]:
    """All that shapes a page, but for its header and rows."""
    return (
        screen.private_to,
        screen.back_hint,
        screen.undoes,
        screen.bar,
        screen.cover,
        screen.alone,
        screen.card_choices,
        screen.paint,
        not screen.pad,
        screen.clock and (not screen.clock[0],) + screen.clock[1:],
        screen.hourglass,
        screen.aside,
        screen.details,
        [choice[0] for choice in screen.choices],
    )
