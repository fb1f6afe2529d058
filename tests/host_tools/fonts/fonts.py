"""A font of plain bars, to stand in for one that is too large to fetch in a test."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def font_of(characters):
    names = {ord(each): f"u{ord(each):X}" for each in characters}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for number, name in enumerate(names.values()):
        pen, top = TTGlyphPen(None), 200 + 130 * (number % 5)
        pen.moveTo((100, 0))
        for corner in ((100, top), (600, top), (600, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (700, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
