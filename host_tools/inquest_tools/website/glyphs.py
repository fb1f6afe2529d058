"""The glyphs of Chinese, Japanese and Korean, in blocks that web/player/glyphs.js fetches."""

import functools
import unicodedata
from collections.abc import Callable

from inquest.store import glyphs
from inquest.store.extras import EXTRAS
from inquest_tools.errors import UserError
from inquest_tools.fonts import bitmaps, scripts
from inquest_tools.fonts.typefaces import typeface_for
from inquest_tools.text.terminal import warn
from inquest_tools.website.archive import archive

# A block is the 256 code points that share all but their last byte. These hold kana and bopomofo,
# the unified Chinese characters, and hangul.
BLOCKS = tuple(f"{block:x}" for block in (0x30, 0x31, *range(0x4E, 0xA0), *range(0xAC, 0xD8)))


def glyph_jobs() -> dict[str, Callable[[], bytes]]:
    """What draws each block, by its path in the site. Nothing if the font is out of reach."""
    try:
        typeface_for("あ")
    except UserError as why:
        warn("the site", f"it will take no names typed in Chinese, Japanese or Korean, since {why}")
        return {}
    return {f"glyphs/{block}.bin": functools.partial(_block, block) for block in BLOCKS}


def _block(block: str) -> bytes:
    first = int(block, 16) << 8
    characters = [each for each in map(chr, range(first, first + 256)) if _is_writing(each)]
    content = bitmaps.packed(bitmaps.drawn(characters))
    return archive({f"/flash/{EXTRAS}glyphs-{block}/{glyphs.IN_AN_EXTRA}": content})


def _is_writing(character: str) -> bool:
    is_letter = unicodedata.category(character)[0] in "LNP"
    return is_letter and scripts.script_of(character) in scripts.EAST_ASIAN
