"""Labels for lists of players and cards, made so that no two choices read alike."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def told_apart(cards: list[list[str]]) -> list[str]:
    """A label for each card: its heading, and its first space where another shares that."""
    headings = [each[0] for each in cards]
    labels = [
        f"{each[0]} ({each[1]})" if headings.count(each[0]) > 1 else each[0] for each in cards
    ]
    return [
        f"{label} {at + 1}" if labels.count(label) > 1 else label for at, label in enumerate(labels)
    ]


def apart_from(names: Sequence[str], label: str) -> str:
    """A label for a list of players, one of whom may have it for a name."""
    return say("({choice})", choice=label) if label in names else label
