"""Redraws outlines as TrueType: a whole OpenType font, or chosen characters from several.

fpdf2 embeds Inter's CFF outlines labelled as TrueType. That is not valid PDF, and a reader or a
printer is free to drop the text.
"""

import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from inquest.render.wide_font import is_mark
from inquest_tools.fonts.typefaces import Typeface

TOLERANCE = 2  # in font units, of which Inter's em has 2816
_EM = 2048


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


def gathered(name: str, typefaces: Mapping[str, Typeface], region: str) -> bytes:
    """A font of just these characters, each from its own typeface."""
    outlines = {typeface: typeface.font.getGlyphSet() for typeface in set(typefaces.values())}
    names = {ord(character): f"u{ord(character):05X}" for character in typefaces}
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": _EM // 2}
    for character, typeface in typefaces.items():
        code, scale = ord(character), _EM / typeface.font["head"].unitsPerEm
        source = outlines[typeface][typeface.glyph_name(character, region)]
        strokes, pen = DecomposingRecordingPen(outlines[typeface]), TTGlyphPen(None)
        source.draw(strokes)
        curves = Cu2QuPen(pen, TOLERANCE, reverse_direction="glyf" not in typeface.font)
        strokes.replay(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
        glyphs[names[code]] = pen.glyph()
        advances[names[code]] = 0 if is_mark(code) else round(source.width * scale)
    builder = FontBuilder(_EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({key: (advances[key], glyphs[key].xMin) for key in glyphs})
    builder.setupHorizontalHeader(ascent=_EM, descent=-_EM // 4)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    font = io.BytesIO()
    builder.save(font)
    return font.getvalue()
