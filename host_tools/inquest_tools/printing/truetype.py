"""Redraws an OpenType font's outlines as TrueType.

fpdf2 embeds Inter's CFF outlines labelled as TrueType. That is not valid PDF, and a reader or a
printer is free to drop the text.
"""

import io
from functools import cache
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

TOLERANCE = 2  # in font units, of which Inter's em has 2816


@cache
def as_truetype(path: Path) -> bytes:
    font = TTFont(io.BytesIO(path.read_bytes()), recalcTimestamp=False)
    outlines = font.getGlyphSet()
    glyphs = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    converted = io.BytesIO()
    font.save(converted)
    return converted.getvalue()
