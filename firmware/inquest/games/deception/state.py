"""A game of Deception as it stands, secrets and all: its deal, its views and its tiles."""

from __future__ import annotations

from inquest.games.deception import EFFECTS, script, views
from inquest.games.deception.deal import deal
from inquest.games.deception.draft import Draft
from inquest.games.deception.rules import Game
from inquest.lead.meaning import meanings
from inquest.match.match import Match
from inquest.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.draft import Desk
    from inquest.match.dealer import Dealer
    from inquest.match.night import Step
    from inquest.match.rulebook import Json


class State(Match):
    TITLE = phrase("Deception")
    LEADS_SECRET = phrase("the solution")
    view: views.View
    game: Game
    round: views.Round

    @property
    def round_number(self) -> int:
        return self.game.round

    @property
    def secrets_shut(self) -> bool:
        return self.settling or self.game.finished

    @property
    def settling(self) -> bool:
        return self.game.hunting or "asked" in self.round

    @property
    def event(self) -> list[str] | None:
        """The event on top of the pile, when a tile is to be drawn."""
        card = self.game.replacement_due and self.round["events"][self.game.round - 2]
        return card.split("\t") if card else None

    def private(self, name: str) -> Desk:
        """With no name, what anyone may know: real tiles make the Scientist's work public."""
        told = not self.night.step or self.options["night"] == "pass"
        secrets: Desk = {}
        if name:
            secrets.update(views.private(self.game, self.round, name, told))  # type: ignore[typeddict-item]
        if name == (self.game.lead if self.options["clues"] == "device" else ""):
            secrets["draft"] = self.draft()
        return secrets

    def draft(self) -> Draft:
        return Draft(self.game, self.round, self.event[1] if self.event else None)

    def mark(self, tile: int, spot: int | None) -> None:
        move: Json = {"do": "mark", "tile": tile, "spot": spot}
        if self.round["tiles"][tile - 1]:
            move["card"] = self.round["tiles"][tile - 1]
        self.move(move)

    def make_event(self, effects: Json) -> None:
        """Makes a move of what was done: the event on top of the pile, or a printed one."""
        move: Json = {"do": "event"}
        move.update(effects)
        if card := self.event:
            move.update({"card": "\t".join(card), "needs": EFFECTS[card[1]]})
            self.round["events"][self.game.round - 2] = None
        self.move(move)

    def _progress(self) -> tuple[tuple[object, ...], tuple[object, ...]]:
        game, round_ = self.game, self.round
        drawing = game.replacement_due, round_["drawn"] and bool(self.event)
        moment = game.round, drawing, len(game.answers), game.finished
        return moment, (
            len(game.markers),
            round_["speaker"],
            round_["answering"],
            round_["closing"],
        )

    def _rules(self) -> Game:
        return Game(self.save["players"], self.save["options"])

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        lead = "" if self.options["device_leads"] else lead
        return deal(dealer, self.options, lead, self.game.all_but(lead), self.round)

    def _after_the_deal(self, dealer: Dealer) -> None:
        if self.options["crime"] == "dealt":
            means, clue = (dealer.dice.below(self.options["hand"]) + 1 for _ in range(2))
            self.move({"do": "crime", "means": means, "clue": clue})

    def _night_steps(self) -> list[Step]:
        return script.steps(self.options, self.round, self.game.lap, self.game.lead)

    def _own_view(self) -> views.Own:
        view = views.own(self.game, self.save["moves"], self.round)
        view["two_laps"] = view["two_laps"] or bool(self.phones)
        if self.options["device_leads"] and self.game.finished:
            view["meant"] = meanings(self.made("mark"), "spot")
        return view

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        game = self.game
        return game.players, game.winners, [] if True in game.answers else [game.murderer]
