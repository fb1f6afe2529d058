"""Draws all of a plan but its cursor."""

from __future__ import annotations

from inquest.render import art, hourglass
from inquest.render.arranging.choices import MARKER_ROOM
from inquest.render.arranging.plan import CORNER_ICON
from inquest.render.canvas import PAPER
from inquest.render.cursor import draw_choices
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.arranging.plan import Plan
    from inquest.render.canvas import Canvas

_LINES_BETWEEN_LOOKS = 12


def paint(plan: Plan, cursor: int) -> None:
    canvas, screen, margin, top = plan.canvas, plan.screen, plan.margin, plan.top
    if screen.cover:
        # Dense ink lies where a secret was, or will be, so that no ghost of it can be read.
        canvas.pattern(art.ENVELOPE, plan.header.height, top - margin)
        canvas.box(0, top - margin, canvas.width, 1)
        if canvas.roomy:
            _seal(canvas, plan.header.height, top - margin)
    if plan.headed:
        plan.header.draw()
    if screen.private_to and canvas.roomy:
        for x in (0, canvas.width - 4):
            canvas.art(x, plan.header.height, art.STRIPE)
    for number, (face, x, y, what) in enumerate(plan.lines):
        if number % _LINES_BETWEEN_LOOKS == 0:
            canvas.meanwhile()
        if isinstance(what, str):
            canvas.text(face, margin + x, top + y, what)
        else:
            what.draw(canvas, face, margin + x, top + y)
    if plan.hourglass and screen.clock:
        hourglass.draw(canvas, plan.hourglass[0], plan.hourglass[1], screen.clock)
    _footer(plan, cursor)
    draw_choices(plan, cursor)
    if plan.header.urgent:  # The banner runs on down both edges.
        width = 5 if canvas.roomy else 2
        for x in (0, canvas.width - width):
            canvas.box(x, 0, width, canvas.height)


def _seal(canvas: Canvas, top: int, bottom: int) -> None:
    x, y = (canvas.width - art.MEDAL) // 2, (top + bottom - art.MEDAL) // 2
    if y > top + art.HALO:
        canvas.art(x - art.HALO, y - art.HALO, art.halo(art.MEDAL), PAPER)
        canvas.art(x, y, art.medal(icons.SEAL, art.MEDAL))


def _footer(plan: Plan, cursor: int) -> None:
    canvas, labels, spots = plan.canvas, plan.labels, plan.spots
    bar = spots[plan.named :] if plan.barred else []
    lowest = max([spot[2] for spot in bar] + [0])
    left, right, rule = plan.margin, canvas.width - plan.margin, plan.footer
    y = plan.hints
    corner, room = plan.corner()
    if corner and not (bar and _crowds_the_corner(plan, cursor)):
        right -= room
        canvas.sign(right + 3, y, icons.UP if plan.apart else icons.BACK)
        canvas.text(canvas.small_bold, right + CORNER_ICON, y, corner)
    hints = [(icons.BACK, plan.screen.back_hint)] if plan.screen.back_hint else []
    if lowest >= y:  # The choices are the footer, and leave a hint what they can.
        rule -= lowest - bar[0][2]
        left += bar[-1][1] + MARKER_ROOM + plan.face.width(labels[len(spots) - 1]) + 24
        hints = [] if bar[-1][0] or plan.screen.back_hint in labels else hints
    elif len(labels) > 1:
        hints = [(icons.UP_DOWN, say("Move")), (icons.OK, say("Choose"))] + hints
    elif labels and plan.screen.phase != "asleep":
        hints.insert(0, (icons.OK, labels[0]))
    canvas.box(0, rule, canvas.width, plan.header.ruled)
    scrolls = bool(spots and spots[-1][0])
    more = right - canvas.keys.widths[icons.MORE]
    _hints(canvas, y, left, more if scrolls else right, hints)
    if scrolls:
        canvas.sign(more, lowest or canvas.height - 14, icons.MORE)


def _hints(canvas: Canvas, y: int, x: int, right: int, hints: list[tuple[int, str]]) -> None:
    """What each button does now. The last hints give way on a narrow panel."""
    for icon, words in hints:
        start = x + canvas.keys.widths[icon] + 3
        end = start + canvas.small.width(words)
        if end <= right:
            canvas.sign(x, y, icon)
            canvas.text(canvas.small, start, y, words)
            x = end + (16 if canvas.roomy else 9)


def _crowds_the_corner(plan: Plan, cursor: int) -> bool:
    """Whether the bar shows a label so long that it needs the place of the corner's hint."""
    room = plan.label_room - MARKER_ROOM - plan.corner()[1]
    return any(
        plan.spots[at][0] == plan.spots[cursor][0] and plan.face.width(plan.labels[at]) > room
        for at in range(plan.named, len(plan.spots))
    )
