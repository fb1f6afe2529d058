"""The shape of a save, which every layer shares. docs/developers/formats.md explains it."""

from typing import Any, Literal, NotRequired, TypedDict

# Why an opening did not end in its step.
Cause = Literal[
    "closed",
    "timeout",
    "cut",
    "away",
    "sleep",
    "menu",
    "back",
    "accusing",
    "reminder",
    "handheld",
    "joined",
    "left",
    "overtaken",
    "corrected",
    "changed",
]


class Round(TypedDict):
    """What the moves do not hold. Each game adds its undealt cards and its stage."""

    deal: int  # counts redeals
    step: int | None  # of the night; None once it is over
    done: list[list[str]]  # steps of the night that were taken out of turn, as phones do
    glass: list[int] | None  # the hourglass: seconds in all, milliseconds left
    looks: dict[str, dict[str, int]]  # how often each of each player's covers was opened
    open: list[str] | None  # the owner and the secret, until that opening ends
    listed: list[list[Any]]  # owner, kind of secret, cause, and how many times
    reminding: list[str]  # whom a reminder lap has yet to visit
    reminders: int
    phones: NotRequired[list[str]]  # who had one when this was saved
    call: NotRequired[list[str] | None]  # the lead's call that phones have just made, then who
    agreed: NotRequired[tuple[str, list[str]] | None]  # at which beat, and who, to the next call
    language: NotRequired[str]  # of the cards, unless it is English


class Save(TypedDict):
    game: str
    players: list[str]
    options: dict[str, Any]
    track: bool
    pause_s: int  # at each line of a narrated night
    pack: str
    serial: int
    follows_abandoned: bool  # the game before it was given up
    rounds: int  # finished, and kept in files of their own
    carried: Any  # what the rules need of those rounds
    moves: list[dict[str, Any]]
    round: Round
    worth_keeping: bool  # as a record, even if it is never finished
    settling: NotRequired[bool]  # its outcome is decided but not yet told
    over: bool  # it has a result to show, and nothing left to play
    closed: bool  # the table has left it for good
