"""Deals a case. Every card that it can need is drawn now, and saved as text."""

from __future__ import annotations

from inquest.games.cold_case import CLUES, HAND, SUSPECTS, ranks
from inquest.games.cold_case.cast import CAST
from inquest.games.cold_case.clues import HELD, LOCATIONS
from inquest.games.cold_case.openings import OPENINGS
from inquest.lead.dealing import deal_linked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.views import Carried, Round
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json


def deal(dealer: Dealer, options: Json, earlier: Carried, round_: Round) -> Json:
    """Fills in what the moves do not hold, and returns the deal move."""
    dice, size = dealer.dice, HAND[options["decks"]]
    untold = [at for at in range(len(OPENINGS)) if at not in earlier["openings"]]
    at_large = [name for name, _, _ in CAST if name not in earlier["murderers"]]
    suspects = sorted(dice.pick(at_large, SUSPECTS))
    round_["stage"], round_["to_beat"] = "opening", ranks.best(options)
    round_["opening"] = untold[dice.below(len(untold))]
    move: Json = {"do": "deal", "suspects": suspects, "murderer": dice.pick(suspects)[0]}
    deal_linked(dealer, options["decks"], size * SUSPECTS)
    if options["decks"] == "deception":
        round_["pile"] = dealer.draw("cause", 1) + dealer.draw("location", LOCATIONS)
        round_["pile"] += dealer.draw("scene", CLUES - 2 + HELD - 1)
        move["hands"] = dealer.hands(suspects, ("means", "clue"), size)
        move["means"], move["clue"] = dice.below(size) + 1, dice.below(size) + 1
    else:
        round_["pile"] = dealer.draw("song", CLUES + HELD - 1)
        move["hands"] = dealer.hands(suspects, ("possession", "environment"), size)
    return move
