"""Writes a pack as a .deck file, from which the device reads any one card with two seeks.

The file is a line of JSON that gives each deck's first card and count, then a table of 4-byte
big-endian offsets (one for each card and one for the end, counted from the table's start), then
the cards as JSON arrays.
"""

import json
import struct
from itertools import accumulate

from inquest_tools.packs.pack import Pack

FORMAT = 1


def compile_pack(pack: Pack) -> bytes:
    cards: list[bytes] = []
    spans = {}
    for deck, deck_cards in pack.decks.items():
        spans[deck] = [len(cards), len(deck_cards)]
        cards += map(_compact, deck_cards)
    table = struct.Struct(f">{len(cards) + 1}I")
    offsets = table.pack(*accumulate(map(len, cards), initial=table.size))
    header = _compact({"format": FORMAT, "name": pack.name, "decks": spans})
    return b"".join([header, b"\n", offsets, *cards])


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
