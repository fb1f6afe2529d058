"""The two sets of decks that the device can lead with."""

from __future__ import annotations


class Decks:
    """Clues are given on `tiles`, mostly the first. A hand has a row from each of `evidence`."""

    def __init__(self, tiles: tuple[str, ...], evidence: tuple[str, str]) -> None:
        self.tiles, self.evidence = tiles, evidence


SONGS = Decks(("song",), ("possession", "environment"))
SCENES = Decks(("scene", "cause", "location"), ("means", "clue"))
