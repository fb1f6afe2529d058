"""Card packs: each is read from flash once, and kept.

A .deck file is a header, a four-byte offset for each card and one for the end, then the cards.
The header is one line of JSON: `format`, `name`, an `edition` that changes with the cards, and for
each deck `[first card, count, tabs in a card, mixed in]`. A card is a JSON array. Offsets count
from the end of the header, and whatever follows the last card is not read here. A pack with words
of its own has a catalogue there for each language, and their offsets in the header as `words`.

The header and each card end in a checksum of their own, so a deal checks just what it reads.
Format 1 has no checksums and no edition, and only the first two figures of each deck.

A pack is named by its path: under `data/` for the user's own, inside the slot for a built-in one.
A language's own edition of a built-in pack stands in for it.
"""

from __future__ import annotations

import hashlib
import json
import struct

from inquest import words
from inquest.store import documents
from inquest.store.extras import EXTRAS
from inquest.store.settings import STANDARD_PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

USER_PACKS = documents.DATA + "packs/"
FORMAT = 2
MOST = 5000  # cards
LONGEST = 1024  # bytes, for the header or a card
CHECKSUM = 4  # bytes
TABS = {"song": 6, "cause": 6, "location": 6, "scene": 6, "event": 2}  # format 1 does not say

_opened: dict[str, Pack] = {}  # by path. Only a deploy changes a pack, and the board then restarts.


def checksum(piece: bytes) -> bytes:
    return bytes(hashlib.sha256(piece).digest()[:CHECKSUM])


class Pack:
    """A missing, damaged or newer pack has no name and no decks."""

    def __init__(self, slot: str, pack: str, language: str = "") -> None:
        self.path = _path(slot, pack, language or words.language)
        self._words: object = None
        self._content = b""
        self._cards: dict[int, str] = {}
        self.name = self.edition = ""
        self.decks: dict[str, list[int]] = {}
        try:
            with self._open() as file:
                self._read_header(file)
            if self.path.startswith(EXTRAS):  # While English can still stand in for it.
                self._content = documents.read(self.path)
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            self.name, self.decks = "", {}

    @property
    def built_in(self) -> bool:
        return not self.path.startswith(USER_PACKS)

    @property
    def content(self) -> bytes:
        """The whole file. A pack that is only listed by name is never read this far."""
        if self.name and not self._content:
            self._content = documents.read(self.path)
        return self._content

    def count(self, deck: str) -> int:
        return self.decks[deck][1] if deck in self.decks else 0

    def mixes_in(self, deck: str) -> bool:
        """Whether it has the deck, but too little of it to play alone."""
        return deck in self.decks and bool(self.decks[deck][3])

    def words_start(self, language: str) -> int:
        """Where in the file its own words begin, or 0 if it has none in that language."""
        offset = self._words.get(language) if isinstance(self._words, dict) else None
        return self._base + offset if type(offset) is int and 0 < offset < 1 << 24 else 0

    def card(self, deck: str, index: int) -> str:
        """One string, with tabs between its parts. A damaged card is empty."""
        first, _, tabs, _ = self.decks[deck]
        place = first + index
        if place not in self._cards:
            card = self._decode(place)
            self._cards[place] = card if card.count("\t") == tabs else ""
        return self._cards[place]

    def read(self, deck: str, indexes: Iterable[int]) -> list[str]:
        return [self.card(deck, index) for index in indexes]

    def cards(self, deck: str) -> list[str]:
        """The whole deck, less any damaged card."""
        return [card for card in self.read(deck, range(self.count(deck))) if card]

    def _open(self) -> BinaryIO:
        file: BinaryIO = open(self.path, "rb")
        return file

    def _read_header(self, file: BinaryIO) -> None:
        line = file.readline(LONGEST)
        header = json.loads(line)
        decks = header["decks"]
        self._checked = header["format"] == FORMAT
        if header["format"] == 1:
            decks = {deck: decks[deck] + [TABS.get(deck, 0), 0] for deck in decks}
        elif not self._checked or file.read(CHECKSUM) != checksum(line):
            return
        self._base = file.tell()
        figures = [figure for a, b, c, d in decks.values() for figure in (a, b, c, d)]
        if all(type(figure) is int and 0 <= figure <= MOST for figure in figures):
            self.edition = str(header.get("edition", ""))
            self.name, self.decks = header["name"] + "", decks
            self._words = header.get("words")

    def _decode(self, place: int) -> str:
        try:
            content, offsets = self.content, self._base + 4 * place
            if offsets + 8 > len(content):
                return ""
            start, end = struct.unpack_from(">II", content, offsets)
            piece = content[self._base + start : self._base + min(end, start + LONGEST)]
            if self._checked:
                piece, stored = piece[:-CHECKSUM], piece[-CHECKSUM:]
                if checksum(piece) != stored:
                    return ""
            parts = json.loads(piece)
            return "\t".join(parts) if isinstance(parts, list) and parts[:1] != [""] else ""
        except (OSError, ValueError, TypeError, OverflowError):
            return ""


class Selection:
    """The packs that are ticked, given as their paths with tabs between them."""

    def __init__(self, slot: str, ticked: str, language: str = "") -> None:
        self.standard = opened(slot, STANDARD_PACK, language)
        self.packs = [opened(slot, path, language) for path in ticked.split("\t")]

    def main(self, deck: str) -> list[Pack]:
        """The packs whose decks are shuffled together to make this one."""
        whole = [pack for pack in self.packs if pack.count(deck) and not pack.mixes_in(deck)]
        return whole or [self.standard]

    def mixed_in(self, deck: str) -> list[Pack]:
        return [pack for pack in self.packs if pack.mixes_in(deck)]

    def sources(self, deck: str) -> list[Pack]:
        return self.main(deck) + self.mixed_in(deck)


def opened(slot: str, pack: str, language: str = "") -> Pack:
    """The one copy of this pack. One that is missing is looked for again the next time."""
    path = _path(slot, pack, language or words.language)
    found = _opened.get(path) or Pack(slot, pack, language)
    if found.name:
        _opened[path] = found
    elif path.startswith(EXTRAS):  # A language's cards that cannot be read give way to English.
        return opened(slot, pack, words.ENGLISH)
    return found


def _path(slot: str, pack: str, language: str) -> str:
    if pack.startswith(USER_PACKS):
        return pack
    translated = f"{EXTRAS}{language}/{pack.split('/')[-1]}"
    if language != words.ENGLISH and documents.exists(translated):
        return translated
    return f"{slot}/{pack}"


def installed(slot: str) -> list[str]:
    built_in = ["packs/" + name for name in documents.listing(slot + "/packs")]
    own = [USER_PACKS + name for name in documents.listing(USER_PACKS)]
    return [pack for pack in built_in + own if pack.endswith(".deck") and opened(slot, pack).name]
