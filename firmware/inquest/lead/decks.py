"""The two sets of decks that the device can lead with."""

from __future__ import annotations


class Decks:
    """Clues are given on `tiles`, mostly the first. A hand has a row from each of `evidence`.

    `first` are the decks that the first clues must come from, each with the tiles to choose among.
    """

    def __init__(
        self,
        tiles: tuple[str, ...],
        evidence: tuple[str, str],
        first: tuple[tuple[str, int], ...] = (),
    ) -> None:
        self.tiles, self.evidence, self.first = tiles, evidence, first

    def of_clue(self, number: int) -> str:
        """The deck that a clue is given on. They count from 0."""
        return self.first[number][0] if number < len(self.first) else self.tiles[0]


SONGS = Decks(("song",), ("possession", "environment"))
SCENES = Decks(("scene", "cause", "location"), ("means", "clue"), (("cause", 1), ("location", 4)))
