"""Keeps out of a deal the cards that the device could give no clue about."""

from __future__ import annotations

from inquest.lead.links import PackLinks, key, link_files
from inquest.store.packs import USER_PACKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.dealer import Dealer
    from inquest.store.packs import Pack, Selection

# A game's first deck of tiles gives most of its clues.
_TILES = {"singing-bone": ("song",), "deception": ("scene", "cause", "location")}
_EVIDENCE = {"singing-bone": ("possession", "environment"), "deception": ("means", "clue")}


def deal_linked(dealer: Dealer, game: str, cards: int) -> None:
    """From now on the dealer gives only linked tiles, and only evidence that is linked to them.

    If that leaves fewer than `cards` of an evidence deck, any of that deck will have to do.
    """
    selection, deck = dealer.selection, _TILES[game][0]
    if selection.main(deck)[1:]:
        # One pack's tiles say little about another's cards, so such packs take turns.
        rivals = [pack.path for pack in selection.main(deck) if _has_linked(pack, deck)]
        resting = dealer.dice.pick(rivals, max(len(rivals) - 1, 0))
        selection.packs = [pack for pack in selection.packs if pack.path not in resting]
    if selection.packs[1:] or not _is_built_in(selection.packs[0]):
        sieve = Sieve(selection, game)
        short = [deck for deck in _EVIDENCE[game] if not sieve.has_enough(deck, cards)]
        dealer.sift = lambda pack, deck, lot: lot if deck in short else sieve.sift(pack, deck, lot)


def left_out(selection: Selection, game: str) -> int:
    """How many cards of this game's decks are never dealt while the device leads."""
    if all(map(_is_built_in, selection.packs)):
        return 0
    sieve = Sieve(selection, game)
    return sum(
        sieve.sift(pack, deck, cards).count("")
        for deck in _TILES[game] + _EVIDENCE[game]
        for pack in selection.sources(deck)
        if pack not in sieve.sound
        for cards in pack.batches(deck)
    )


class Sieve:
    """Passes a tile that has links, and a card that one of those tiles can point at.

    It takes cards in batches, since each look at a pack's links reads all of their keys.
    """

    def __init__(self, selection: Selection, game: str) -> None:
        self._selection, self._tiles = selection, _TILES[game]
        self._packs = [
            (links, bytearray(links.size // 8 + 1))
            for links in map(PackLinks, link_files(selection))
        ]
        # With all of its tiles in play, every card of a built-in pack passes.
        self.sound = [
            pack
            for pack in selection.main(self._tiles[0])
            if _is_built_in(pack) and all(pack in selection.main(deck) for deck in self._tiles)
        ]
        for deck in self._tiles:
            if not self._take_in_all(selection.sources(deck), deck):
                self._take_in_all([selection.standard], deck)  # They will stand in.

    def sift(self, pack: Pack, deck: str, cards: list[str]) -> list[str]:
        """The same cards, with an empty one in place of each that does not pass."""
        if pack in self.sound or deck == "event":
            return cards
        passed = self._take_in(deck, cards) if deck in self._tiles else self._fitted(deck, cards)
        return [card if at in passed else "" for at, card in enumerate(cards)]

    def has_enough(self, deck: str, count: int) -> bool:
        """Whether so many different cards pass, with the standard pack's to top them up."""
        packs, passed = self._selection.main(deck) + [self._selection.standard], set()
        if any(pack.count(deck) >= count for pack in packs if pack in self.sound):
            return True
        for pack in packs:
            for cards in pack.batches(deck):
                passed |= {key(deck, card.lower()) for card in self.sift(pack, deck, cards) if card}
                if len(passed) >= count:
                    return True
        return False

    def _fitted(self, deck: str, cards: list[str]) -> list[int]:
        keys = [key(deck, card) for card in cards]
        return [
            at
            for links, fitted in self._packs
            for number, at in links.numbers(keys).items()
            if fitted[number >> 3] >> (number & 7) & 1
        ]

    def _take_in_all(self, packs: list[Pack], deck: str) -> int:
        return sum(
            len(self._take_in(deck, tiles)) for pack in packs for tiles in pack.batches(deck)
        )

    def _take_in(self, deck: str, tiles: list[str]) -> set[int]:
        """Notes the cards that these tiles fit, and gives the places of those that fit any."""
        linked, keys = set(), [key(deck, tile) for tile in tiles]
        for links, fitted in self._packs:
            for at, row in links.rows(keys):
                for number in row:
                    if 0 < number <= links.size:
                        fitted[number >> 3] |= 1 << (number & 7)
                        linked.add(at)
        return linked


def _is_built_in(pack: Pack) -> bool:
    return not pack.path.startswith(USER_PACKS)


def _has_linked(pack: Pack, deck: str) -> bool:
    if _is_built_in(pack):
        return True
    links = PackLinks(pack.path)
    return any(links.numbers([key(deck, tile) for tile in tiles]) for tiles in pack.batches(deck))
