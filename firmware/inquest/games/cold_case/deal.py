"""Deals a case. All its clues are chosen now, and saved as text."""

from __future__ import annotations

from inquest.games.cold_case import HAND, SUSPECTS
from inquest.games.cold_case.cast import NAMES, as_called, english
from inquest.games.cold_case.stories import STORIES
from inquest.lead.dealing import deal_linked
from inquest.lead.decks import SCENES, SONGS
from inquest.lead.links import links_in
from inquest.lead.puzzle import LEVELS, Setter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.views import Round, Run
    from inquest.lead.puzzle import Puzzle
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json

DECKS = {"singing-bone": SONGS, "deception": SCENES}


def deal(dealer: Dealer, options: Json, run: Run, round_: Round) -> Json:
    """Fills in what the moves do not hold, and returns the deal move."""
    case = len(run["points"])
    if "number" in options:
        dealer.fix(f"cold case {options['number']} {options['decks']} {options['voice']} {case}")
    dice, decks, size = dealer.dice, DECKS[options["decks"]], HAND[options["decks"]]
    untold = [at for at in range(len(STORIES)) if at not in run["openings"]]
    at_large = [name for name in NAMES if english(name) not in run["murderers"]]
    round_["stage"], round_["opening"] = "opening", dice.pick(untold)[0]
    cast = sorted(dice.pick(at_large, SUSPECTS))
    deal_linked(dealer, decks, size * SUSPECTS)
    level = LEVELS[options["voice"]][case]
    setter = Setter(links_in(dealer.selection), decks, dealer.draw, SUSPECTS, size)
    puzzle, names = setter.puzzle(dice, level), as_called(cast)
    keep(puzzle, [english(name) for name in cast], round_)
    move: Json = {"do": "deal", "suspects": names, "murderer": names[puzzle.murderer]}
    move["hands"], move["story"] = dict(zip(names, puzzle.hands)), round_["opening"] + 1
    if not run["old_scale"]:
        move["level"] = level + 1
    move.update(zip(("means", "clue"), puzzle.solution or ()))
    return move


def keep(puzzle: Puzzle, cast: list[str], round_: Round) -> None:
    round_["cast"], round_["crossed"] = cast, []
    round_["clues"] = [
        {"card": card, "space": at, "meant": meant} for card, at, meant in puzzle.clues
    ]
    round_["rival"], round_["alibi"] = puzzle.rival, puzzle.alibi
