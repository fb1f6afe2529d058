"""The layout of a file of one-bit pictures, which the host writes and the device reads.

It is its format in a byte and a two-byte count; that many entries, sorted; then the records. An
entry is the checksum of a name, and its record's offset in three bytes. A record is a width, a
height and a length, two bytes each, then that many bytes: a MONO_HLSB bitmap, 0 for ink, deflated.
"""

import binascii

FORMAT = 1
HEADER = 3
ENTRY = 7
WINDOW_BITS = 10
EXTRA = "card-pictures"  # It holds a file for each size, named by the pictures' side.
CARRIED = "data/pictures/"  # those that came with a pack: the side, a dash and the pack's name


def checksum(name: str) -> bytes:
    return int(binascii.crc32(name.encode())).to_bytes(4, "big")


def in_language(language: str, card: str) -> str:
    """The name of a card whose text means another thing in another language."""
    return language + "\t" + card
