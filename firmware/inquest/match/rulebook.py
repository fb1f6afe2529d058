"""What the rules of every game have in common: seats, options, and moves that may be refused."""

from __future__ import annotations

from inquest.match import SPACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Json = dict[str, Any]
    # A name and the values it may take, the default first; or a name, its range and its default.
    Option = tuple[Any, ...]

SHARED_OPTIONS: tuple[Option, ...] = (
    ("evidence", ("device", "table")),
    ("clues", ("device", "table")),
    ("night", ("pass", "narrated")),
    ("device_leads", (False, True)),
    ("voice", ("plain", "subtle")),
)


class RuleError(Exception):
    """A move, an option or a table that the rules do not allow. The message says why."""


def require(allowed: object, reason: str) -> None:
    if not allowed:
        raise RuleError(reason)


def number(value: Any, low: int, high: int, what: str) -> int:
    if not (type(value) is int and low <= value <= high):
        raise RuleError(f"{what} must be a whole number from {low} to {high}")
    return int(value)


def flag(value: Any, what: str) -> bool:
    if type(value) is not bool:
        raise RuleError(f"{what} must be true or false")
    return bool(value)


def space(move: Json, key: str) -> int | None:
    """The space or spot that a move names: null where tokens are not tracked."""
    require(key in move, f"{key} is missing")
    return None if move[key] is None else number(move[key], 1, SPACES, key)


class Rulebook:
    """A game in play. `apply` either makes a move whole or raises RuleError and changes nothing.

    A move `{"do": "seal", ...}` is made by the method `_seal`. Chance enters only as the content
    of a move, so a game is its players, its options and its moves.
    """

    FEWEST = 4
    MOST = 4
    OPTIONS: tuple[Option, ...] = ()
    MOVES: tuple[str, ...] = ()
    ROLES: tuple[str, ...] = ()  # the keys of a deal, the lead's first
    SHARED = SHARED_OPTIONS

    def __init__(self, players: list[str], options: Json) -> None:
        self.players = players
        self.options = self.complete(options)
        self.require_seats(len(players))
        if self.options["lead"] is not None:
            self.player(self.options["lead"], "option lead")
        self.lead = ""  # the Bone or the Scientist from the first deal, unless the device leads
        self.finished = False
        self.winners: list[str] = []

    @classmethod
    def complete(cls, given: Json) -> Json:
        """The given options, checked, and the defaults of the rest."""
        options = {"lead": given.get("lead")}
        for option in cls.SHARED + cls.OPTIONS:
            name, allowed = option[:2]
            value = options[name] = given.get(name, option[2] if option[2:] else allowed[0])
            what = "option " + name
            if isinstance(allowed, range):
                number(value, allowed[0], allowed[-1], what)
            elif allowed[0] is False:
                flag(value, what)
            elif value not in allowed:
                raise RuleError(f"{what} must be {' or '.join(allowed)}")
        for name in given:
            if name not in options:
                raise RuleError(f"unknown option {name}; known: {', '.join(sorted(options))}")
        if options.get("device_leads"):
            require(options["lead"] is None, "option device_leads leaves no room for option lead")
            for name, allowed in SHARED_OPTIONS[:3]:
                require(
                    options[name] == allowed[0], f"option device_leads needs {name}: {allowed[0]}"
                )
        return options

    def apply(self, move: Json) -> None:
        require(isinstance(move, dict), 'a move is an object with a "do"')
        do = move.get("do", "missing")
        if do not in self.MOVES:
            raise RuleError(f"do must be one of {', '.join(self.MOVES)}; it is {do}")
        require(not self.finished, "the game is over")
        getattr(self, "_" + do)(move)

    def require_seats(self, count: int) -> None:
        fewest = self.FEWEST - self.options.get("device_leads", 0)
        fits = fewest <= count <= self.MOST
        require(fits, f"this game is for {fewest} to {self.MOST} players, not {count}")

    def player(self, name: Any, what: str) -> str:
        if name not in self.players:
            require(name is not None, f"{what} is missing")
            raise RuleError(f"{what} names {name}, who is not at the table")
        return str(name)

    def dealt_lead(self, move: Json) -> str:
        """The lead that a deal names, which is nobody if the device leads."""
        role = self.ROLES[0]
        if not self.options["device_leads"]:
            return self.player(move.get(role), role)
        require(move.get(role) is None, f"the device leads, so {role} must be null")
        return ""

    def first_lead(self, name: str) -> None:
        picked = self.options["lead"]
        require(picked in (None, name), f"option lead picked {picked}, not {name}")

    @property
    def lap(self) -> list[str]:
        """The order in which the device goes round: all but the lead, from the lead's left."""
        if self.lead not in self.players:
            return self.players[:]
        seat = self.players.index(self.lead)
        return self.players[seat + 1 :] + self.players[:seat]

    @property
    def whole_lap(self) -> list[str]:
        """The lap, and last the lead, unless that is the device."""
        return self.lap + [self.lead] * bool(self.lead)

    def seated(self, names: Sequence[str | None]) -> list[str]:
        return [name for name in self.players if name in names]

    def all_but(self, *names: str | None) -> list[str]:
        return [name for name in self.players if name not in names]
