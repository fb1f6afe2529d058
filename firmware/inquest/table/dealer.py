"""Deals from freshly shuffled decks: the chosen pack's, topped up from the standard one."""

from __future__ import annotations

import binascii
import hashlib

from inquest.store import documents
from inquest.store.packs import Pack
from inquest.store.settings import STANDARD_PACK
from inquest.table.dice import Dice


class Dealer:
    def __init__(self, slot: str, pack: str, noise: bytes) -> None:
        self.dice = _fresh_dice(noise)
        self._chosen, self._standard = Pack(slot, pack), Pack(slot, STANDARD_PACK)

    def count(self, deck: str) -> int:
        return self._chosen.count(deck) or self._standard.count(deck)

    def draw(self, deck: str, count: int) -> list[str]:
        cards = self._top(self._chosen, deck, count)
        if len(cards) < count:
            held = [_face(card) for card in cards]
            more = self._top(self._standard, deck, count)
            cards += [card for card in more if _face(card) not in held][: count - len(cards)]
            cards = self.dice.pick(cards, count)
        return cards

    def hands(self, names: list[str], decks: tuple[str, str], size: int) -> dict[str, str]:
        """For each name, a line of `size` cards from each deck, with tabs between them.

        One string takes a fifth of the heap of a list of them, and is ready to be drawn.
        """
        hands = [""] * len(names)
        for deck in decks:
            pile = self.draw(deck, size * len(names))
            for seat in range(len(names)):
                hands[seat] += "\n" + "\t".join([pile.pop() for _ in range(size)])
        return {name: hand[1:] for name, hand in zip(names, hands)}

    def _top(self, pack: Pack, deck: str, count: int) -> list[str]:
        size = pack.count(deck)
        return pack.cards(deck, self.dice.sample(size, min(size, count)))


def _face(card: str) -> str:
    return card.split("\t")[0].lower()


def _fresh_dice(noise: bytes) -> Dice:
    """With the radio off an ESP32's own noise may repeat, so a stored seed moves on each deal."""
    seed = hashlib.sha256((documents.load("seed", "") or "").encode() + noise).digest()
    documents.save("seed", binascii.hexlify(hashlib.sha256(b"next" + seed).digest()).decode())
    return Dice(seed)
