"""Parts a clue card's marked space from its others."""

from __future__ import annotations

from inquest.memo import remembered


@remembered
def parted(card: tuple[str, int | None]) -> tuple[str, str]:
    """From the body of a card's row: the marked space, if any, and the others with their tabs."""
    spaces, marked = card[0].split("\t"), card[1]
    return spaces.pop(marked - 1) if marked else "", "\t".join(spaces)
