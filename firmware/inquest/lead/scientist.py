"""The device as the Forensic Scientist: the location, the markers, and which tiles to drop.

A scene is six clues: the cause, the location, and the four general tiles.
"""

from __future__ import annotations

from inquest.lead.chooser import PLAIN, Chooser
from inquest.lead.decks import SCENES
from inquest.lead.links import for_hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.lead.links import PackLinks
    from inquest.lead.protocols import Clue

_GENERAL = (2, 3, 4, 5)
_SUBTLE_AIMS = {2: 5, 3: 10}  # by round. The first has a decoy in place of an aim.


class Scientist:
    """Makes one choice: the first scene, or one change to a scene."""

    def __init__(
        self,
        links: list[PackLinks],
        hands: list[str],
        murderer: int,
        solution: tuple[int, int],
        voice: str,
        round_: int = 1,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        meanwhile()
        self._chooser = Chooser(for_hands(links, SCENES.evidence, hands), hands, murderer, solution)
        self._chooser.meanwhile = meanwhile
        self._subtle = voice == "subtle"
        self._aim = _SUBTLE_AIMS.get(round_, 0) if self._subtle else PLAIN

    def lay(self, cause: str, locations: list[str], general: list[str]) -> list[Clue]:
        """The location comes last: with four to choose from, it can best say what is unsaid."""
        offers = [[("cause", cause)]] + [[("scene", tile)] for tile in general]
        offers.append([("location", tile) for tile in locations])
        if self._subtle:
            clues = self._chooser.choose_with_decoy(offers)
        else:
            clues = [self._chooser.choose(tiles, PLAIN) for tiles in offers]
        return [clues[0], clues[-1]] + clues[1:-1]

    def replace(self, scene: list[Clue], drawn: list[str]) -> list[tuple[int, Clue]]:
        """For each tile drawn: the number of the tile that it replaces, from 1, and its marker."""
        self._recall(scene)
        clues = [self._chooser.choose([("scene", tile)], self._aim) for tile in drawn]
        kept, changes = list(_GENERAL), []
        for clue in clues:
            dropped = self._chooser.drop(kept, self._aim)
            kept.remove(dropped)
            changes.append((dropped + 1, clue))
        return changes

    def rethink(self, scene: list[Clue]) -> tuple[int, Clue]:
        """The tile whose marker moves, and its new place. With no reason to move, it goes back."""
        self._recall(scene)
        tiles = [clue[0] for clue in scene]
        movable = [
            (SCENES.of_clue(at), tile)
            for at, tile in enumerate(tiles)
            if self._chooser.can_spare(at)
        ]
        clue = self._chooser.choose(movable, self._aim)
        index = tiles.index(clue[0])
        return index + 1, clue if clue[2] else scene[index]

    def _recall(self, scene: list[Clue]) -> None:
        for number, clue in enumerate(scene):
            self._chooser.recall(SCENES.of_clue(number), clue)
