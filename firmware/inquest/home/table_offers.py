"""The options that setup offers for every game."""

from __future__ import annotations

from inquest.match.offers import Offer, Value, seconds, switch
from inquest.match.screens.labels import apart_from
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json


def cards() -> Offer:
    values = [
        Value(
            {"evidence": "device", "clues": "device"},
            say("on screen"),
            say("The device deals. You need nothing else."),
        ),
        Value(
            {"evidence": "table", "clues": "table"},
            say("on the table"),
            say("You play with real cards. The device keeps the secrets."),
        ),
        Value(
            {"evidence": "table", "clues": "device"},
            say("mixed"),
            say("Evidence on the table, clues on screen."),
        ),
    ]
    return Offer(say("Cards"), values)


def clues() -> Offer:
    values = [
        Value({"voice": "plain"}, say("clues|easy"), say("They point straight at the truth.")),
        Value(
            {"voice": "subtle"},
            say("clues|normal"),
            say("They are true, but fit someone else too."),
        ),
    ]
    return Offer(say("Clues"), values)


def lead(label: str, players: list[str], needs_the_device: bool) -> Offer:
    device = apart_from(players, say("the device"))
    if needs_the_device:
        about = say("With so few players, the device gives the clues.")
        return Offer(label, [Value({}, device)], about)
    values = [
        Value({"device_leads": False, "lead": None}, apart_from(players, say("at random"))),
        Value({"device_leads": True}, device),
    ]
    values += [Value({"device_leads": False, "lead": name}, name) for name in players]
    return Offer(label, values, say("Who gives the clues, and may not speak?"))


def consequences(options: Json) -> list[Offer]:
    """Those that only some answers call for."""
    offers = []
    if options.get("night") == "narrated":
        about = say("How long does the reader wait while eyes are closed?")
        offers.append(seconds("pause_s", say("Pauses"), (5, 3, 2), about))
    if options["clues"] == "table":
        about = say("Tracking tokens is optional: off, you only move the real ones.")
        offers.append(switch("track", say("Track tokens"), about))
    return offers
