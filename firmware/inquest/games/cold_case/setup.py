"""The options that the setup menu offers for Cold Case."""

from __future__ import annotations

from inquest.games.cold_case import ranks, runs
from inquest.games.cold_case.deal import DECKS
from inquest.lead.decks import Decks
from inquest.match.offers import one_of
from inquest.ui import icons
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.offers import Offer
    from inquest.match.rulebook import Json

LEAD = ""  # Nobody leads, so nobody need be seated.
EMBLEM = icons.FOLDER
BLURB = phrase("Alone, or all together: five cases against the device.")


def offers(options: Json, players: int) -> list[Offer]:
    decks = (("singing-bone", say("Singing Bone")), ("deception", say("Deception")))
    about = say("With Deception's decks you also name the means and the clue.")
    return [one_of("decks", say("Decks"), decks, about)]


def make_legal(options: Json, players: int) -> None:
    """Every mix of this game's options is."""


def suggested(options: Json, all_on_phones: bool) -> Json:
    return {}


def advice(options: Json, players: int) -> str:
    decks, voice = options["decks"], options["voice"]
    best = runs.best(decks, voice)
    if not best:
        return say("Five cases. The fewer clues you need, the more you score.")
    rank, _ = ranks.RANKS[ranks.rank(best, ranks.scale(decks, voice))]
    return say("Best run: {score}, {rank}.", score=best, rank=say(rank))


def led_with(options: Json) -> Decks | None:
    return DECKS[options["decks"]]
