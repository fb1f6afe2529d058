"""Keeps out of a deal the cards that the device could give no clue about."""

from __future__ import annotations

from inquest.lead.links import key, links_in, links_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.lead.decks import Decks
    from inquest.match.dealer import Dealer
    from inquest.store.packs import Pack, Selection


def deal_linked(dealer: Dealer, decks: Decks, cards: int) -> None:
    """From now on the dealer gives only linked tiles, and only evidence that is linked to them.

    If that leaves fewer than `cards` of an evidence deck, any of that deck will have to do.
    """
    selection, tiles = dealer.selection, decks.tiles[0]
    if selection.main(tiles)[1:]:
        # One pack's tiles say little about another's cards, so such packs take turns.
        rivals = [pack for pack in selection.main(tiles) if _has_linked(pack, tiles)]
        resting = dealer.dice.pick(rivals, max(len(rivals) - 1, 0))
        selection.packs = [pack for pack in selection.packs if pack not in resting]
    if selection.packs[1:] or not selection.packs[0].built_in:
        sieve = Sieve(selection, decks)
        short = [deck for deck in decks.evidence if not sieve.has_enough(deck, cards)]
        dealer.allows = lambda pack, deck, card: deck in short or sieve.passes(pack, deck, card)


def left_out(selection: Selection, decks: Decks) -> int:
    """How many cards of these decks are never dealt while the device leads."""
    if all(pack.built_in for pack in selection.packs):
        return 0
    sieve = Sieve(selection, decks)
    return sum(
        not sieve.passes(pack, deck, card)
        for deck in decks.tiles + decks.evidence
        for pack in selection.sources(deck)
        if pack not in sieve.sound
        for card in pack.cards(deck)
    )


class Sieve:
    """Passes a tile that has links, and a card that one of the tiles in play can point at."""

    def __init__(self, selection: Selection, decks: Decks) -> None:
        self._selection, self._decks = selection, decks
        self._links = links_in(selection)
        self._fitted: list[set[int]] = [set() for _ in self._links]  # cards, by their numbers
        # With all of its tiles in play, every card of a built-in pack passes.
        self.sound = [
            pack
            for pack in selection.main(decks.tiles[0])
            if pack.built_in and all(pack in selection.main(deck) for deck in decks.tiles)
        ]
        for deck in decks.tiles:
            if not self._take_in_all(selection.sources(deck), deck):
                self._take_in_all([selection.standard], deck)  # They will stand in.

    def passes(self, pack: Pack, deck: str, card: str) -> bool:
        if pack in self.sound:
            return True
        if deck in self._decks.tiles:
            return self._take_in(deck, card)
        if deck not in self._decks.evidence:
            return True
        its_key = key(deck, card)
        return any(
            links.number(its_key) in fitted for links, fitted in zip(self._links, self._fitted)
        )

    def has_enough(self, deck: str, count: int) -> bool:
        """Whether so many different cards pass, with the standard pack's to top them up."""
        packs, passed = self._selection.main(deck) + [self._selection.standard], set()
        if any(pack.count(deck) >= count for pack in packs if pack in self.sound):
            return True
        for pack in packs:
            for card in pack.cards(deck):
                if self.passes(pack, deck, card):
                    passed.add(card.lower())
                if len(passed) >= count:
                    return True
        return False

    def _take_in_all(self, packs: list[Pack], deck: str) -> int:
        return sum(self._take_in(deck, tile) for pack in packs for tile in pack.cards(deck))

    def _take_in(self, deck: str, tile: str) -> bool:
        """Notes the cards that this tile fits, and says whether there are any."""
        linked, its_key = False, key(deck, tile)
        for links, fitted in zip(self._links, self._fitted):
            row = links.row(its_key)
            fitted.update(row)
            fitted.discard(0)
            linked = linked or any(row)
        return linked


def _has_linked(pack: Pack, deck: str) -> bool:
    return pack.built_in or any(links_of(pack).row(key(deck, tile)) for tile in pack.cards(deck))
