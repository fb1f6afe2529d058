"""Reads a game's manual.txt. A blank line ends a page, and each line is one message."""

from __future__ import annotations


def pages(slot: str, game: str) -> list[list[str]]:
    """The lines of each page, of which the first is its title."""
    with open(f"{slot}/inquest/games/{game.replace('-', '_')}/manual.txt") as file:
        return [page.split("\n") for page in file.read().strip().split("\n\n")]
