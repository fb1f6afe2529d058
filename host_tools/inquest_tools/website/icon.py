"""Draws the site's icon: a lens with a keyhole under it."""

import io

from PIL import Image, ImageDraw

SHELL, PAPER, BRASS = "#2b2a31", "#e9e7df", "#ffb63d"

_UNIT = 16  # pixels to a hundredth of the side, before it is reduced


def icon(side: int) -> bytes:
    """A PNG. A launcher may crop it to a circle, so the drawing keeps to the middle."""
    picture = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), SHELL)
    pen = ImageDraw.Draw(picture)

    def points(*hundredths: float) -> list[float]:
        return [each * _UNIT for each in hundredths]

    pen.line(points(58, 58, 73, 73), PAPER, 9 * _UNIT)
    pen.circle(points(73, 73), 4.5 * _UNIT, PAPER)
    pen.circle(points(45, 45), 23 * _UNIT, SHELL, PAPER, 6 * _UNIT)
    pen.circle(points(45, 40), 6.5 * _UNIT, BRASS)
    pen.polygon(points(45, 38, 39.3, 56, 50.7, 56), BRASS)
    png = io.BytesIO()
    picture.resize((side, side), Image.Resampling.BOX).quantize(32).save(png, "PNG", optimize=True)
    return png.getvalue()
