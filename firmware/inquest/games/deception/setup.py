"""The options that the setup menu offers for Deception."""

from __future__ import annotations

from inquest.games.deception.rules import FEWEST_FOR_ACCOMPLICE
from inquest.lead.decks import SCENES, Decks
from inquest.match.offers import Offer, Value, one_of, seconds, switch
from inquest.ui import icons
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json

LEAD = phrase("Scientist")
EMBLEM = icons.FINGERPRINT
BLURB = phrase("Work out who did it, and how, from a silent expert's hints.")
_SPEECHES = (0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)
_NARRATED = {"night": "narrated", "crime": "picked"}


def offers(options: Json, players: int) -> list[Offer]:
    """The one that matters most comes first."""
    hands = [(size, f"{size} + {size}") for size in (3, 4, 5)]
    return ([_extra_roles()] if _room_for_accomplice(options, players) else []) + [
        _nights(options),
        switch(
            "events",
            say("Events"),
            say("An event may be drawn in place of a tile, and bends a rule."),
        ),
        one_of(
            "hand",
            say("Hand size"),
            hands,
            say("How many means and clue cards does each player get?"),
        ),
        seconds(
            "speech_s",
            say("Speech time"),
            _SPEECHES,
            say("How long may each player speak in a round?"),
        ),
    ]


def make_legal(options: Json, players: int) -> None:
    options["accomplice"] = options["accomplice"] and _room_for_accomplice(options, players)
    options["witness"] = options["witness"] and options["accomplice"]
    options["speech_s"] = options["speech_s"] and max(options["speech_s"], _SPEECHES[1])


def suggested(options: Json, all_on_phones: bool) -> Json:
    """What these options call for, unless the table has chosen otherwise."""
    passing_is_slow = options["evidence"] == "table" or options["accomplice"]
    return _NARRATED if passing_is_slow and not (all_on_phones or options["device_leads"]) else {}


def advice(options: Json, players: int) -> str:
    return ""


def led_with(options: Json) -> Decks | None:
    return SCENES if options["device_leads"] else None


def _extra_roles() -> Offer:
    values = [
        Value(
            {"accomplice": False, "witness": False},
            say("extra roles|none"),
            say("The Murderer acts alone."),
        ),
        Value(
            {"accomplice": True, "witness": False},
            say("Accomplice"),
            say("Knows the solution, and wins with the Murderer."),
        ),
        Value(
            {"accomplice": True, "witness": True},
            say("Accomplice and Witness"),
            say("A Witness knows the guilty two, and must stay hidden."),
            say("extra roles|both"),
        ),
    ]
    return Offer(say("Extra roles"), values)


def _nights(options: Json) -> Offer:
    narrated = Value(
        _NARRATED,
        say("narrated"),
        say("One fast lap. Then eyes close, and the Scientist reads aloud."),
    )
    passed = Value(
        {"night": "pass", "crime": "picked"},
        say("passed round"),
        say("Two slow laps, as everyone picks cards. Eyes stay open.")
        if options["accomplice"]
        else say("One slow lap, as everyone picks cards. Eyes stay open."),
    )
    quick = Value(
        {"night": "pass", "crime": "dealt"},
        say("night|quick"),
        say("One fast lap, but the device picks the Murderer's cards."),
    )
    values = [passed, quick] if options["device_leads"] else [narrated, passed, quick]
    return Offer(say("Night"), values, say("How does everyone learn their role?"))


def _room_for_accomplice(options: Json, players: int) -> bool:
    return bool(players + options["device_leads"] >= FEWEST_FOR_ACCOMPLICE)
