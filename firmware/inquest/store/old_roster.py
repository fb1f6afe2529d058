"""Reads the roster and the standings of releases up to 0.2.0, which knew people by name alone."""

from __future__ import annotations

from inquest import names
from inquest.store import documents, saves
from inquest.store.player import BENCH, GONE, TABLE, USUAL_TABLE, Player, seat_name, seat_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]

KINDS = ("roster", "standings")


def load() -> Json:
    roster = documents.load("roster", [("", True)])
    standings = documents.load("standings", {"counted": (0, 0), "players": [("", 0, 0, 0)]})
    save = saves.load()
    return converted(roster, standings, dict(save) if save else None)


def delete() -> None:
    for kind in KINDS:
        documents.delete(kind)


def converted(roster: list[Any] | None, standings: Json | None, save: Json | None) -> Json:
    """The document that takes the place of both. `save` is the present game."""
    standings = standings or {"counted": [0, 0], "players": []}
    players: list[Player] = []
    by_name: dict[int | str, Player] = {}

    def meet(name: str, place: int) -> Player:
        key = _key(name)
        if key not in by_name:
            players.append(Player(len(players) + 1, name, key if type(key) is int else 0, place))
            by_name[key] = players[-1]
        return by_name[key]

    for name, plays in roster or [(seat_name(at + 1), True) for at in range(USUAL_TABLE)]:
        if name:
            meet(name, TABLE if plays else BENCH)
    for name, games, wins, escapes in standings["players"]:
        player = meet(name, GONE)
        player.games += games
        player.wins += wins
        player.escapes += escapes
    for dealt_as, name in _as_now_called(standings, save) if save else ():
        if _key(name) in by_name:
            by_name[_key(name)].dealt_as = dealt_as
    rows = [player.row() for player in players]
    serial = save.get("serial") if save else 0
    dealt = serial if isinstance(serial, int) else 0
    return {"last_id": len(rows), "dealt": dealt, "counted": standings["counted"], "players": rows}


def _key(name: str) -> int | str:
    return seat_number(name) or names.folded(name)


def _as_now_called(standings: Json, save: Json) -> list[tuple[str, str]]:
    """Each name in the game, with what the renames since its deal have made of it."""
    try:
        dealt = now = save["players"] + list((save["carried"] or {}).get("scores", ()))
        for old, new in (
            standings["renamed"] if standings.get("renamed_in") == save["serial"] else ()
        ):
            now = [new if name == old else name for name in now]
    except (LookupError, TypeError, AttributeError, ValueError):
        return []  # A misshapen save is set aside when the game opens it.
    return [pair for pair in zip(dealt, now) if isinstance(pair[0], str)]
