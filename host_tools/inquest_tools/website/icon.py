"""Draws the site's icon: a lens with a drop of blood under it."""

import io

from PIL import Image, ImageDraw

SHELL, PAPER, RED = "#2b2a31", "#e9e7df", "#b93a32"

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
    pen.circle(points(45, 48.5), 7.5 * _UNIT, RED)
    pen.polygon(points(45, 33, 38.45, 44.85, 51.55, 44.85), RED)
    png = io.BytesIO()
    picture.resize((side, side), Image.Resampling.BOX).quantize(32).save(png, "PNG", optimize=True)
    return png.getvalue()
