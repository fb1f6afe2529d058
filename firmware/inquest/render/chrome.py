"""Draws what surrounds a screen's rows: header, footer, hourglass and a cover's pattern."""

from __future__ import annotations

from inquest.render.canvas import INK, PAPER
from inquest.render.header import HOURGLASS_WIDTH, HeaderPlan, clock_text
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.ui.screen import Clock


def draw_header(header: HeaderPlan) -> None:
    canvas, face = header.canvas, header.face
    if header.urgent:
        canvas.erase(0, 0, canvas.width, header.height, INK)
    y = header.baseline - face.ascent
    for line in header.lines:
        canvas.text(face, header.margin, y, line, header.urgent)
        y += face.height
    y = header.baseline - header.tag_face.ascent
    if header.tag:
        canvas.text(header.tag_face, header.tag_x, y, header.tag, header.urgent)
    if header.sand:
        canvas.icon(canvas.keys, header.tag_x - 12, header.baseline - 12 + 1, icons.SAND)
    if header.legend:
        _draw_legend(header, *header.legend[0].split("\n"))
    rule = 2 if canvas.roomy else header.ruled
    canvas.box(0, header.height - rule, canvas.width, rule)


def redraw_tag(header: HeaderPlan) -> None:
    canvas, face, x = header.canvas, header.tag_face, header.tag_x
    y, width = header.baseline - face.ascent, canvas.width - header.margin - x
    canvas.erase(x, y, width, face.height, INK if header.urgent else PAPER)
    canvas.text(face, x, y, header.tag, header.urgent)


class Header(HeaderPlan):
    draw = draw_header  # as released


def _draw_legend(header: HeaderPlan, first: str, second: str) -> None:
    canvas = header.canvas
    bold, regular = canvas.small_bold, canvas.small
    step = bold.width(first) + 8
    air = header.spare - step - regular.width(second)
    if air >= 12:
        x = header.tag_x - 12 * header.sand - header.spare + air // 2
        y = header.baseline - regular.ascent
        canvas.text(bold, x, y, first, header.urgent)
        canvas.text(regular, x + step, y, second, header.urgent)


def draw_footer(
    canvas: Canvas, y: int, margin: int, hints: list[tuple[int, str]], right: int = 0
) -> None:
    """What each button does now. The last hints give way on a narrow panel."""
    x = margin
    for icon, words in hints:
        start = x + canvas.keys.widths[icon] + 3
        end = start + canvas.small.width(words)
        if end <= (right or canvas.width - margin):
            canvas.icon(canvas.keys, x, y, icon)
            canvas.text(canvas.small, start, y, words)
            x = end + (16 if canvas.roomy else 9)


def draw_hourglass(canvas: Canvas, x: int, y: int, clock: Clock, was: Clock | None = None) -> None:
    """Given the reading that `was` drawn there, it draws only what has changed."""
    from inquest.render import hourglass

    middle = x + HOURGLASS_WIDTH // 2
    y = hourglass.draw(canvas, middle, y, clock, was)
    if was:
        canvas.erase(x - 4, y, HOURGLASS_WIDTH + 8, canvas.large.height)
    for face, words in (
        (canvas.large, clock_text(clock[0])),
        (canvas.body, say("Paused") * clock[2]),
    ):
        if words:
            canvas.text(face, middle - face.width(words) // 2, y, words)
        y += face.height


def draw_envelope(canvas: Canvas, top: int, bottom: int) -> None:
    """Dense ink where a secret was, or will be, so that no ghost of it can be read."""
    tile = canvas.art.height
    for y in range(top, bottom, tile):
        for x in range(0, canvas.width, tile):
            canvas.icon(canvas.art, x, y, icons.ENVELOPE)
    canvas.box(0, bottom, canvas.width, min(tile, canvas.height - bottom), PAPER)
    canvas.box(0, bottom, canvas.width, 1)
