"""Turns the outline fonts in fonts/ into the device's bitmap fonts: `make fonts`."""

import string
from collections.abc import Mapping
from itertools import accumulate

import freetype
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageOps

from inquest.render import art, font_file
from inquest.ui import icons
from inquest_tools import resources
from inquest_tools.card_pictures.bitmaps import deflated
from inquest_tools.fonts.art import art_file

FONTS = resources.FIRMWARE / "render" / "fonts"
MONO = freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO

# Name: outline, pixel size, line height, ascent, gap between letters.
FACES = {
    "small": ("Inter-Regular.otf", 12, 14, 11, 1),
    "small_bold": ("Inter-Bold.otf", 12, 14, 11, 1),
    "medium": ("Inter-Regular.otf", 14, 16, 13, 1),
    "medium_bold": ("Inter-Bold.otf", 14, 16, 13, 1),
    "body": ("Inter-Regular.otf", 16, 19, 15, 2),
    "body_bold": ("Inter-Bold.otf", 16, 19, 15, 1),
    "large_regular": ("Inter-Regular.otf", 24, 29, 23, 2),
    "large": ("Inter-Bold.otf", 24, 29, 23, 2),
}
REST = {"Inter-Regular.otf": "Inter-Rest-Regular.ttf", "Inter-Bold.otf": "Inter-Rest-Bold.ttf"}
SPACES = {" ": 3, "\N{NO-BREAK SPACE}": 3, "\N{NARROW NO-BREAK SPACE}": 5}  # so many to an em
# The display faces. Name: pixel size, line height, ascent, and the code point that they stop at.
DISPLAY = {
    "poster": (54, 62, 48, 0x7F),
    "headline": (34, 41, 32, 0x180),
    "heading": (25, 29, 23, 0x180),
    "title": (20, 24, 19, 0x180),
}
DISPLAY_OUTLINES = ("Playfair-Black.woff", "Playfair-Rest-Black.woff")
_ALSO_IN_DISPLAY = "¡íéÉ’‘“”„–…"  # for a yes in any language, and for punctuation
_HAIRLINE = 72  # A pixel covered by this much of 255 is ink, so that thin strokes hold.
KEYS = {
    icons.MARKER: "##....... ####..... ######... ########. ######### "
    "########. ######... ####..... ##.......",
    icons.UP_DOWN: "...#... ..###.. .#####. ####### ....... ....... "
    "####### .#####. ..###.. ...#...",
    icons.OK: ".###############. ################# ###...###.##.#### ##.###.##.#.##### "
    "##.###.##..###### ##.###.##..###### ##.###.##.#.##### ###...###.##.#### "
    "################# .###############.",
    icons.BACK: "...#....... ..##....... .########.. ##########. .###....### ..##.....## "
    "...#.....## ........### ....######. ....#####..",
    icons.SAND: "######### .#.....#. .#######. ..#####.. ...###... ....#.... "
    "...#.#... ..#...#.. .#..#..#. .#.###.#. #########",
    icons.UP: "......... ......... ....#.... ...###... ..#####.. .#######. #########",
    icons.LOCK: "..#####.. .##...##. .#.....#. .#.....#. ######### ######### "
    "####.#### ###...### ####.#### ####.#### #########",
    icons.TOKEN: "...#####... .#########. .##..#####. ##..####### ##.######## ########### "
    "########### ########### .#########. .#########. ...#####...",
    icons.MORE: "........... ........... ........... ........... ##..##..##. ##..##..##.",
}


def build() -> dict[str, bytes]:
    fonts = {name: _text_face(*recipe) for name, recipe in FACES.items()}
    fonts["keys"] = _pack({slot: _drawn(rows) for slot, rows in KEYS.items()}, 14, 11)
    return fonts | {name: _display_face(*recipe) for name, recipe in DISPLAY.items()}


def _text_face(outline: str, size: int, height: int, ascent: int, gap: int) -> bytes:
    faces = [freetype.Face(str(resources.FONTS / name)) for name in (outline, REST[outline])]
    for face in faces:
        face.set_pixel_sizes(0, size)
    box = Image.new("1", (size * 2 // 3 + gap, height))
    ImageDraw.Draw(box).rectangle(
        (0, ascent - size * 3 // 4, box.width - gap - 1, ascent - 1), 0, 1
    )
    glyphs = {0: box}
    for start, end in font_file.RANGES:
        for character in map(chr, range(start, end)):
            face = faces[not faces[0].get_char_index(character)]
            if character in SPACES:
                glyphs[font_file.slot_of(ord(character))] = Image.new(
                    "1", (size // SPACES[character], height)
                )
            elif character.isprintable() and face.get_char_index(character):
                face.load_char(character, MONO | freetype.FT_LOAD_FORCE_AUTOHINT)
                if glyph := _cell(face.glyph, height, ascent, gap):
                    glyphs[font_file.slot_of(ord(character))] = glyph
    glyphs[font_file.slot_of(ord("1"))] = ImageOps.expand(
        glyphs[font_file.slot_of(ord("1"))], (1, 0, 1, 0)
    )
    glyphs[font_file.slot_of(ord("\t"))] = _separator(size, height, ascent, gap)
    return _pack(glyphs, height, ascent, font_file.slot_of(font_file.RANGES[-1][1] - 1) + 1)


def _display_face(size: int, height: int, ascent: int, end: int) -> bytes:
    faces = [freetype.Face(str(resources.FONTS / name)) for name in DISPLAY_OUTLINES]
    glyphs = {0: Image.new("1", (size // 4, height))}  # a space, which ASCII's empty slots share
    for character in [*map(chr, range(33, end)), *_ALSO_IN_DISPLAY]:
        face = faces[not faces[0].get_char_index(character)]
        if not (character.isprintable() and face.get_char_index(character)):
            continue
        face.set_pixel_sizes(0, size)
        index = face.get_char_index(character)
        if character in string.digits:  # The usual ones hang from the line: 11 looks like two i's.
            index = _lining_figure(character)
        face.load_glyph(index, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_LIGHT)
        slot, bitmap = face.glyph, face.glyph.bitmap
        ink = Image.frombytes("L", (bitmap.pitch, bitmap.rows), bytes(bitmap.buffer))
        left = max(0, slot.bitmap_left)
        cell = Image.new("1", (max(round(slot.advance.x / 64), left + bitmap.width), height))
        top = max(0, ascent - slot.bitmap_top)
        cell.paste(ink.point(lambda value: 255 * (value >= _HAIRLINE)).convert("1"), (left, top))
        glyphs[font_file.slot_of(ord(character))] = cell
    glyphs[font_file.slot_of(ord("\N{NO-BREAK SPACE}"))] = glyphs[0]
    glyphs[font_file.slot_of(ord("\t"))] = _separator(size, height, ascent, 0)
    return _pack(glyphs, height, ascent)


def _lining_figure(digit: str) -> int:
    outlines = TTFont(resources.FONTS / DISPLAY_OUTLINES[0])
    return int(outlines.getGlyphID(outlines.getBestCmap()[ord(digit)] + ".lf"))


def _separator(size: int, height: int, ascent: int, gap: int) -> Image.Image:
    """What a tab is drawn as: a dot between two items of a list."""
    side, air = size // 8 + 1, size // 3 + 1
    cell = Image.new("1", (2 * air + side - gap, height))
    x, y = air - gap, ascent - size * 5 // 12
    cell.paste(1, (x, y, x + side, y + side))
    return cell


def _ink(glyph: freetype.GlyphSlot) -> Image.Image:
    bitmap = glyph.bitmap
    return Image.frombytes("1", (bitmap.pitch * 8, bitmap.rows), bytes(bitmap.buffer))


def _cell(glyph: freetype.GlyphSlot, height: int, ascent: int, gap: int) -> Image.Image | None:
    """Spaces a letter by its ink: at these sizes the outline's own spacing rounds unevenly."""
    ink = _ink(glyph)
    bounds = ink.getbbox()
    if not bounds:
        return None
    ink = ink.crop(bounds)
    rows = [ink.crop((0, y, ink.width, y + 1)) for y in range(ink.height)]
    top = ascent - glyph.bitmap_top + bounds[1]
    while top < 0 or top + len(rows) > height:
        # A tall accented capital gives up a repeated row of its body, never its accent.
        repeats = [y for y in range(1, len(rows)) if rows[y].tobytes() == rows[y - 1].tobytes()]
        del rows[repeats[len(repeats) * 2 // 3] if repeats else len(rows) * 2 // 3]
        top += top < 0
    cell = Image.new("1", (ink.width + gap, height))
    for y, row in enumerate(rows):
        cell.paste(row, (0, top + y))
    return cell


def _drawn(picture: str) -> Image.Image:
    rows = picture.split()
    cell = Image.new("1", (len(rows[0]), 14))
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            cell.putpixel((x, 2 + y - (len(rows) > 10)), dot == "#")
    return cell


def _pack(glyphs: Mapping[int, Image.Image], height: int, ascent: int, count: int = 0) -> bytes:
    """As inquest.render.font_file reads it. An empty slot of ASCII shares the first glyph."""
    count = count or max(glyphs) + 1
    chunks = [b""]
    stored: dict[bytes, int] = {}  # Alphabets share many letters.
    places = {}
    for slot, glyph in sorted(glyphs.items()):
        record = _record(glyph)
        if record not in stored:
            if len(chunks[-1] + record) > font_file.CHUNK:
                chunks.append(b"")
            stored[record] = (len(chunks) - 1) * font_file.CHUNK + len(chunks[-1])
            chunks[-1] += record
        places[slot] = (glyph.width, stored[record])
    first = places[min(places)]
    table = [places.get(slot, first if slot < font_file.ASCII else (0, 0)) for slot in range(count)]
    packed = [deflated(chunk) for chunk in chunks]
    start = font_file.HEADER + 3 * count + 2 * (len(packed) + 1)
    numbers = [*(place for _, place in table), *accumulate(map(len, packed), initial=start)]
    head = bytes((height, ascent)) + count.to_bytes(2) + bytes(width for width, _ in table)
    return b"".join([head, *(number.to_bytes(2) for number in numbers), *packed])


def _record(glyph: Image.Image) -> bytes:
    _, top, right, bottom = glyph.getbbox() or (0, 0, 1, 1)
    ink = glyph.crop((0, top, right, bottom)).convert("L").point(lambda value: 0 if value else 255)
    return bytes((top, right, bottom - top)) + ink.convert("1").tobytes()


if __name__ == "__main__":
    FONTS.mkdir(exist_ok=True)
    for font_name, content in build().items():
        (FONTS / f"{font_name}.fnt").write_bytes(content)
    (FONTS / art.FILE).write_bytes(art_file())
