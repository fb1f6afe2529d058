"""Reads single cards from a pack on flash, so that a pack's size costs no heap.

A .deck file is one line of JSON (`format`, `name`, and for each deck its first card's index and
its count), a four-byte offset for each card and one for the end, then each card as a JSON array.
Offsets count from the end of that first line. A pack is named by its path: under `data/` for the
user's own, inside the slot for a built-in one.
"""

from __future__ import annotations

import json

from inquest.store import documents

USER_PACKS = documents.DATA + "packs/"
FORMAT = 1


class Pack:
    """A missing, damaged or newer pack has no name and no decks."""

    def __init__(self, slot: str, pack: str) -> None:
        self._path = pack if pack.startswith(USER_PACKS) else f"{slot}/{pack}"
        self.name = ""
        self._decks: dict[str, list[int]] = {}
        try:
            with open(self._path, "rb") as file:
                line = file.readline(1024)
            header = json.loads(line)
            if header["format"] == FORMAT:
                self.name, self._decks, self._base = header["name"], header["decks"], len(line)
        except (OSError, ValueError, KeyError, TypeError):
            pass

    def count(self, deck: str) -> int:
        return self._decks[deck][1] if deck in self._decks else 0

    def cards(self, deck: str, indexes: list[int]) -> list[str]:
        """Each card as one string, with tabs between its heading and its spaces."""
        cards = []
        if indexes:
            with open(self._path, "rb") as file:
                for index in indexes:
                    file.seek(self._base + 4 * (self._decks[deck][0] + index))
                    start = int.from_bytes(file.read(4), "big")
                    end = int.from_bytes(file.read(4), "big")
                    file.seek(self._base + start)
                    cards.append("\t".join(json.loads(file.read(end - start))))
        return cards


def installed(slot: str) -> list[str]:
    built_in = ["packs/" + name for name in documents.listing(slot + "/packs")]
    own = [USER_PACKS + name for name in documents.listing(USER_PACKS)]
    return [pack for pack in built_in + own if pack.endswith(".deck") and Pack(slot, pack).name]
