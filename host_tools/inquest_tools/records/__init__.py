"""Reads a game record, and judges it by the rules that the device itself runs."""

import difflib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from inquest.match.rulebook import RuleError
from inquest_tools.errors import UserError
from inquest_tools.games.registry import GAMES, describe
from inquest_tools.players.names import name_problems
from inquest_tools.records import strict_json
from inquest_tools.text.terminal import listed, printable, quoted, shortened
from inquest_tools.text.textfile import FileProblem, read_text

Json = dict[str, Any]

FORMAT = 1
_KEYS = ("format", "game", "players", "options", "moves")
_LONGEST_REASON = 240  # a reason may cite a value, and a value may be a megabyte


def read_record(path: str | Path) -> Json:
    """The record, with `options` and `moves` always there. All is checked but the moves."""
    record = strict_json.parse(read_text(path, "record"), path)
    try:
        if not isinstance(record, dict):
            raise UserError('a record is one JSON object: {"format": 1, "game": ..., ...}')
        _check_format(record)
        _check_spelling(record)
        record.setdefault("options", {})
        record.setdefault("moves", [])
        _check_shape(record)
        new_game(record)
    except UserError as error:
        raise FileProblem(path, str(error)) from None
    return record


def new_game(record: Json) -> Any:
    """The firmware's `Game` for this record's table, before any move."""
    rules = describe(record["game"]).rules()
    try:
        return rules(record["players"], record.get("options", {}))
    except RuleError as error:
        raise UserError(_brief(error)) from None


def play(game: Any, record: Json) -> Iterator[Json]:
    """Makes the record's moves in `game`, and yields each one once it is made."""
    for number, move in enumerate(record.get("moves", []), 1):
        table = game.players
        try:
            game.apply(move)
            if game.players != table:
                _check_names(game.players)
        except (RuleError, UserError) as error:
            raise UserError(f"move {number} is illegal: {_brief(error)}") from None
        yield move


def judge(record: Json) -> Json:
    """The result that `inquest replay --json` prints."""
    game = new_game(record)
    own = describe(record["game"]).result(game, play(game, record))
    return {"finished": game.finished, "winners": game.winners, **own}


def _brief(reason: object) -> str:
    return printable(shortened(str(reason), _LONGEST_REASON))


def _check_format(record: Json) -> None:
    version = record.get("format")
    if type(version) is int and version > FORMAT:
        raise UserError(f"format {version} is from a newer Inquest; update this one to read it")
    if type(version) is not int or version != FORMAT:
        state = f"is {_brief(json.dumps(version))}" if "format" in record else "is missing"
        raise UserError(f'"format" {state}; a game record has "format": {FORMAT}')


def _check_spelling(record: Json) -> None:
    """Other keys are welcome, but `Moves` would otherwise pass for a game with no moves."""
    others = {key.casefold(): key for key in record if key not in _KEYS}
    for key in _KEYS:
        if key not in record and (near := difflib.get_close_matches(key, others, cutoff=0.8)):
            raise UserError(f"unknown key {quoted(others[near[0]])}; did you mean '{key}'?")


def _check_names(players: list[str]) -> None:
    seats = {f"player {seat}": name for seat, name in enumerate(players, 1)}
    for seat, problem in name_problems(seats):
        raise UserError(f"{seat}: {problem}")


def _check_shape(record: Json) -> None:
    game, players = record.get("game"), record.get("players")
    if not isinstance(game, str) or game not in GAMES:
        cause = f"unknown game {quoted(game)}; " if isinstance(game, str) else ""
        raise UserError(f'{cause}"game" must be {listed(list(GAMES), "or")}')
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise UserError('"players" must be a list of names, clockwise, each in quotes')
    _check_names(players)
    if not isinstance(record["options"], dict):
        raise UserError('"options" must be an object, or be left out')
    if not isinstance(record["moves"], list):
        raise UserError('"moves" must be a list, or be left out')
