"""Writes cards as a .deck file, whose layout the firmware's store/packs.py gives."""

import hashlib
import json
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from inquest_sim.lists.protocols import Deck

FORMAT = 2
_CHECKSUM_BYTES = 4


def deck_bytes(
    name: str,
    cards: "Mapping[str, list[list[str]]]",
    decks: "Mapping[str, Deck]",
    words: "Mapping[str, bytes] | None" = None,
) -> bytes:
    """`words` are the pack's own, compiled for each language."""
    pieces: list[bytes] = []
    places = {}
    for deck, own in cards.items():
        is_mixed = len(own) < decks[deck].fewest
        places[deck] = [len(pieces), len(own), len(decks[deck].columns), int(is_mixed)]
        pieces += [_checked(_compact(card)) for card in own]
    offsets = [4 * (len(pieces) + 1)]
    for piece in pieces:
        offsets.append(offsets[-1] + len(piece))
    body = struct.pack(f">{len(offsets)}I", *offsets) + b"".join(pieces)
    header = {"format": FORMAT, "name": name, "edition": _checksum(body).hex(), "decks": places}
    if words:
        starts = {}
        for language, catalogue in words.items():
            starts[language] = len(body)
            body += catalogue
        header["words"] = starts
    return _checked(_compact(header) + b"\n") + body


def _checksum(piece: bytes) -> bytes:
    return hashlib.sha256(piece).digest()[:_CHECKSUM_BYTES]


def _checked(piece: bytes) -> bytes:
    return piece + _checksum(piece)


def _compact(value: object) -> bytes:
    if sys.implementation.name == "micropython":  # which never escapes a letter, and has no option
        return json.dumps(value, separators=(",", ":")).encode()
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
