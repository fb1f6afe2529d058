"""What the device's type can show, asked of the very fonts it draws with."""

import functools
import unicodedata
import zlib
from pathlib import Path

from inquest.render import font
from inquest.render.font_file import FontFile
from inquest.render.wide_font import SIZES, is_mark, is_square
from inquest.store import glyphs
from inquest_tools import resources
from inquest_tools.text.terminal import is_control

OWN_GLYPHS = resources.FIRMWARE / "render" / "fonts" / glyphs.IN_THE_SLOT


@functools.cache
def _small() -> font.Font:
    return face(resources.FIRMWARE / "render" / "fonts" / "small.fnt")


def face(path: Path) -> font.Font:
    return font.Font(
        FontFile(str(path), lambda packed, _: zlib.decompress(packed, -zlib.MAX_WBITS))
    )


def rare_characters(text: str) -> list[str]:
    """Each character that the faces lack, once, in order. A control character is not one."""
    characters = [each for each in dict.fromkeys(text) if not is_control(each)]
    return [each for each in characters if not _small().has(ord(each))]


def missing_characters(text: str) -> list[str]:
    """Each character that the device would draw as an empty box, unless its glyph is brought."""
    rare = {each for each in rare_characters(text) if not is_mark(ord(each))}
    return [each for each in dict.fromkeys(text) if each in rare or is_control(each)]


def name_character(character: str) -> str:
    name = unicodedata.name(character, "no name").lower()
    shown = f"'{character}' " if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X}, {name})"


def text_width(text: str) -> int:
    rare = rare_characters(text)
    plain = text.translate(dict.fromkeys(map(ord, rare)))
    return _small().width(plain) + sum(text.count(each) * _rare_width(each) for each in rare)


def _rare_width(character: str) -> int:
    """Without a font to ask, a letter counts as a Georgian one of average width."""
    if is_mark(ord(character)):
        return 0
    return SIZES[0] if is_square(ord(character)) else 10
