"""Decides what the PDF holds, and in what order."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from inquest.words import joined, say, say_count
from inquest_tools.printing import aids, backs, cards, pieces, sheets
from inquest_tools.printing.geometry import Size, Sizes
from inquest_tools.printing.kit import Kit, Look
from inquest_tools.printing.pen import INK, Icon
from inquest_tools.printing.sheets import Drawing, Section

Decks = dict[str, list[list[str]]]
Pictures = Mapping[tuple[str, str], str]  # by deck and text
NO_PICTURES: Pictures = MappingProxyType({})


def sections(
    games: list[Kit], decks: Decks, sizes: Sizes, pictures: Pictures = NO_PICTURES
) -> list[Section]:
    found = []
    for game in games:
        pages: list[Drawing] = [partial(aids.draw, game=game), partial(aids.night, game=game)]
        holds = say("Player aid and night’s script")
        found.append(Section(game.name, holds, game.icon, game.colour, pages))
        found += [_roles(game, sizes), *deck_sections([game], decks, sizes, pictures), *game.extras]
    return [*found, _counters(games, sizes), _strips(games, sizes)]


def deck_sections(
    games: list[Kit], decks: Decks, sizes: Sizes, pictures: Pictures
) -> list[Section]:
    """The cards and tiles that `decks` holds, and nothing else."""
    found = []
    for game in games:
        found += [_evidence(game, deck, decks, sizes, pictures) for deck in game.evidence]
        found.append(_tiles(game, decks, sizes))
    return [section for section in found if section.pages]


def _evidence(game: Kit, deck: str, decks: Decks, sizes: Sizes, pictures: Pictures) -> Section:
    own = decks.get(deck, [])
    names = [pictures.get((deck, card[0])) for card in own]
    faces = [
        partial(cards.evidence, look=game.looks[deck], card=card, picture=name)
        for card, name in zip(own, names, strict=True)
    ]
    title = say("{deck} cards", deck=game.looks[deck].name)
    return _cards(title, game.looks[deck], faces, sizes.card)._replace(pictured=any(names))


def _tiles(game: Kit, decks: Decks, sizes: Sizes) -> Section:
    faces = [
        partial(cards.tile, look=game.looks[deck], card=card, token=sizes.token)
        for deck in game.tiles
        for card in decks.get(deck, [])
    ]
    return _cards(game.tiles_title, game.tiles_back, faces, sizes.tile)


def _roles(game: Kit, sizes: Sizes) -> Section:
    look = Look(say("Secret role"), game.colour, game.icon, game.pattern)
    held = [role for role in game.roles for _ in range(role.copies)]
    faces = [partial(cards.role, look=look, held=role) for role in held]
    return _cards(say("{game} roles", game=game.name), look, faces, sizes.card)


def _cards(title: str, look: Look, faces: Sequence[Drawing], size: Size) -> Section:
    return Section(
        title,
        say_count("{count} card", "{count} cards", len(faces)),
        look.icon,
        look.colour,
        sheets.paginate(faces, size),
        backs=sheets.paginate_backs(partial(backs.back, look=look), len(faces), size),
        tall=sheets.is_tall(size),
    )


def _counters(games: list[Kit], sizes: Sizes) -> Section:
    holds = joined([block.holds for game in games for block in game.counters])
    page = partial(pieces.counters, games=games, sizes=sizes)
    return Section(say("Playing pieces"), holds, Icon.BADGE, INK, [page])


def _strips(games: list[Kit], sizes: Sizes) -> Section:
    count = max(game.hands for game in games)
    pages = pieces.strip_pages(count, max(game.longest_row for game in games), sizes.card[0])
    holds = say("{count}, to number each player’s cards", count=count)
    if len(pages) > 1:
        holds = say("{count}, in parts to lay end to end", count=count)
    return Section(say("Position strips"), holds, Icon.STAR, INK, pages, landscape=True)
