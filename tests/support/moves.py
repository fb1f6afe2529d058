"""Writes game records for tests, a move at a time."""

import copy

import pytest

from inquest.match.rulebook import RuleError
from inquest_tools import records
from inquest_tools.errors import UserError
from inquest_tools.records.judging import new_game

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo"]


def record(game, moves=(), players=6, **options):
    names = NAMES[:players] if isinstance(players, int) else players
    return {"format": 1, "game": game, "players": names, "options": options, "moves": list(moves)}


def move(do, **keys):
    return {"do": do, **keys}


def clues(count=4):
    return [move("clue", space=1 + index) for index in range(count)]


def seal(by, accused):
    return move("seal", by=by, accused=accused)


def verdict(**accusations):
    return move("verdict", accusations=accusations)


def marks(*tiles):
    return [move("mark", tile=tile, spot=7 - tile) for tile in tiles or range(1, 7)]


def later_round(tile=3):
    return [move("replace", tile=tile), *marks(tile), move("end_round")]


def accuse(by, accused, means=1, clue=1):
    return move("accuse", by=by, accused=accused, means=means, clue=clue)


def assert_last_move_is_illegal(played, reason):
    """It is refused by its number and for this reason, and the game is as it was before it."""
    *legal, illegal = played["moves"]
    with pytest.raises(UserError, match=rf"move {len(legal) + 1}\b.*{reason}"):
        records.judge(played)
    game = new_game(played)
    for made in legal:
        game.apply(made)
    before = copy.deepcopy(vars(game))
    with pytest.raises(RuleError):
        game.apply(illegal)
    assert vars(game) == before
