"""Draws characters as the device's glyphs, and writes the file that inquest.store.glyphs reads."""

import itertools
from collections.abc import Iterable, Mapping

from inquest.render.wide_font import SIZES, is_mark, is_square
from inquest.store import glyphs
from inquest_tools.fonts import lettering, scripts, sources
from inquest_tools.fonts.typefaces import Typeface, is_named, typeface_for

Records = dict[int, bytes]  # by code point

_ROOM = {16: (13, 3), 24: (23, 6)}  # the rows over and under the baseline, in the lowest lines


def glyph_files(text: str) -> dict[str, bytes]:
    """What a language's extra needs for the text. Chinese has its commonest characters too."""
    wanted = lettering.missing_characters(text)
    if not wanted:
        return {}
    region = scripts.region_of(text)
    is_chinese = region == scripts.MAINLAND and "Hani" in map(scripts.script_of, wanted)
    records = unpacked(sources.CHINESE_GLYPHS.read_bytes()) if is_chinese else {}
    records |= drawn(
        [each for each in wanted if ord(each) not in records or is_named(each)], region
    )
    return {glyphs.IN_AN_EXTRA: packed(records)} if records else {}


def drawn(characters: Iterable[str], region: str = scripts.MAINLAND) -> Records:
    """Leaves out any that no font has."""
    return {
        ord(character): b"".join(_glyph(typeface, character, region, size) for size in SIZES)
        for character in characters
        if (typeface := typeface_for(character, region))
    }


def packed(records: Mapping[int, bytes]) -> bytes:
    codes = sorted(records, key=lambda code: (code % glyphs.BUCKETS, code))
    counts = [0] * glyphs.BUCKETS
    for code in codes:
        counts[code % glyphs.BUCKETS] += 1
    firsts = itertools.accumulate(counts, initial=0)
    start = glyphs.ENTRIES + glyphs.ENTRY * len(codes)
    places = itertools.accumulate((len(records[code]) for code in codes), initial=start)
    return b"".join(
        [
            bytes([glyphs.FORMAT]),
            *(first.to_bytes(2) for first in firsts),
            *(code.to_bytes(3) + at.to_bytes(3) for code, at in zip(codes, places, strict=False)),
            *(records[code] for code in codes),
        ]
    )


def unpacked(content: bytes) -> Records:
    if content[:1] != bytes([glyphs.FORMAT]):
        return {}
    count = int.from_bytes(content[glyphs.ENTRIES - 2 : glyphs.ENTRIES])
    entries = range(glyphs.ENTRIES, glyphs.ENTRIES + glyphs.ENTRY * count, glyphs.ENTRY)
    places = [int.from_bytes(content[at + 3 : at + 6]) for at in entries] + [len(content)]
    return {
        int.from_bytes(content[at : at + 3]): content[start:end]
        for at, (start, end) in zip(entries, itertools.pairwise(places), strict=True)
        if 0 < end - start <= glyphs.LONGEST
    }


def _glyph(typeface: Typeface, character: str, region: str, size: int) -> bytes:
    square = is_square(ord(character))
    # At 16 by 16 the hinter leaves a Chinese character 14 rows, and its strokes run together.
    glyph = typeface.rendered(character, region, size, size + (square and size == 16))
    bitmap, rise = glyph.bitmap, glyph.bitmap_top
    bits, pitch = bytes(bitmap.buffer), bitmap.pitch
    rows = [int.from_bytes(bits[y * pitch : (y + 1) * pitch]) for y in range(bitmap.rows)]
    inked = [y for y, row in enumerate(rows) if row]
    if not inked:
        return bytes((size if square else size // 3, glyphs.BASELINE, 0))
    rows, rise = rows[inked[0] : inked[-1] + 1], rise - inked[0]
    right = min((row & -row).bit_length() - 1 for row in rows if row)
    left = max(row.bit_length() for row in rows)
    rows, ink = [row >> right for row in rows], left - right
    if square:
        width = size
        before = max(0, min(glyph.bitmap_left + 8 * pitch - left, size - ink))
    else:  # Spaced by its ink, as the Latin letters are.
        width, before = min(ink + (0 if is_mark(ord(character)) else 2), glyphs.WIDEST), 0
    rows, rise = _within_line(rows, rise, square, *_ROOM[size])
    stride = (width + 7) // 8
    paper = (1 << 8 * stride) - 1
    lines = ((paper ^ (row << 8 * stride >> before + ink)).to_bytes(stride) for row in rows)
    return bytes((width, glyphs.BASELINE + rise, len(rows))) + b"".join(lines)


def _within_line(
    rows: list[int], rise: int, square: bool, over: int, under: int
) -> tuple[list[int], int]:
    """A glyph that is too tall gives up repeated rows. A square one leaves a row between lines."""
    while len(rows) > over + under - square:
        repeats = [y for y in range(1, len(rows)) if rows[y] == rows[y - 1]]
        del rows[repeats[len(repeats) // 2] if repeats else len(rows) - 1]
    return rows, max(min(rise - (square and over < 16), over - square), len(rows) - under)
