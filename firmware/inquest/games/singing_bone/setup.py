"""The options that the setup menu offers for Singing Bone."""

from __future__ import annotations

from inquest.match.offers import seconds, switch
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.offers import Offer
    from inquest.match.rulebook import Json

LEAD = phrase("Bone")
BLURB = phrase("A silent victim, four clues, and one count of three.")
ABOUT = {
    "scoring": phrase("With scoring, an accusation sealed early earns more."),
    "glass_s": phrase("How long do the suspects talk after each clue?"),
    "half": phrase("Is the murderer caught if exactly half accuse them?"),
}
_TIMES = (10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 600)


def offers(options: Json, players: int) -> list[Offer]:
    offered = [switch("scoring", say("Scoring"))]
    if options["scoring"]:
        offered.append(("rounds", say("Rounds"), [(count, str(count)) for count in range(1, 21)]))
    halves = (("escapes", say("escapes")), ("convicts", say("convicts")))
    return offered + [
        seconds("glass_s", say("Hourglass"), _TIMES),
        ("half", say("Exactly half"), halves),
    ]


def make_legal(options: Json, players: int) -> None:
    """Every mix of this game's options is."""


def advice(options: Json, players: int) -> str:
    at_its_best = options["device_leads"] or players in (6, 7)
    return "" if at_its_best else say("Best with 6 or 7 players.")


def led_with(options: Json) -> str:
    return "singing-bone" if options["device_leads"] else ""
