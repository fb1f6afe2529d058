"""Parts a clue card's marked space from its others."""

from __future__ import annotations

_MOST_REMEMBERED = 40

# MicroPython searches its string pool for each piece of a split, so each card is split once.
parted_cards: dict[tuple[str, int | None], tuple[str, str]] = {}


def parted(card: tuple[str, int | None]) -> tuple[str, str]:
    """From the body of a card's row: the marked space, if any, and the others with their tabs."""
    if card not in parted_cards:
        if len(parted_cards) > _MOST_REMEMBERED:
            parted_cards.clear()
        spaces, marked = card[0].split("\t"), card[1]
        parted_cards[card] = spaces.pop(marked - 1) if marked else "", "\t".join(spaces)
    return parted_cards[card]
