"""The options that the setup menu offers for Deception."""

from __future__ import annotations

from inquest.games.deception.rules import FEWEST_FOR_ACCOMPLICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.setup import Offer
    from inquest.table.rulebook import Json

LEAD = "Scientist"
BLURB = "Six markers, one badge each, three rounds."
_SWITCH = ((False, "off"), (True, "on"))
_SPEECHES = (0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)


def offers(options: Json, players: int) -> list[Offer]:
    offered: list[Offer] = []
    if players >= FEWEST_FOR_ACCOMPLICE:
        offered.append(("accomplice", "Accomplice", _SWITCH))
    if options["accomplice"]:
        offered.append(("witness", "Witness", _SWITCH))
    speeches = [(time, f"{time} s" if time else "no clock") for time in _SPEECHES]
    return offered + [
        ("events", "Events", _SWITCH),
        ("hand", "Hand", ((3, "3 + 3"), (4, "4 + 4"), (5, "5 + 5"))),
        ("speech_s", "Speech", speeches),
    ]


def make_legal(options: Json, players: int) -> None:
    options["accomplice"] = options["accomplice"] and players >= FEWEST_FOR_ACCOMPLICE
    options["witness"] = options["witness"] and options["accomplice"]
    options["speech_s"] = options["speech_s"] and max(options["speech_s"], _SPEECHES[1])


def advice(options: Json, players: int) -> str:
    real = options["evidence"] == "table" and options["night"] == "pass"
    return "With real evidence, a narrated night is quicker." if real else ""
