"""The people the device knows: `[name, playing]` for each, clockwise."""

from __future__ import annotations

from inquest.store import documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Roster = list[list[Any]]

MOST = 24
LONGEST_NAME = 16
USUAL_TABLE = 7


def load() -> Roster:
    roster: Roster = []
    for player in documents.load("roster", [("", True)]) or ():
        if player[0] and not is_taken(roster, player[0]):
            roster.append(player)
    if not roster:
        seat(roster, USUAL_TABLE)
    return roster


def save(roster: Roster) -> None:
    documents.save("roster", roster)


def playing(roster: Roster) -> list[str]:
    return [name for name, plays in roster if plays]


def seat(roster: Roster, count: int) -> None:
    """Benches from the end, or fills from the bench and then with seat names, to `count`."""
    missing = count - len(playing(roster))
    for player in roster if missing > 0 else reversed(roster):
        if missing and player[1] != (missing > 0):
            player[1] = missing > 0
            missing += -1 if missing > 0 else 1
    for _ in range(missing):
        roster.append([seat_name(roster), True])


def seat_name(roster: Roster) -> str:
    number = len(roster) + 1
    while is_taken(roster, f"Player {number}"):
        number += 1
    return f"Player {number}"


def is_taken(roster: Roster, name: str) -> bool:
    return any(name.lower() == player[0].lower() for player in roster)
