"""Reads from flash, one tile's row at a time, which cards each space fits.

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
    from collections.abc import Iterator
    from typing import BinaryIO

    from inquest.store.packs import Selection

    Fits = dict[int, int]  # how well each card on the table fits a space, by the card's place

MARK = b"links 1\n"
FOOTER = "<8sHHI"
A_LITTLE, STRONGLY = 1, 2
_KEY = 4  # bytes
_KEYS_AT_ONCE = 64
_LONGEST_ROW = 16_000  # bytes


def key(deck: str, card: str) -> int:
    """Thirty bits of a hash: a small integer, which takes no heap."""
    digest = hashlib.sha256((deck + "\t" + card).encode()).digest()
    return int(digest[0] | digest[1] << 8 | digest[2] << 16 | digest[3] >> 2 << 24)


def link_files(selection: Selection) -> list[str]:
    standard = selection.standard
    return [standard.path] + [pack.path for pack in selection.packs if pack is not standard]


class PackLinks:
    """One pack's links. A pack with none, or with damaged ones, knows no card."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.size = 0  # the number of tiles and cards
        self._tiles = self._start = 0
        try:
            with open(path, "rb") as file:
                footer = struct.calcsize(FOOTER)
                end = file.seek(-footer, 2)
                mark, tiles, keys, size = struct.unpack(FOOTER, file.read(footer))
        except (OSError, ValueError):
            return
        if mark == MARK and tiles <= keys and _KEY * keys + 8 * tiles <= size <= end:
            self._tiles, self.size, self._start = tiles, keys, end - size

    def numbers(self, keys: list[int]) -> dict[int, int]:
        """For each key that is here: its number in the rows, and its place in `keys`."""
        if not self.size:
            return {}
        with open(self._path, "rb") as file:
            return self._find(file, keys, self.size)

    def rows(self, keys: list[int]) -> Iterator[tuple[int, tuple[int, ...]]]:
        """For each of these tiles that has a row: its place in `keys`, and the row."""
        if not self._tiles:
            return
        with open(self._path, "rb") as file:
            # All places and then all rows, in order: going to and fro would empty the file's cache.
            spans = []
            for number, place in sorted(self._find(file, keys, self._tiles).items()):
                file.seek(self._start + _KEY * self.size + 8 * (number - 1))
                spans.append(struct.unpack("<II", file.read(8)) + (place,))
            for start, size, place in spans:
                if size <= _LONGEST_ROW and start >> 24 == 0:
                    file.seek(self._start + start)
                    row = file.read(size)
                    yield place, struct.unpack(f"<{len(row) // 2}H", row[: len(row) // 2 * 2])

    def _find(self, file: BinaryIO, keys: list[int], count: int) -> dict[int, int]:
        places, found = {wanted: place for place, wanted in enumerate(keys)}, {}
        file.seek(self._start)
        for first in range(1, count + 1, _KEYS_AT_ONCE):
            some = file.read(_KEY * min(_KEYS_AT_ONCE, count + 1 - first))
            for number, each in enumerate(struct.unpack(f"<{len(some) // _KEY}I", some), first):
                if each in places:
                    found[number] = places[each]
        return found


class TableLinks:
    """The links of several packs, narrowed to the cards on the table."""

    def __init__(self, paths: list[str], keys: list[int]) -> None:
        self._packs = [(links, links.numbers(keys)) for links in map(PackLinks, paths)]

    def fits(self, deck: str, tile: str) -> list[Fits]:
        """What fits each of the tile's spaces."""
        spaces: list[Fits] = [{} for _ in range(SPACES)]
        for links, places in self._packs:
            for _, row in links.rows([key(deck, tile)]):
                group = 0
                for number in row:
                    if not number:
                        group += 1
                    elif number in places and group < 2 * SPACES:
                        spaces[group // 2][places[number]] = A_LITTLE if group % 2 else STRONGLY
        return spaces
