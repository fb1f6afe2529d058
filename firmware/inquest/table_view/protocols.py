"""What the table view asks of the app, and what it gives the page."""

from typing import Any, Literal, Protocol, TypedDict

from inquest.match.view import Clue
from inquest.seats.protocols import Handheld

Icon = Literal["badge", "spent", "seal", "point", "tick", "trophy"]
Kind = Literal["news", "asked", "yes", "no", "count", "unmasking", "ranking", "win"]


class Host(Handheld, Protocol):
    settings: dict[str, Any]
    idle_ms: int  # untouched for this long, it sleeps

    @property
    def hourglass_held(self) -> bool: ...


class Seat(TypedDict):
    name: str
    cards: list[list[str]]  # a list for each kind
    role: str  # once the table knows it
    guilty: bool
    speaking: bool
    tokens: list[tuple[Icon, str]]
    score: str
    singled_out: list[tuple[int, int]]  # cards, by row and place from 0


class Notice(TypedDict):
    title: str
    lines: list[str]


class Announcement(Notice):
    kind: Kind  # how the page stages it
    emblem: int
    cards: list[str]  # shown face up


class Night(TypedDict):
    title: str
    line: str
    emblem: int
    turn: str
    lap: list[tuple[str, bool]]  # each player, and whether they have seen their role


class Tile(Clue):
    tone: str
