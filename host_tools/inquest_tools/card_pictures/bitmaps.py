"""Turns outlines into one-bit pictures, and writes the file that inquest.store.pictures reads."""

import zlib
from collections.abc import Mapping

from fontTools.pens.freetypePen import FreeTypePen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageChops

from inquest.store import picture_format as layout
from inquest_tools.card_pictures import SIDE, catalogue

_HALF = 128


def coverage(name: str, side: int) -> Image.Image:
    """How much of each pixel the outline covers, from 0 to 255."""
    picture, scale = catalogue()[name], side / SIDE
    whole = Image.new("L", (side, side))
    for path in picture.paths:
        pen = FreeTypePen(None)
        parse_path(path, pen)
        drawn = pen.image(
            side, side, (scale, 0, 0, -scale, 0, side), evenOdd=picture.fill_rule == "evenodd"
        )
        whole = ImageChops.lighter(whole, drawn.getchannel("A"))
    return whole


def in_ink(covered: Image.Image) -> Image.Image:
    """Black on white, wherever half of a pixel or more is covered."""
    return covered.point(lambda value: 255 * (value < _HALF)).convert("1")


def card_file(names: Mapping[str, str], side: int) -> bytes:
    """`names` gives the picture for each key."""
    drawn = {name: in_ink(coverage(name, side)) for name in set(names.values())}
    return packed({key: drawn[name] for key, name in names.items()})


def deflated(bits: bytes) -> bytes:
    return zlib.compress(bits, 9, -layout.WINDOW_BITS)


def packed(bitmaps: Mapping[str, Image.Image]) -> bytes:
    """A bitmap that several keys share is stored once."""
    entries = {layout.checksum(key): bitmap for key, bitmap in bitmaps.items()}
    start = layout.HEADER + layout.ENTRY * len(entries)
    index, records, places = bytearray(), bytearray(), dict[int, int]()
    for checksum, bitmap in sorted(entries.items()):
        if id(bitmap) not in places:
            places[id(bitmap)] = start + len(records)
            squeezed = deflated(bitmap.tobytes())
            records += b"".join(each.to_bytes(2) for each in (*bitmap.size, len(squeezed)))
            records += squeezed
        index += checksum + places[id(bitmap)].to_bytes(3)
    return bytes((layout.FORMAT,)) + len(entries).to_bytes(2) + index + records
