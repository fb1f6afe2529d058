"""Words for cards and tiles, whether they are on screen or real ones known by position."""

from __future__ import annotations

from inquest.games.deception.rules import TILES
from inquest.table.rulebook import SPACES
from inquest.table.screens import other_spaces
from inquest.ui.screen import fact, strong

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Row

MEANS, CLUE = 0, 1
KINDS = ("Means", "Clue")


def row_of(play: Play, name: str, kind: int) -> list[str]:
    if play.hands:
        hand: str = play.hands[name]
        return hand.split("\n")[kind].split("\t")
    return [f"{KINDS[kind]} card {place + 1}" for place in range(play.options["hand"])]


def pair_of(play: Play, name: str, places: Sequence[int]) -> list[str]:
    return [row_of(play, name, kind)[places[kind] - 1] for kind in (MEANS, CLUE)]


def pair_rows(play: Play, name: str, places: Sequence[int]) -> list[Row]:
    return [fact(kind, card) for kind, card in zip(KINDS, pair_of(play, name, places))]


def solution_row(play: Play, view: Json) -> Row:
    murderer = view["murderer"]
    return strong(murderer + ": " + "\t".join(pair_of(play, murderer, view["solution"])))


def tile_card(tiles: Sequence[str | None], tile: int) -> list[str]:
    """A tile's heading and six spots."""
    if card := tiles[tile - 1]:
        return card.split("\t")
    heading = ("Cause", "Location")[tile - 1] if tile <= 2 else f"Tile {tile}"
    return [heading] + [f"Spot {spot + 1}" for spot in range(SPACES)]


def marker_row(card: Sequence[str], markers: dict[int, int | None], tile: int) -> Row:
    spot = markers.get(tile)
    return fact(card[0], card[spot] if spot else "Marked" if tile in markers else "?")


def scene_rows(view: Json, in_full: bool) -> list[Row]:
    rows = []
    for tile in TILES:
        card = tile_card(view["tiles"], tile)
        rows.append(marker_row(card, view["markers"], tile))
        if in_full and view["tiles"][tile - 1]:
            rows.append(other_spaces(card, view["markers"].get(tile)))
    return rows


def in_words(play: Play, accusation: Json) -> str:
    if "accused" not in accusation:
        return f"asked aloud by {accusation['by']}"
    accused = accusation["accused"]
    cards = pair_of(play, accused, (accusation["means"], accusation["clue"]))
    return "\t".join([accused] + cards)
