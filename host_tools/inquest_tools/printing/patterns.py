"""The line patterns that tell decks apart without colour.

Each one gives strokes that cover `length` by 1; the caller scales and clips them.
"""

import math
from collections.abc import Callable

from inquest_tools.printing.geometry import Box, Point
from inquest_tools.printing.pen import Colour, Pen

Strokes = list[list[Point]]
Pattern = Callable[[float], Strokes]


def fill(pen: Pen, pattern: Pattern, box: Box, colour: Colour) -> None:
    """A tinted, patterned band between two rules."""
    scale = box.height
    weight = min(scale, 10) * (0.15 if pattern is dots else 0.045)
    pen.rectangle(box, colour.tint(0.1))
    with pen.clipped(box):
        for stroke in pattern(box.width / scale):
            points = [(box.x + x * scale, box.y + y * scale) for x, y in stroke]
            pen.line(points, colour.tint(0.8), weight)
    for y in (box.y, box.bottom):
        pen.line([(box.x, y), (box.right, y)], colour, 0.35)


def _steps(length: float, step: float) -> list[float]:
    """Evenly spaced places, symmetric about the middle, running past both ends."""
    reach = math.ceil((length / 2 + 1) / step)
    return [length / 2 + step * n for n in range(-reach, reach + 1)]


def slants(length: float) -> Strokes:
    return [[(x - 0.5, 1), (x + 0.5, 0)] for x in _steps(length, 0.3)]


def lattice(length: float) -> Strokes:
    return [[(x - lean, 1), (x + lean, 0)] for x in _steps(length, 0.5) for lean in (-0.5, 0.5)]


def bars(length: float) -> Strokes:
    return [[(x, 0), (x, 1)] for x in _steps(length, 0.22)]


def stave(length: float) -> Strokes:
    return [[(0, y), (length, y)] for y in (0.25, 0.5, 0.75)]


def dots(length: float) -> Strokes:
    return [
        [(x + shift, y), (x + shift + 0.002, y)]
        for y, shift in ((0.22, 0), (0.5, 0.17), (0.78, 0))
        for x in _steps(length, 0.34)
    ]


def waves(length: float) -> Strokes:
    return [
        [(x, y + 0.08 * math.sin((x - length / 2) * 9)) for x in _steps(length, 0.07)]
        for y in (0.23, 0.5, 0.77)
    ]


def chevrons(length: float) -> Strokes:
    """They point at the middle from both ends."""
    return [
        [(x - tip, 0), (x + tip, 0.5), (x - tip, 1)]
        for x in _steps(length, 0.27)
        for tip in [math.copysign(0.2, length / 2 - x)]
    ]


def bricks(length: float) -> Strokes:
    courses: Strokes = [[(0, y), (length, y)] for y in (1 / 3, 2 / 3)]
    return courses + [
        [(x + row % 2 * 0.35, row / 3), (x + row % 2 * 0.35, (row + 1) / 3)]
        for row in range(3)
        for x in _steps(length, 0.7)
    ]


def zigzag(length: float) -> Strokes:
    return [
        [(x, y + n % 2 * 0.36) for n, x in enumerate(_steps(length, 0.25))] for y in (0.14, 0.5)
    ]
