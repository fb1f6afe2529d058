"""A game of Singing Bone as it stands, secrets and all: its deal, its views and its rounds."""

from __future__ import annotations

from inquest.games.singing_bone import CLUES, ROW, TALKING, script, views
from inquest.games.singing_bone.rules import Game
from inquest.lead.dealing import deal_linked
from inquest.lead.decks import SONGS
from inquest.lead.meaning import meanings
from inquest.match.match import Match
from inquest.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.dealer import Dealer
    from inquest.match.night import Step
    from inquest.match.rulebook import Json


class State(Match):
    TITLE = phrase("Singing Bone")
    LEADS_SECRET = phrase("the Bone's secret")
    view: views.View
    game: Game
    round: views.Round

    @property
    def judged(self) -> bool:
        return bool(self.game.outcome)

    @property
    def secrets_shut(self) -> bool:
        return self.round["stage"] not in TALKING

    @property
    def settling(self) -> bool:
        return self.secrets_shut and not self.judged

    def private(self, name: str) -> views.Secrets:
        return views.private(self.game, self.round, name)

    def carried(self) -> Json:
        """What the later rounds need of those so far."""
        game = self.game
        return {
            "bone": game.lead,
            "scores": game.scores,
            "dealt_to": game.dealt_to,
            "players": game.players,
            "escaped": self._escaped() if self.options["scoring"] else [],
        }

    def _progress(self) -> tuple[tuple[object, ...], tuple[object, ...]]:
        return (self.round["stage"], self.game.clues), (len(self.round["pointed"]),)

    def _rules(self) -> Game:
        game = Game(self.save["players"], self.save["options"])
        if carried := self.save["carried"]:
            game.judged, game.lead = self.save["rounds"], carried["bone"]
            game.scores.update(carried["scores"])
            game.dealt_to, game.players = carried["dealt_to"], carried["players"]
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        if self.options["device_leads"]:
            lead = ""
            deal_linked(dealer, SONGS, ROW * len(self.game.players))
        suspects, round_ = self.game.all_but(lead), self.round
        move: Json = {"do": "deal", "bone": lead or None}
        if self.options["evidence"] == "device":
            move["hands"] = dealer.hands(suspects, ("possession", "environment"), ROW)
        on_screen = self.options["clues"] == "device"
        round_["songs"] = dealer.draw("song", ROW + CLUES - 1) if on_screen else []
        round_["stage"], round_["pointed"], round_["locked"] = "clues", [], []
        round_["times_left"], round_["seating"] = {}, None
        move["murderer"] = dealer.dice.pick(suspects)[0]
        return move

    def _night_steps(self) -> list[Step]:
        return script.steps(self.options, self.game.whole_lap)

    def _own_view(self) -> views.Own:
        view = views.public(self.game, self.made("clue"), self.round)
        if self.options["device_leads"] and self.judged:
            view["meant"] = meanings(self.made("clue"), "space")
        return view

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        game = self.game
        assert game.outcome
        if not self.options["scoring"]:  # Each round is a game of its own.
            return game.players, game.outcome["winners"], self._escaped()
        if not game.finished:
            return [], [], []
        gone = sorted(set(game.scores) - set(game.players))
        return game.players + gone, game.winners, self._escaped()

    def _escaped(self) -> list[str]:
        """The murderers who got away with it, and are not yet in the standings."""
        game, carried = self.game, self.save["carried"]
        earlier: list[str] = carried["escaped"] if carried else []
        return earlier + [game.murderer] * bool(game.outcome and not game.outcome["caught"])
