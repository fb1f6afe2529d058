"""Singing Bone, as the host knows it."""

from typing import cast

from inquest.games.singing_bone import CLUES
from inquest.games.singing_bone.rules import Game
from inquest_tools.games.description import SPACES, Deck, Description
from inquest_tools.games.record import Moves, Result, Round
from inquest_tools.games.singing_bone.story import tell

_ROW = 3  # cards of each deck before a suspect, and clue cards in the Bone's hand
_SONGS = _ROW + CLUES - 1


def _evidence(name: str) -> Deck:
    return Deck(name, _ROW * (Game.FEWEST - 1), _ROW * (Game.MOST - 1), reach=_table_served)


def _table_served(count: int) -> str:
    return f"enough for {count // _ROW + 1} players of up to {Game.MOST}"


def _result(game: Game, moves: Moves) -> Result:
    rounds = [cast(Round, game.outcome) for move in moves if move["do"] == "verdict"]
    return {"scores": game.scores if game.options["scoring"] else None, "rounds": rounds}


GAME = Description(
    "singing-bone",
    Game,
    _result,
    tell,
    decks=(_evidence("possession"), _evidence("environment"), Deck("song", _SONGS, _SONGS, SPACES)),
)
