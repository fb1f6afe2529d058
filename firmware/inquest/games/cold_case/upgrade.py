"""Takes up a run that 0.2.0 saved, where each clue was chosen only when it was asked for."""

from __future__ import annotations

from inquest.games.cold_case.deal import DECKS, keep
from inquest.lead.links import for_hands, links_in
from inquest.lead.meaning import clue_of
from inquest.lead.puzzle import LEVELS, Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.games.cold_case.rules import Game
    from inquest.store.packs import Selection


def plan_the_rest(save: Any, game: Game, packs: Selection) -> None:
    """The run keeps its moves, and is ranked on the scale that it began on."""
    round_, deal = save["round"], save["moves"][0]
    hands = [deal["hands"][name] for name in game.suspects]
    puzzle = Puzzle(hands, game.suspects.index(game.murderer), game.solution)
    puzzle.clues = [clue_of(move, "space") for move in save["moves"] if move["do"] == "clue"]
    decks, held = DECKS[game.options["decks"]], round_.pop("pile")
    offers: list[list[str]] = []
    for number, (_, count) in enumerate(decks.first):
        spent = number < game.clues
        offers.append([] if spent else held[:count])
        held = held if spent else held[count:]
    links = for_hands(links_in(packs), decks.evidence, hands)
    puzzle.give_clues(links, decks, (offers, held), LEVELS[game.options["voice"]][2])
    keep(puzzle, game.suspects, round_)
    run = save["carried"] or {"points": [], "openings": [], "murderers": []}
    run.update({"to_beat": round_.pop("to_beat"), "counts": True, "old_scale": True})
    save["carried"] = run
