"""Deals from freshly shuffled decks: the chosen pack's, topped up from the standard one."""

from __future__ import annotations

from inquest.store.packs import Pack
from inquest.store.settings import STANDARD_PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.table.dice import Dice


class Dealer:
    def __init__(self, slot: str, pack: str, dice: Dice) -> None:
        self.dice = dice
        self._chosen, self._standard = Pack(slot, pack), Pack(slot, STANDARD_PACK)

    def count(self, deck: str) -> int:
        return self._chosen.count(deck) or self._standard.count(deck)

    def draw(self, deck: str, count: int) -> list[Any]:
        cards = self._top(self._chosen, deck, count)
        if len(cards) < count:
            held = [card[0].lower() for card in cards]
            more = self._top(self._standard, deck, count)
            cards += [card for card in more if card[0].lower() not in held][: count - len(cards)]
            cards = [cards[index] for index in self.dice.sample(count, count)]
        return cards

    def hands(self, names: list[str], decks: tuple[str, str], size: int) -> dict[str, Any]:
        """For each name, a row of `size` cards from each deck."""
        piles = [[card[0] for card in self.draw(deck, size * len(names))] for deck in decks]
        return {
            name: [pile[seat * size : (seat + 1) * size] for pile in piles]
            for seat, name in enumerate(names)
        }

    def _top(self, pack: Pack, deck: str, count: int) -> list[Any]:
        size = pack.count(deck)
        return pack.cards(deck, self.dice.sample(size, min(size, count)))
