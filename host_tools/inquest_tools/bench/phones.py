"""Games with ten phones as seats, and the modelled time that the chip spends serving them."""

import functools
import json
import statistics
from typing import NamedTuple, TypedDict

from inquest_tools.bench import stage
from inquest_tools.bench.scripts import SEED, TEN_NAMES, Recording
from inquest_tools.bench.speed import Cost
from inquest_tools.boards import Profile
from inquest_tools.errors import CommandError
from inquest_tools.simulator.table_view import switched_on

_SEAT = "/seat.json"
_MOST_MOVES = 400
_RUNS = 5  # These games are short.


class _Seat(TypedDict):
    turn: int
    covered: bool
    resting: bool
    your_turn: bool
    choices: list[str]


class _Played(TypedDict):
    screen: str
    moves: list[Cost]
    polls: list[float]


class Served(NamedTuple):
    """Modelled milliseconds, for each move from a phone."""

    moves: list[float]
    polls: list[float]
    unwatched: list[float]


def singing_bone(profile: Profile) -> Recording:
    return played(profile, "Singing Bone", "revealed")


def deception(profile: Profile) -> Recording:
    return played(profile, "Deception", "solution")


GAMES = (singing_bone, deception)


def played(profile: Profile, game: str, until: str, phones: int = len(TEN_NAMES)) -> Recording:
    """Whoever's turn it is takes their first choice. If it is nobody's, the handheld goes on."""
    table = Recording(profile, {"data/settings": switched_on(None, SEED)})
    tokens = []
    for name in TEN_NAMES[:phones]:
        table.send({"post": "/join", "json": {"code": table.code, "name": name}})
        tokens.append(json.loads(table.body)["token"])
    table.choose("New game", game, f"{phones} players", "Deal")
    for _ in range(_MOST_MOVES):
        if until in (table.screen, table.phase):
            return table
        if not any(_moved(table, token) for token in tokens):
            table.onward()
    raise CommandError(f"the game with phones is stuck at the screen {table.screen}.")


def _moved(table: Recording, token: str) -> bool:
    table.send({"get": _SEAT, "token": token})
    seat: _Seat = json.loads(table.body)
    if (seat["resting"] and not seat["your_turn"]) or not seat["choices"]:
        return False
    move = {"open": True} if seat["covered"] else {"choose": 0}
    table.send({"post": _SEAT, "token": token, "json": {"turn": seat["turn"]} | move})
    return True


@functools.cache
def served(table: Recording, runs: int = _RUNS) -> Served:
    with stage.scripted(table) as board:
        plays = [board.run("serving", "script", _Played) for _ in range(runs)]
    stage.check_ending(table, plays[0]["screen"])
    moves = list(zip(*(play["moves"] for play in plays), strict=True))
    return Served(
        moves=[min(cost["work"] for cost in costs) for costs in moves],
        polls=[min(times) for times in zip(*(play["polls"] for play in plays), strict=True)],
        unwatched=[min(cost["unwatched"] for cost in costs) for costs in moves],
    )


def poll_cpu_ms(games: list[Served]) -> float:
    return round(statistics.median(poll for game in games for poll in game.polls), 1)


def move_cpu_ms(games: list[Served]) -> int:
    return round(max(move for game in games for move in game.moves))
