"""Spares fitting and drawing a whole page when only its title bar or its clock has changed.

The frame must come out just as a whole drawing would make it.
"""

from __future__ import annotations

from inquest.render import hourglass
from inquest.render.header import Header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan
    from inquest.ui.screen import Screen


def adapt(plan: Plan, screen: Screen) -> bool:
    """Makes the plan that of `screen`, if that moves nothing on it."""
    old = plan.screen
    if screen.pad or screen.paint or old.pad or old.paint:
        return False  # What those show is not in their rows.
    if _form(screen) != _form(old) or not plan.headed:
        return False
    if screen.clock and old.clock and screen.clock[0] > old.clock[0]:
        return False  # Sand is only ever moved downwards.
    header = Header(plan.canvas, screen, plan.margin, plan.header.ruled)
    if header.height != plan.header.height or header.urgent != plan.header.urgent:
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


def _form(screen: Screen) -> tuple[object, ...]:
    """All that shapes a page, but for its title bar."""
    return (
        screen.private_to,
        screen.back_hint,
        screen.undoes,
        screen.bar,
        screen.cover,
        screen.alone,
        screen.card_choices,
        screen.rows,
        screen.names,
        screen.phase,
        screen.scatter,
        screen.clock and (not screen.clock[0],) + screen.clock[1:],
        screen.hourglass,
        screen.aside,
        screen.details,
        [choice[0] for choice in screen.choices],
    )
