"""The options that the setup menu offers for Singing Bone."""

from __future__ import annotations

from inquest.lead.decks import SONGS, Decks
from inquest.match.offers import Offer, Value, one_of, seconds, switch
from inquest.ui import icons
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json

LEAD = phrase("Bone")
EMBLEM = icons.BONE
BLURB = phrase("A silent victim gives four clues. Then everyone points.")
_TIMES = (10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 600)


def offers(options: Json, players: int) -> list[Offer]:
    """The one that matters most comes first."""
    about = say("With scoring, an accusation sealed early earns more.")
    offered = [switch("scoring", say("Scoring"), about)]
    if options["scoring"]:
        counts = [(count, str(count)) for count in range(1, 21)]
        offered.append(one_of("rounds", say("Rounds"), counts))
    if not options["device_leads"]:
        offered.append(_nights())
    halves = (("escapes", say("the murderer wins")), ("convicts", say("the murderer loses")))
    return offered + [
        seconds(
            "glass_s", say("Timer"), _TIMES, say("How long do the suspects talk after each clue?")
        ),
        one_of("half", say("Only half are right"), halves),
    ]


def make_legal(options: Json, players: int) -> None:
    """Every mix of this game's options is."""


def suggested(options: Json, all_on_phones: bool) -> Json:
    return {}


def advice(options: Json, players: int) -> str:
    at_its_best = options["device_leads"] or players in (6, 7)
    return "" if at_its_best else say("Best with 6 or 7 players.")


def led_with(options: Json) -> Decks | None:
    return SONGS if options["device_leads"] else None


def _nights() -> Offer:
    passed = Value({"night": "pass"}, say("passed round"), say("One fast lap. Eyes stay open."))
    narrated = Value(
        {"night": "narrated"},
        say("narrated"),
        say("One fast lap. Then eyes close, and the Bone reads aloud."),
    )
    return Offer(say("Night"), [passed, narrated], say("How does everyone learn their role?"))
