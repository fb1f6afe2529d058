"""Deals Deception. Every card that the game can need is drawn now, and saved as text."""

from __future__ import annotations

from inquest.games.deception import EFFECTS, GENERAL_TILES, ROUNDS, TILES
from inquest.lead.dealing import deal_linked
from inquest.lead.decks import SCENES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.views import Round
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json

LAID = len(GENERAL_TILES)
SPARE = 4  # enough for two events that each replace two tiles
LOCATIONS = 4
EVENTS = 6


def deal(dealer: Dealer, options: Json, lead: str, suspects: list[str], table: Round) -> Json:
    """Fills in the table's side of the round, and returns the deal move."""
    dice = dealer.dice
    move: Json = {"do": "deal", "scientist": lead or None}
    if options["device_leads"]:
        deal_linked(dealer, SCENES, options["hand"] * len(suspects))
    if options["evidence"] == "device":
        move["hands"] = dealer.hands(suspects, ("means", "clue"), options["hand"])
    table.update({"tiles": [None] * len(TILES), "locations": [], "pile": [], "draft": []})
    table.update({"events": [None] * (ROUNDS - 1), "picks": {}, "glances": {}})
    table.update({"speaker": None, "answering": False, "closing": 0, "drawn": False, "fresh": []})
    passed = options["night"] == "pass"
    table["all_pick"], table["held_back"] = passed and options["crime"] == "picked", []
    # The Accomplice must be told a solution that may be picked after their turn.
    table["two_laps"] = passed and options["accomplice"]
    if options["clues"] == "device":
        general = dealer.draw("scene", LAID + SPARE)
        table["tiles"] = dealer.draw("cause", 1) + [None] + general[:LAID]
        table["pile"] = general[LAID:]
        table["locations"] = dealer.draw("location", min(LOCATIONS, dealer.count("location")))
        if options["events"]:
            _shuffle_in_events(dealer, options, table["events"])
    if options["accomplice"]:
        for name in suspects:
            table["glances"][name] = dice.pick([other for other in suspects if other != name])[0]
    roles = ["murderer"] + [role for role in ("accomplice", "witness") if options[role]]
    move.update({role: name for role, name in zip(roles, dice.pick(suspects, len(roles)))})
    return move


def _shuffle_in_events(dealer: Dealer, options: Json, draws: list[str | None]) -> None:
    """Settles what rounds 2 and 3 will draw, with the odds of one shuffled pile."""
    cards = dealer.draw("event", min(EVENTS, dealer.count("event")))
    # An event that needs a role also needs closed eyes, and a person to lead.
    roles = [role for role in EFFECTS.values() if role and options[role]] * (
        not options["device_leads"]
    )
    usable = [effect for effect, role in EFFECTS.items() if not role or role in roles]
    cards = [card for card in cards if card.split("\t")[1] in usable]
    general = max(SPARE, dealer.count("scene") - LAID)
    for index in range(len(draws)):
        if dealer.dice.below(general + len(cards)) < len(cards):
            draws[index] = cards.pop()
        else:
            general -= 1
