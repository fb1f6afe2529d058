"""Reads single cards from a pack on flash, so that a pack's size costs no heap.

A .deck file is one line of JSON (`format`, `name`, and for each deck its first card's index and
its count), a four-byte offset for each card and one for the end, then each card as a JSON array.
Offsets count from the end of that first line. A pack is named by its path: under `data/` for the
user's own, inside the slot for a built-in one.
"""

from __future__ import annotations

import json

from inquest.store import documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

USER_PACKS = documents.DATA + "packs/"
FORMAT = 1
MOST = 5000  # cards
LONGEST = 1024  # bytes, for the header or a card
TABS = {"song": 6, "cause": 6, "location": 6, "scene": 6, "event": 2}


class Pack:
    """A missing, damaged or newer pack has no name and no decks."""

    def __init__(self, slot: str, pack: str) -> None:
        self._path = pack if pack.startswith(USER_PACKS) else f"{slot}/{pack}"
        self.name = ""
        self._decks: dict[str, list[int]] = {}
        try:
            with open(self._path, "rb") as file:
                line = file.readline(LONGEST)
            header = json.loads(line)
            spans = header["decks"].values()
            sound = all(type(at) is int and 0 <= at <= MOST for a, b in spans for at in (a, b))
            if sound and header["format"] == FORMAT:
                self.name, self._decks, self._base = header["name"] + "", header["decks"], len(line)
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            pass

    def count(self, deck: str) -> int:
        return self._decks[deck][1] if deck in self._decks else 0

    def cards(self, deck: str, indexes: list[int]) -> list[str]:
        """Each as one string, with tabs between its parts. A damaged card is left out."""
        if not indexes:
            return []
        with open(self._path, "rb") as file:
            cards = [self._card(file, self._decks[deck][0] + index) for index in indexes]
        return [card for card in cards if card and card.count("\t") == TABS.get(deck, 0)]

    def _card(self, file: Any, index: int) -> str:
        try:
            file.seek(self._base + 4 * index)
            start = int.from_bytes(file.read(4), "big")
            size = int.from_bytes(file.read(4), "big") - start
            file.seek(self._base + start)
            parts = json.loads(file.read(min(max(size, 0), LONGEST)))
            return "\t".join(parts) if isinstance(parts, list) and parts[:1] != [""] else ""
        except (OSError, ValueError, TypeError, OverflowError):
            return ""


def installed(slot: str) -> list[str]:
    built_in = ["packs/" + name for name in documents.listing(slot + "/packs")]
    own = [USER_PACKS + name for name in documents.listing(USER_PACKS)]
    return [pack for pack in built_in + own if pack.endswith(".deck") and Pack(slot, pack).name]
