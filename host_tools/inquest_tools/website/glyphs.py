"""The glyphs of Chinese, Japanese and Korean, in blocks that web/player/glyphs.js fetches."""

import functools
import unicodedata
from collections.abc import Callable

from inquest.store import glyphs
from inquest.store.extras import EXTRAS
from inquest_tools.errors import UserError
from inquest_tools.fonts import bitmaps, scripts, sources
from inquest_tools.fonts.typefaces import is_named, opened
from inquest_tools.text.terminal import warn
from inquest_tools.website.archive import archive

# A block is the 256 code points that share all but their last byte. These hold kana and bopomofo,
# the unified Chinese characters, and hangul.
BLOCKS = tuple(f"{block:x}" for block in (0x30, 0x31, *range(0x4E, 0xA0), *range(0xAC, 0xD8)))


def glyph_jobs() -> dict[str, Callable[[], bytes]]:
    """What draws each block, by its path in the site."""
    is_wanted: Callable[[str], bool] = _is_writing
    try:
        opened(sources.NOTO_CJK)
    except UserError as why:
        warn("the site", f"it will take no names in Korean or rarer Chinese, since {why}")
        is_wanted = _is_shipped
    return {f"glyphs/{block}.bin": functools.partial(_block, block, is_wanted) for block in BLOCKS}


def _block(block: str, is_wanted: Callable[[str], bool]) -> bytes:
    first = int(block, 16) << 8
    content = bitmaps.packed(bitmaps.drawn(filter(is_wanted, map(chr, range(first, first + 256)))))
    return archive({f"/flash/{EXTRAS}glyphs-{block}/{glyphs.IN_AN_EXTRA}": content})


def _is_shipped(character: str) -> bool:
    return _is_writing(character) and (
        opened(sources.CHINESE).has(character) or is_named(character)
    )


def _is_writing(character: str) -> bool:
    is_letter = unicodedata.category(character)[0] in "LNP"
    return is_letter and scripts.script_of(character) in scripts.EAST_ASIAN
