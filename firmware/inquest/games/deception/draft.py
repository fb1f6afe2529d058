"""The Scientist's work between two showings: saved, but not yet moves, so it can be taken back.

A draft is a list of steps: `["location", index]`, `["replace", tile]`, `["lift", tile]`,
`["mark", tile, spot]`, `["draw"]` for a second tile, and the changes of mind `["unmark", tile]` and
`["relocate"]`.
"""

from __future__ import annotations

from inquest.games.deception import LOCATION, TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.rules import Game
    from inquest.games.deception.views import Round, Secrets

    class Desk(Secrets, total=False):
        draft: Draft


class Draft:
    """The scene as it would be if the steps so far were shown, and what they still lack."""

    def __init__(self, game: Game, table: Round, effect: str | None) -> None:
        self.tiles = table["tiles"][:]  # None for a real tile, or a location not yet chosen
        self.markers = dict(game.markers)
        self.locations = table["locations"]
        self.replaced: list[int] = []
        self.lifted: list[int] = []
        self.marks: list[tuple[int, int]] = []
        self.steps = len(table["draft"])
        self.last_step = table["draft"][-1][0] if self.steps else ""
        self._pile, self._seen = table["pile"], 1  # how many of the pile's tiles
        for step in table["draft"]:
            self._take(*step)
        self.unmarked = [tile for tile in TILES if tile not in self.markers]
        drawing = game.replacement_due and len(game.markers) == len(TILES)
        wanted = {None: 1, "reopen": 2}.get(effect, 0) if drawing else 0
        to_replace = len(self.replaced) < wanted
        self.drawn = None
        self.needs = ""
        if self.locations and not self.tiles[LOCATION - 1]:
            self.needs = "location"
        elif self.unmarked:
            self.needs = "mark"
        elif to_replace and len(self.replaced) == self._seen:
            self.needs = "draw"
        elif to_replace:
            self.needs = "replace"
            self.drawn = self._pile[len(self.replaced)] if self._pile else None
        elif drawing and effect == "rethink" and not self.lifted:
            self.needs = "lift"

    def _take(self, do: str, tile: int = 0, spot: int = 0) -> None:
        if do == "location":
            self.tiles[LOCATION - 1] = self.locations[tile]
        elif do == "relocate":
            self.tiles[LOCATION - 1] = None
        elif do == "draw":
            self._seen += 1
        elif do == "mark":
            self.markers[tile] = spot
            self.marks.append((tile, spot))
        elif do == "unmark":
            self.marks.remove((tile, self.markers.pop(tile) or 0))
        else:
            del self.markers[tile]
            if do == "replace" and self._pile:
                self.tiles[tile - 1] = self._pile[len(self.replaced)]
            (self.replaced if do == "replace" else self.lifted).append(tile)
