"""Draws the hourglass, its sand and its reading."""

from __future__ import annotations

from inquest.render.canvas import PAPER
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.ui.screen import Clock

WIDTH = 68
_BULB = 42  # rows in each half


def clock_text(seconds: int) -> str:
    return "%d:%02d" % divmod(seconds, 60)


def draw(canvas: Canvas, x: int, y: int, clock: Clock, was: Clock | None = None) -> None:
    """Given the reading that `was` drawn there, it draws only what has changed."""
    middle = x + WIDTH // 2
    y = _draw_glass(canvas, middle, y, clock, was)
    if was:
        canvas.erase(x - 4, y, WIDTH + 8, canvas.large.height)
    reading, paused = clock_text(clock[0]), say("Paused") if clock[2] else ""
    for face, words in ((canvas.large, reading), (canvas.body, paused)):
        canvas.text(face, middle - face.width(words) // 2, y, words)
        y += face.height


def _draw_glass(canvas: Canvas, middle: int, y: int, clock: Clock, was: Clock | None) -> int:
    """Returns where it ends. Over a reading that `was` drawn, only the fallen sand is moved."""
    left, _, paused = clock
    waist = y + 4 + _BULB
    above, before = _sand(clock), _sand(was or clock)
    below = (_BULB - 8 - above) * 3 // 4
    if was:
        for row in range(above, before):
            sand = _half(row) - 3
            canvas.box(middle - sand, waist - 1 - row, 2 * sand, 1, PAPER)
    else:
        for row in range(_BULB):  # counted from the waist
            half = _half(row)
            for line in (waist - 1 - row, waist + row):
                canvas.box(middle - half - 1, line, 2, 1)
                canvas.box(middle + half - 1, line, 2, 1)
            if row < above:
                canvas.box(middle - half + 3, waist - 1 - row, 2 * half - 6, 1)
            if left and not paused and row % 4 < 2:
                canvas.box(middle - 1, waist + row, 2, 1)
        for line in (y, waist + _BULB):
            canvas.box(middle - 30, line, 60, 4)
    if below and (above != before or not was):
        for row in range(_BULB - below - 5, _BULB):
            sand = min(_half(row) - 3, (row - _BULB + below + 6) * 3)
            canvas.box(middle - sand, waist + row, 2 * sand, 1)
    return waist + _BULB + 8


def _sand(clock: Clock) -> int:
    """How many rows of sand are still to fall."""
    return (clock[0] * (_BULB - 8) + clock[1] - 1) // clock[1]


def _half(row: int) -> int:
    rise = min(row, 28)
    return 3 + rise * (56 - rise) // 36
