"""Decides what the PDF holds, and in what order."""

from functools import partial

from inquest_tools.printing import aids, cards, hat, pieces, sheets
from inquest_tools.printing.decks import DECEPTION, LOOKS, SINGING_BONE, Game
from inquest_tools.printing.geometry import Sizes
from inquest_tools.printing.pen import INK, Icon
from inquest_tools.printing.sheets import Section

Decks = dict[str, list[list[str]]]


def sections(games: list[Game], decks: Decks, sizes: Sizes) -> list[Section]:
    found = []
    for game in games:
        aid = partial(aids.draw, game=game)
        found.append(Section(game.name, "Player aid", game.icon, game.colour, [aid]))
        found += [_evidence(deck, decks, sizes) for deck in game.evidence]
        found.append(_tiles(game, decks, sizes))
        if game is SINGING_BONE:
            crown: list[sheets.Drawing] = [hat.crest, hat.bands]
            holds = "A crest and 2 bands"
            found.append(Section("The Bone’s hat", holds, Icon.SKULL, game.colour, crown, True))
    return [*found, _counters(games, sizes), _strips(games, sizes)]


def _evidence(deck: str, decks: Decks, sizes: Sizes) -> Section:
    look = LOOKS[deck]
    drawings = [partial(cards.evidence, deck=deck, card=card) for card in decks[deck]]
    pages = sheets.paginate(drawings, sizes.card)
    return Section(f"{look.name} cards", _count(len(drawings)), look.icon, look.colour, pages)


def _tiles(game: Game, decks: Decks, sizes: Sizes) -> Section:
    drawings = [
        partial(cards.tile, deck=deck, card=card, token=sizes.token)
        for deck in game.tiles
        for card in decks[deck]
    ]
    pages = sheets.paginate(drawings, sizes.tile)
    if game is SINGING_BONE:
        return Section(
            "The Bone’s clue cards", _count(len(drawings)), Icon.CLEF, game.colour, pages
        )
    holds = ", ".join(f"{len(decks[deck])}\xa0{deck}" for deck in game.tiles)
    return Section("Tiles", holds, Icon.EYE, LOOKS["scene"].colour, pages)


def _counters(games: list[Game], sizes: Sizes) -> Section:
    holds = []
    if SINGING_BONE in games:
        holds.append(f"{pieces.TOKENS} tokens")
    if DECEPTION in games:
        holds.append(f"{pieces.MARKERS} markers, {pieces.BADGES} badges")
    page = partial(pieces.counters, games=games, sizes=sizes)
    return Section("Playing pieces", ", ".join(holds), Icon.BADGE, INK, [page])


def _strips(games: list[Game], sizes: Sizes) -> Section:
    count = max(game.hands for game in games)
    places = max(game.longest_row for game in games)
    page = partial(pieces.strips, count=count, places=places, card_width=sizes.card[0])
    holds = f"{count}, to number each player’s cards"
    return Section("Position strips", holds, Icon.STAR, INK, [page], landscape=True)


def _count(number: int) -> str:
    return "1 card" if number == 1 else f"{number} cards"
