"""The cards' pictures, as the one file that web/shared/pictures.js fetches."""

import json
from collections.abc import Iterable

from inquest_tools import card_pictures
from inquest_tools.packs import BUILT_IN, Pack, load_pack

PATH = "pictures/all.json"


def pictures(packs: Iterable[Pack] = ()) -> bytes:
    """Of the built-in packs' cards, and then of these packs'."""
    cards: dict[str, str] = {}
    for pack in [*map(load_pack, sorted(BUILT_IN)), *packs]:
        cards |= card_pictures.index(pack)
    drawn = {name: card_pictures.catalogue()[name] for name in sorted(set(cards.values()))}
    outlines = {name: [each.fill_rule, *each.paths] for name, each in drawn.items()}
    credit, side = card_pictures.CREDIT, card_pictures.SIDE
    document = {"side": side, "credit": credit, "cards": cards, "outlines": outlines}
    return json.dumps(document, separators=(",", ":")).encode()
