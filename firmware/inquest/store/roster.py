"""The people the device knows: `[name, playing]` for each, clockwise."""

from __future__ import annotations

from inquest import names
from inquest.store import documents
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Roster = list[list[Any]]

MOST = 24
LONGEST_NAME = names.LONGEST
USUAL_TABLE = 7


def load() -> Roster:
    roster: Roster = []
    seen = {""}
    for player in documents.load("roster", [("", True)]) or ():
        if (name := names.folded(player[0])) not in seen:
            seen.add(name)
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


def seat_these(table: list[str]) -> None:
    """Stores this table, so that the next game begins from it. All others go to the bench."""
    seated: Roster = [[name, True] for name in table]
    bench = [[name, False] for name, _ in load() if not is_taken(seated, name)]
    save((seated + bench)[:MOST])


def seat_name(roster: Roster) -> str:
    number = len(roster) + 1
    while is_taken(roster, name := say("Player {number}", number=number)[-LONGEST_NAME:]):
        number += 1
    return name


def is_taken(roster: Roster, name: str) -> bool:
    return names.is_among(name, [other for other, _ in roster])
