"""The shape of a game record and of its result. docs/records.md says which game has which keys."""

from collections.abc import Iterator
from typing import Literal, TypedDict


class Move(TypedDict, total=False):
    """The keys that a story reads. The rules have checked a move before any story sees it."""

    do: str
    by: str
    accused: str
    named: str
    means: int
    clue: int
    tile: int
    space: int | None
    spot: int | None
    replace: list[int]
    lift: list[int]
    badge: str | None
    vouched: str | None
    last: bool
    # Card text, which the rules ignore, and which may therefore hold anything.
    card: object
    hands: object
    meant: object
    pack: object


class Record(TypedDict):
    format: int
    game: str
    players: list[str]
    options: dict[str, object]
    moves: list[Move]


class Case(TypedDict):
    caught: bool
    clues: int
    points: int


class Round(TypedDict):
    caught: bool
    winners: list[str]
    points: dict[str, int] | None


class Result(TypedDict, total=False):
    finished: bool
    winners: list[str]
    scores: dict[str, int] | None  # Singing Bone
    rounds: list[Round]
    answers: list[bool]  # Deception
    score: int  # Cold Case
    cases: list[Case]


Moves = Iterator[Move]  # yields each move of a record just after it is made
Token = Literal["space", "spot"]  # the key that says where one was put
