"""One pack's deck during a draw: which of its cards the evening has seen, and which are left."""

from __future__ import annotations

import binascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from inquest.match.dice import Dice
    from inquest.store.packs import Pack

_TOP_UP = 32  # cards turned up at once, when some of the first could not be dealt


class Pile:
    """`seen` is the document of that name: for each pile, its edition and a bit for each card."""

    def __init__(self, pack: Pack, deck: str, seen: dict[str, str]) -> None:
        self.pack, self.deck, self._size = pack, deck, pack.count(deck)
        self.turned: set[int] = set()  # in this draw: dealt, or passed over
        # Not the whole path, whose slot changes with each deploy.
        self._key = pack.path.split("/")[-1] + " " + deck
        self._earlier = self._bits(seen.get(self._key))
        self._dealt: list[int] = []

    def left(self) -> list[int]:
        earlier, turned = self._earlier, self.turned
        return [
            index
            for index in range(self._size)
            if not earlier[index >> 3] & 1 << (index & 7) and index not in turned
        ]

    def mark_dealt(self, index: int) -> None:
        self._dealt.append(index)

    def shuffle_back(self) -> None:
        """Brings back the cards of earlier draws."""
        self._earlier = bytes(len(self._earlier))

    def note(self, seen: dict[str, str]) -> None:
        bits = bytearray(self._earlier)
        for index in self._dealt:
            bits[index >> 3] |= 1 << (index & 7)
        seen[self._key] = self.pack.edition + " " + binascii.hexlify(bytes(bits)).decode()

    def _bits(self, noted: object) -> bytes:
        """What was noted of another edition, or makes no sense, is forgotten."""
        blank = bytes((self._size + 7) >> 3)
        try:
            edition, digits = str(noted).split(" ")
            bits = binascii.unhexlify(digits)
        except ValueError:
            return blank
        return bits if edition == self.pack.edition and len(bits) == len(blank) else blank


def shuffled(dice: Dice, piles: list[Pile], wanted: int) -> Iterator[tuple[Pile, int]]:
    """The cards left in these piles, shuffled together, each as its pile and its index there."""
    while left := [(pile, index) for pile in piles for index in pile.left()]:
        turned = dice.pick(left, min(len(left), wanted))
        for pile, index in turned:
            pile.turned.add(index)
        yield from turned
        wanted = _TOP_UP
