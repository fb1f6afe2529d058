"""Deals from the ticked packs: unseen cards first, and topped up from the standard pack."""

from __future__ import annotations

import binascii
import hashlib

from inquest import words
from inquest.match.dice import Dice
from inquest.match.pile import Pile, shuffled
from inquest.store import chores, documents, settings
from inquest.store.packs import Pack, Selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.match.rulebook import Json
    from inquest.protocols import Round

    Faces = dict[str, Pack | None]  # None for a card from an earlier source

_CARDS_BETWEEN_LOOKS = 20


class Dealer:
    """`pack` is a pack's path, or several with tabs between them."""

    def __init__(self, slot: str, pack: str, noise: bytes) -> None:
        self.dice = fresh_dice(noise)
        self._ticked = pack
        self.selection = Selection(slot, pack)
        self.allows: Callable[[Pack, str, str], bool] | None = None  # a pack, a deck, a card
        self.meanwhile: Callable[[], None] = lambda: None  # A large deal could miss a tap.
        self._unseen_first = settings.load()["unseen_first"]
        self._seen: dict[str, str] = (self._unseen_first and documents.load("seen", {})) or {}
        self._drawn = False

    def fix(self, seed: str) -> None:
        """From now on the cards follow from `seed` alone, whatever the evening has seen."""
        self.dice, self._unseen_first, self._seen = Dice(seed.encode()), False, {}

    def count(self, deck: str) -> int:
        return sum(pack.count(deck) for pack in self.selection.sources(deck))

    def draw(self, deck: str, count: int) -> list[str]:
        """Decks that are mixed in give half their cards, and at most a quarter of the draw."""
        main, small = self.selection.main(deck), self.selection.mixed_in(deck)
        share = min((sum(pack.count(deck) for pack in small) + 1) // 2, count // 4)
        sources = [(small, share), (main, count)]
        if self.selection.standard not in main:
            sources.append(([self.selection.standard], count))
        faces: Faces = {}
        lots: list[list[str]] = []
        for packs, total in sources:
            if wanted := total - sum(map(len, lots)):
                faces.update({_face(card): None for lot in lots for card in lot})
                lots += self._lots(packs, deck, wanted, faces)
        self._drawn = True
        cards = [card for lot in lots for card in lot]
        # Or the first seats would get the in-jokes, and the last of the unseen cards.
        return self.dice.pick(cards, len(cards)) if lots[1:] else cards

    def sign(self, round_: Round, move: Json) -> None:
        """Notes where the cards came from, unless that is the standard pack in English."""
        if words.language != words.ENGLISH:
            round_["language"] = words.language
        if self._ticked != settings.STANDARD_PACK:
            move["pack"] = self._ticked

    def remember(self) -> None:
        """Stores what has been drawn as seen: one write for a whole deal."""
        if self._unseen_first and self._drawn:
            documents.save("seen", self._seen)

    def hands(self, names: list[str], decks: tuple[str, str], size: int) -> dict[str, str]:
        """For each name, a line of `size` cards from each deck, with tabs between them."""
        hands: list[list[str]] = [[] for _ in names]
        for deck in decks:
            pile = self.draw(deck, size * len(names))
            for hand in hands:
                hand.append("\t".join([pile.pop() for _ in range(size)]))
        return {name: "\n".join(hand) for name, hand in zip(names, hands)}

    def _lots(self, packs: list[Pack], deck: str, count: int, faces: Faces) -> list[list[str]]:
        """A lot of unseen cards, and if those run out, a lot of the others."""
        piles = [Pile(pack, deck, self._seen) for pack in packs]
        unseen, others = self._take(piles, count, faces), []
        if len(unseen) < count:
            for pile in piles:
                pile.shuffle_back()
            others = self._take(piles, count - len(unseen), faces)
        for pile in piles:
            pile.note(self._seen)
        return [lot for lot in (unseen, others) if lot]

    def _take(self, piles: list[Pile], count: int, faces: Faces) -> list[str]:
        """Two packs may hold the same card: `faces` has those so far, by the pile's pack."""
        cards, alone = [], len(piles) == 1 and not faces
        for pile, index in shuffled(self.dice, piles, count):
            card = pile.pack.card(pile.deck, index)
            if card and (not self.allows or self.allows(pile.pack, pile.deck, card)):
                pile.mark_dealt(index)
                if alone or faces.setdefault(_face(card), pile.pack) is pile.pack:
                    cards.append(card)
                    if len(cards) % _CARDS_BETWEEN_LOOKS == 1:
                        self.meanwhile()
                    if len(cards) == count:
                        break
        return cards


def _face(card: str) -> str:
    return card.split("\t")[0].lower()


def fresh_dice(noise: bytes) -> Dice:
    """With the radio off an ESP32's own noise may repeat, so a stored seed moves on each deal."""
    chores.finish()
    seed = hashlib.sha256((documents.load("seed", "") or "").encode() + noise).digest()
    following = binascii.hexlify(hashlib.sha256(b"next" + seed).digest()).decode()
    chores.later(documents.save, "seed", following)
    return Dice(seed)
