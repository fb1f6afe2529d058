"""Gathers the cards to print, and their pictures, from one pack or several."""

from collections.abc import Sequence
from typing import NamedTuple

from inquest.words import ENGLISH
from inquest_tools import card_pictures
from inquest_tools.packs import Pack, load_pack
from inquest_tools.packs.pack import is_mixed
from inquest_tools.printing.contents import Decks


class Selection(NamedTuple):
    name: str
    decks: Decks
    pictures: dict[tuple[str, str], str]


def select(packs: Sequence[Pack], only_own: bool, language: str = ENGLISH) -> Selection:
    """Unless `only_own`, the standard pack joins each deck that could not play alone."""
    selection = Selection(" + ".join(dict.fromkeys(pack.name for pack in packs)), {}, {})
    for pack in packs:
        for deck in pack.decks:
            _add(selection, pack, deck)
    if not only_own:
        standard = load_pack("standard", language)
        for deck in standard.decks:
            if is_mixed(deck, len(selection.decks.get(deck, []))):
                _add(selection, standard, deck)
    return selection


def _add(selection: Selection, pack: Pack, deck: str) -> None:
    cards = selection.decks.setdefault(deck, [])
    earlier = {tuple(card) for card in cards}
    for card in pack.decks[deck]:
        if tuple(card) not in earlier:
            cards.append(card)
        if name := card_pictures.named(pack.pictures.get((deck, card[0]), "")):
            selection.pictures.setdefault((deck, card[0]), name)
