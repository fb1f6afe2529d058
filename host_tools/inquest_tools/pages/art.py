"""The firmware's art as SVG symbols, from the same outlines as the device's bitmaps."""

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from inquest_tools import resources
from inquest_tools.fonts.art import ART


def art_symbols() -> str:
    """A hidden sheet. Each is called `art-N`, after its slot in inquest/ui/icons.py."""
    font = TTFont(resources.FONTS / "Icons.ttf")
    glyphs, side, top = font.getGlyphSet(), font["head"].unitsPerEm, font["hhea"].ascent
    symbols = []
    for slot, name in ART.items():
        pen = SVGPathPen(glyphs, lambda number: f"{number:g}")
        glyphs[name].draw(TransformPen(pen, (1, 0, 0, -1, 0, top)))  # A font's y runs upwards.
        path = f'<path d="{pen.getCommands()}"/>'
        symbols.append(f'<symbol id="art-{slot}" viewBox="0 0 {side} {side}">{path}</symbol>')
    return f"<svg hidden>{''.join(symbols)}</svg>"
