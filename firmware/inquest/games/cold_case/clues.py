"""The device's next clue."""

from __future__ import annotations

from inquest.lead.bone import sing
from inquest.lead.meaning import clue_of, noted
from inquest.lead.scientist import Scientist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.rules import Game
    from inquest.lead.links import PackLinks
    from inquest.match.rulebook import Json

HELD = 3  # clue cards or general tiles that the device chooses among
LOCATIONS = 4


def next_clue(game: Game, paths: list[PackLinks], moves: list[Json], pile: list[str]) -> Json:
    """The clue move. What it uses up is taken from the pile."""
    hands = [moves[0]["hands"][name] for name in game.suspects]
    murderer, voice = game.suspects.index(game.murderer), game.options["voice"]
    given = [clue_of(move, "space") for move in moves[1:]]
    if game.solution:
        held = pile[: (1, LOCATIONS, HELD)[min(len(given), 2)]]
        clue = Scientist(paths, hands, murderer, game.solution, voice).add(given, held)
        if len(given) == 1:
            pile[:LOCATIONS] = [clue[0]]  # The other locations are done with too.
    else:
        clue = sing(paths, hands, murderer, voice, given, pile[:HELD])
    pile.remove(clue[0])
    return noted({"do": "clue"}, "space", clue)
