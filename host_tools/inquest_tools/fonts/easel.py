"""A sheet to compose one-bit art on. It is drawn large and shrunk, so that curves come out even."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageOps

from inquest_tools.card_pictures.bitmaps import coverage, in_ink

INK, PAPER = 255, 0  # how much of a pixel is covered
_FINER = 4

Point = tuple[float, float]


class Easel:
    def __init__(self, width: int, height: int, ground: int = PAPER) -> None:
        self.width, self.height = width, height
        self._sheet = Image.new("L", (width * _FINER, height * _FINER), ground)
        self._draw = ImageDraw.Draw(self._sheet)

    def polygon(self, points: Iterable[Point], colour: int) -> None:
        self._draw.polygon([(x * _FINER, y * _FINER) for x, y in points], colour)

    def box(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        corners = (x * _FINER, y * _FINER, (x + width) * _FINER - 1, (y + height) * _FINER - 1)
        self._draw.rectangle(corners, colour)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        left, top, across = (x - radius) * _FINER, (y - radius) * _FINER, 2 * radius * _FINER - 1
        self._draw.ellipse((left, top, left + across, top + across), colour)

    def star(self, x: float, y: float, outer: float, inner: float, colour: int) -> None:
        """With four points."""
        radii = [outer, inner] * 4
        self.polygon([towards(x, y, radius, at / 8) for at, radius in enumerate(radii)], colour)

    def outline(
        self, name: str, x: float, foot: float, side: float, colour: int, mirrored: bool = False
    ) -> None:
        """One of the card pictures, with its middle at x, standing on `foot`."""
        mask = coverage(name, round(side * _FINER))
        corner = round((x - side / 2) * _FINER), round((foot - side) * _FINER)
        self._sheet.paste(colour, corner, ImageOps.mirror(mask) if mirrored else mask)

    def finished(self) -> Image.Image:
        return in_ink(self._sheet.reduce(_FINER))


def towards(x: float, y: float, distance: float, turn: float) -> Point:
    """`turn` is a share of the full circle."""
    return x + distance * math.cos(math.tau * turn), y + distance * math.sin(math.tau * turn)
