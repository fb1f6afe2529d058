"""Reads a game record's file, and checks all of it but the moves."""

import difflib
import json
from pathlib import Path
from typing import cast

from inquest_tools.errors import UserError
from inquest_tools.games.record import Record
from inquest_tools.games.registry import GAMES
from inquest_tools.records import strict_json
from inquest_tools.records.judging import brief, check_names, new_game
from inquest_tools.records.strict_json import Json
from inquest_tools.text.terminal import listed, quoted
from inquest_tools.text.textfile import FileProblem, read_text

FORMAT = 1
_KEYS = ("format", "game", "players", "options", "moves")


def read_record(path: str | Path) -> Record:
    """The record, with `options` and `moves` always there."""
    record = strict_json.parse(read_text(path, "record"), path)
    try:
        if not isinstance(record, dict):
            raise UserError('a record is one JSON object: {"format": 1, "game": ..., ...}')
        _check_format(record)
        _check_spelling(record)
        record.setdefault("options", {})
        record.setdefault("moves", [])
        _check_shape(record)
        new_game(checked := cast(Record, record))
    except UserError as error:
        raise FileProblem(path, str(error)) from None
    return checked


def _check_format(record: dict[str, Json]) -> None:
    version = record.get("format")
    if type(version) is int and version > FORMAT:
        raise UserError(f"format {version} is from a newer Inquest; update this one to read it")
    if type(version) is not int or version != FORMAT:
        state = f"is {brief(json.dumps(version))}" if "format" in record else "is missing"
        raise UserError(f'"format" {state}; a game record has "format": {FORMAT}')


def _check_spelling(record: dict[str, Json]) -> None:
    """Other keys are welcome, but `Moves` would otherwise pass for a game with no moves."""
    others = {key.casefold(): key for key in record if key not in _KEYS}
    for key in _KEYS:
        if key not in record and (near := difflib.get_close_matches(key, others, cutoff=0.8)):
            raise UserError(f"unknown key {quoted(others[near[0]])}; did you mean '{key}'?")


def _check_shape(record: dict[str, Json]) -> None:
    game, players = record.get("game"), record.get("players")
    if not isinstance(game, str) or game not in GAMES:
        cause = f"unknown game {quoted(game)}; " if isinstance(game, str) else ""
        raise UserError(f'{cause}"game" must be {listed(list(GAMES), "or")}')
    names = [name for name in players if isinstance(name, str)] if isinstance(players, list) else []
    if names != players:
        raise UserError('"players" must be a list of names, clockwise, each in quotes')
    check_names(names)
    if not isinstance(record["options"], dict):
        raise UserError('"options" must be an object, or be left out')
    if not isinstance(record["moves"], list):
        raise UserError('"moves" must be a list, or be left out')
