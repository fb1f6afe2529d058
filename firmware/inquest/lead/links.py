"""Which cards each space of a tile fits.

A pack's links end its .deck file, and are found by card text. All numbers are little-endian:

    keys     four bytes for each tile, then for each card
    places   for each tile, where its row starts after the first key and its size: four bytes each
    rows     for each space, the cards that fit strongly, a 0, those that fit a little, a 0;
             a card is two bytes: its place among the keys, from 1
    footer   MARK; the counts of tiles and of keys, two bytes each; the size of the above, four
"""

from __future__ import annotations

import hashlib
import struct

from inquest.match import SPACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.store.packs import Pack, Selection

    Fits = dict[int, int]  # how well each card on the table fits a space, by the card's place

MARK = b"links 1\n"
FOOTER = "<8sHHI"
A_LITTLE, STRONGLY = 1, 2
_KEY = 4  # bytes
_LONGEST_ROW = 16_000  # bytes

_read: dict[Pack, PackLinks] = {}


def key(deck: str, card: str) -> int:
    """Thirty bits of a hash, which is a small integer on the chip."""
    digest = hashlib.sha256((deck + "\t" + card).encode()).digest()
    return int(digest[0] | digest[1] << 8 | digest[2] << 16 | digest[3] >> 2 << 24)


def links_of(pack: Pack) -> PackLinks:
    if not pack.name:
        return PackLinks(b"")
    if pack not in _read:
        _read[pack] = PackLinks(pack.content)
    return _read[pack]


def links_in(selection: Selection) -> list[PackLinks]:
    """The links of the ticked packs, after those of the standard pack that tops them up."""
    standard = selection.standard
    own = [pack for pack in selection.packs if pack is not standard]
    return [links_of(pack) for pack in [standard] + own]


class PackLinks:
    """The links at the end of a .deck file. With none, or damaged ones, it knows no card."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._numbers: dict[int, int] = {}
        end = len(content) - struct.calcsize(FOOTER)
        if end < 0:
            return
        mark, self._tiles, self._keys, size = struct.unpack_from(FOOTER, content, end)
        keys, self._start = self._keys, end - size
        if mark == MARK and self._tiles <= keys and _KEY * keys + 8 * self._tiles <= size <= end:
            found = struct.unpack_from(f"<{keys}I", content, self._start)
            self._numbers = dict(zip(found, range(1, keys + 1)))

    def number(self, card_key: int) -> int:
        """What the rows call this card, or 0 if it is not here."""
        return self._numbers.get(card_key, 0)

    def row(self, tile_key: int) -> tuple[int, ...]:
        """Empty if the tile has no links."""
        number = self.number(tile_key)
        if not number or number > self._tiles:
            return ()
        place = self._start + _KEY * self._keys + 8 * (number - 1)
        start, size = struct.unpack_from("<II", self._content, place)
        if size > _LONGEST_ROW or self._start + start + size > len(self._content):
            return ()
        return struct.unpack_from(f"<{size // 2}H", self._content, self._start + start)


class TableLinks:
    """The links of several packs, narrowed to the cards on the table."""

    def __init__(self, packs: list[PackLinks], keys: list[int]) -> None:
        self._packs = [
            (links, {links.number(card): place for place, card in enumerate(keys)})
            for links in packs
        ]
        self._fits: dict[tuple[str, str], list[Fits]] = {}

    def fits(self, deck: str, tile: str) -> list[Fits]:
        """What fits each of the tile's spaces."""
        if (deck, tile) not in self._fits:
            self._fits[deck, tile] = self._look_up(deck, tile)
        return self._fits[deck, tile]

    def _look_up(self, deck: str, tile: str) -> list[Fits]:
        spaces: list[Fits] = [{} for _ in range(SPACES)]
        for links, places in self._packs:
            group = 0
            for number in links.row(key(deck, tile)):
                if not number:
                    group += 1
                elif number in places and group < 2 * SPACES:
                    spaces[group // 2][places[number]] = A_LITTLE if group % 2 else STRONGLY
        return spaces


def for_hands(packs: list[PackLinks], evidence: tuple[str, str], hands: list[str]) -> TableLinks:
    """A hand is a line of cards from each deck. Places count through one hand after another."""
    keys = [
        key(deck, card)
        for hand in hands
        for deck, row in zip(evidence, hand.split("\n"))
        for card in row.split("\t")
    ]
    return TableLinks(packs, keys)
