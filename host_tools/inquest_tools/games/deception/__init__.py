"""Deception, as the host knows it."""

from inquest.games.deception import EFFECTS
from inquest.games.deception.rules import Game
from inquest_tools.games.deception.story import tell
from inquest_tools.games.description import SPACES, Deck, Description
from inquest_tools.games.record import Moves, Result

_SMALLEST_HAND = 3
_USUAL_HAND = 4
_LARGEST_HAND = 5


def _evidence(name: str) -> Deck:
    fewest, most = _SMALLEST_HAND * (Game.FEWEST - 1), _LARGEST_HAND * (Game.MOST - 1)
    return Deck(name, fewest, most, reach=_table_served)


def _table_served(count: int) -> str:
    hand = _USUAL_HAND
    if count < _USUAL_HAND * (Game.FEWEST - 1):
        hand = _SMALLEST_HAND
    elif count >= _USUAL_HAND * (Game.MOST - 1):
        hand = _LARGEST_HAND
    return f"enough for {count // hand + 1} players of up to {Game.MOST} with hands of {hand}"


def _result(game: Game, moves: Moves) -> Result:
    return {"answers": [game.answers[-1] for move in moves if move["do"] == "accuse"]}


GAME = Description(
    "deception",
    Game,
    _result,
    tell,
    decks=(
        _evidence("means"),
        _evidence("clue"),
        Deck("cause", 1, 1, SPACES),
        Deck("location", 1, 4, SPACES, reach=lambda _: "but the Scientist chooses from 4"),
        Deck("scene", 6, 8, SPACES, reach=lambda _: "but a game with events may take 8"),
        Deck("event", 1, 1, ("effect", "story"), effects=tuple(EFFECTS)),
    ),
)
