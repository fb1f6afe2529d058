"""The device as the Forensic Scientist: the location, the markers, and which tiles to drop.

A scene is six clues: the cause, the location, and the four general tiles.
"""

from __future__ import annotations

from inquest.lead.chooser import PLAIN, Chooser
from inquest.lead.decks import SCENES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.lead.links import PackLinks
    from inquest.lead.protocols import Clue

DECKS = ("cause", "location", "scene", "scene", "scene", "scene")
_GENERAL = (2, 3, 4, 5)
_SUBTLE_AIMS = (1, 2, 3, 4, 5, 6)  # after each marker of the first round
_SUBTLE_LATER_AIM = 7


class Scientist:
    """Makes one choice: the first scene, or one change to a scene."""

    def __init__(
        self,
        links: list[PackLinks],
        hands: list[str],
        murderer: int,
        solution: tuple[int, int],
        voice: str,
    ) -> None:
        self._chooser = Chooser(links, SCENES.evidence, hands, murderer, solution)
        self._subtle = voice == "subtle"

    def lay(self, cause: str, locations: list[str], general: list[str]) -> list[Clue]:
        """The location comes last: with four to choose from, it can best say what is unsaid."""
        offers = [[("cause", cause)]] + [[("scene", tile)] for tile in general]
        offers.append([("location", tile) for tile in locations])
        clues = [
            self._chooser.choose(tiles, self._aim(aim)) for tiles, aim in zip(offers, _SUBTLE_AIMS)
        ]
        return [clues[0], clues[-1]] + clues[1:-1]

    def add(self, scene: list[Clue], held: list[str]) -> Clue:
        """The next tile of a scene that is laid one tile at a time."""
        self._recall(scene)
        tiles = [(DECKS[len(scene)], tile) for tile in held]
        return self._chooser.choose(tiles, self._aim(_SUBTLE_AIMS[len(scene)]))

    def replace(self, scene: list[Clue], drawn: list[str]) -> list[tuple[int, Clue]]:
        """For each tile drawn: the number of the tile that it replaces, from 1, and its marker."""
        aim = self._recall(scene)
        clues = [self._chooser.choose([("scene", tile)], aim) for tile in drawn]
        kept, changes = list(_GENERAL), []
        for clue in clues:
            dropped = self._chooser.drop(kept, aim)
            kept.remove(dropped)
            changes.append((dropped + 1, clue))
        return changes

    def rethink(self, scene: list[Clue]) -> tuple[int, Clue]:
        """The tile whose marker moves, and its new place. With no reason to move, it goes back."""
        aim = self._recall(scene)
        tiles = [clue[0] for clue in scene]
        movable = [tile for at, tile in enumerate(zip(DECKS, tiles)) if self._chooser.can_spare(at)]
        clue = self._chooser.choose(movable, aim)
        index = tiles.index(clue[0])
        return index + 1, clue if clue[2] else scene[index]

    def _recall(self, scene: list[Clue]) -> int | None:
        for deck, clue in zip(DECKS, scene):
            self._chooser.recall(deck, clue)
        return self._aim(_SUBTLE_LATER_AIM)

    def _aim(self, subtle_aim: int) -> int | None:
        return subtle_aim if self._subtle else PLAIN
