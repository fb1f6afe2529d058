"""Words for cards and tiles, whether they are on screen or real ones known by position."""

from __future__ import annotations

from inquest.table.rulebook import SPACES
from inquest.ui.screen import fact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.play import Play
    from inquest.ui.screen import Row

MEANS, CLUE = 0, 1
KINDS = ("Means", "Clue")


def row_of(play: Play, name: str, kind: int) -> list[str]:
    if play.hands:
        return list(play.hands[name][kind])
    return [f"{KINDS[kind]} card {place + 1}" for place in range(play.options["hand"])]


def pair_of(play: Play, name: str, places: Sequence[int]) -> list[str]:
    return [row_of(play, name, kind)[places[kind] - 1] for kind in (MEANS, CLUE)]


def pair_rows(play: Play, name: str, places: Sequence[int]) -> list[Row]:
    return [fact(kind, card) for kind, card in zip(KINDS, pair_of(play, name, places))]


def tile_card(tiles: Sequence[Sequence[str] | None], tile: int) -> Sequence[str]:
    """A tile's heading and six spots."""
    heading = ("Cause", "Location")[tile - 1] if tile <= 2 else f"Tile {tile}"
    return tiles[tile - 1] or [heading] + [f"Spot {spot + 1}" for spot in range(SPACES)]


def marker_row(card: Sequence[str], markers: dict[int, int | None], tile: int) -> Row:
    spot = markers.get(tile)
    return fact(card[0], card[spot] if spot else "Marked" if tile in markers else "?")
