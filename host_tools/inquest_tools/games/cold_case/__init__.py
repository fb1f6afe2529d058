"""Cold Case, as the host knows it."""

from inquest.games.cold_case.rules import Game
from inquest_tools.games.cold_case.story import tell
from inquest_tools.games.description import Description
from inquest_tools.games.record import Case, Moves, Result


def _result(game: Game, moves: Moves) -> Result:
    cases: list[Case] = [
        {"caught": game.accused == game.murderer, "clues": game.clues, "points": game.points[-1]}
        for move in moves
        if move["do"] == "accuse"
    ]
    return {"score": sum(game.points), "cases": cases}


GAME = Description("cold-case", Game, _result, tell)
