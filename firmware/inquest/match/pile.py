"""One pack's deck during a draw: which of its cards the evening has seen, and which are left."""

from __future__ import annotations

import binascii

from inquest.store.packs import BATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from inquest.match.dice import Dice
    from inquest.store.packs import Pack

    Sift = Callable[[Pack, str, list[str]], list[str]]  # empties the cards that may not be dealt


class Pile:
    """`seen` is the document of that name: for each pile, its edition and a bit for each card."""

    def __init__(self, pack: Pack, deck: str, seen: dict[str, str], sift: Sift | None) -> None:
        self.pack, self._deck, self._size, self._sift = pack, deck, pack.count(deck), sift
        # Not the whole path, whose slot changes with each deploy.
        self._key = pack.path.split("/")[-1] + " " + deck
        self._earlier = self._bits(seen.get(self._key))
        self._dealt = bytearray(len(self._earlier))
        self._turned = bytearray(len(self._earlier))  # dealt, or passed over

    def left(self) -> Iterator[int]:
        for index in range(self._size):
            if not (self._earlier[index >> 3] | self._turned[index >> 3]) & 1 << (index & 7):
                yield index

    def turn(self, indexes: list[int]) -> list[str]:
        for index in indexes:
            self._turned[index >> 3] |= 1 << (index & 7)
        cards = self.pack.read(self._deck, indexes)
        return self._sift(self.pack, self._deck, cards) if self._sift and cards else cards

    def mark_dealt(self, index: int) -> None:
        self._dealt[index >> 3] |= 1 << (index & 7)

    def shuffle_back(self) -> None:
        """Brings back the cards of earlier draws."""
        self._earlier = bytes(len(self._earlier))

    def note(self, seen: dict[str, str]) -> None:
        bits = bytes(earlier | dealt for earlier, dealt in zip(self._earlier, self._dealt))
        seen[self._key] = self.pack.edition + " " + binascii.hexlify(bits).decode()

    def _bits(self, noted: object) -> bytes:
        """What was noted of another edition, or makes no sense, is forgotten."""
        blank = bytes((self._size + 7) >> 3)
        try:
            edition, digits = str(noted).split(" ")
            bits = binascii.unhexlify(digits)
        except ValueError:
            return blank
        return bits if edition == self.pack.edition and len(bits) == len(blank) else blank


def shuffled(dice: Dice, piles: list[Pile], wanted: int) -> Iterator[tuple[Pile, int, str]]:
    """The cards left in these piles, shuffled together. Only a batch is in the heap at once."""
    left = sum(1 for pile in piles for _ in pile.left())
    while left:
        places = dice.sample(left, min(left, wanted))
        yield from _turn(piles, places)
        left, wanted = left - len(places), BATCH


def _turn(piles: list[Pile], places: list[int]) -> Iterator[tuple[Pile, int, str]]:
    """A place counts the cards that are left, through one pile after another.

    They are read in the order of the file, into plain lists: a deal is the heap's fullest moment.
    """
    ordered, place = sorted(places), 0
    ends = []  # of each pile, among the cards
    indexes: list[int] = []
    cards: list[str] = []
    for pile in piles:
        for index in pile.left():
            if len(indexes) < len(ordered) and place == ordered[len(indexes)]:
                indexes.append(index)
            place += 1
        cards = cards + pile.turn(indexes[len(cards) :]) if cards else pile.turn(indexes)
        ends.append(len(cards))
    for place in places:
        at = ordered.index(place)
        yield piles[len([end for end in ends if end <= at])], indexes[at], cards[at]
