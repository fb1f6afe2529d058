"""The options that the setup menu offers for Deception."""

from __future__ import annotations

from inquest.games.deception.rules import FEWEST_FOR_ACCOMPLICE
from inquest.match.offers import seconds, switch
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.offers import Offer
    from inquest.match.rulebook import Json

LEAD = phrase("Scientist")
BLURB = phrase("Six markers, one badge each, three rounds.")
ABOUT = {
    "accomplice": phrase("The Accomplice knows the solution, and wins with the Murderer."),
    "witness": phrase("The Witness knows the guilty two, and must not be found out."),
    "events": phrase("An event may be drawn in place of a tile, and bends a rule."),
    "hand": phrase("How many means and clue cards does each player get?"),
    "speech_s": phrase("How long may each player speak in a round?"),
}
_SPEECHES = (0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)


def offers(options: Json, players: int) -> list[Offer]:
    offered = []
    if _room_for_accomplice(options, players):
        offered.append(switch("accomplice", say("Accomplice")))
    if options["accomplice"]:
        offered.append(switch("witness", say("Witness")))
    return offered + [
        ("crime", say("Quick night"), (("picked", say("off")), ("dealt", say("on")))),
        switch("events", say("Events")),
        ("hand", say("Hand"), ((3, "3 + 3"), (4, "4 + 4"), (5, "5 + 5"))),
        seconds("speech_s", say("Speech"), _SPEECHES),
    ]


def make_legal(options: Json, players: int) -> None:
    options["accomplice"] = options["accomplice"] and _room_for_accomplice(options, players)
    options["witness"] = options["witness"] and options["accomplice"]
    options["speech_s"] = options["speech_s"] and max(options["speech_s"], _SPEECHES[1])


def advice(options: Json, players: int) -> str:
    if options["crime"] == "dealt":
        return say("In a quick night nobody picks: the device draws the solution.")
    real = options["evidence"] == "table" and options["night"] == "pass"
    return say("With real evidence, a narrated night is quicker.") if real else ""


def led_with(options: Json) -> str:
    return "deception" if options["device_leads"] else ""


def _room_for_accomplice(options: Json, players: int) -> bool:
    return bool(players + options["device_leads"] >= FEWEST_FOR_ACCOMPLICE)
