"""A run of Cold Case as it stands, the truth included. A case is a round."""

from __future__ import annotations

from inquest.games.cold_case import CASES, runs, views
from inquest.games.cold_case.deal import deal
from inquest.games.cold_case.rules import Game
from inquest.games.cold_case.upgrade import plan_the_rest
from inquest.match.match import Match
from inquest.store.settings import STANDARD_PACK
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.dealer import Dealer
    from inquest.match.protocols import Host
    from inquest.match.rulebook import Json
    from inquest.protocols import Save


class State(Match):
    TITLE = phrase("Cold Case")
    view: views.View
    game: Game
    round: views.Round

    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host, save)
        save["worth_keeping"] = True  # A run that is given up leaves its record too.
        if "pile" in self.round:
            plan_the_rest(save, self.game, self.packs)

    @property
    def judged(self) -> bool:
        return bool(self.game.accused)

    @property
    def secrets_shut(self) -> bool:
        return True  # It has none to look at again, and a Redeal would be a free second try.

    @property
    def tag(self) -> str:
        return say("Case {number} of {total}", number=self.round_number, total=CASES)

    @property
    def run(self) -> views.Run:
        run: views.Run = self.save["carried"]
        return run

    def close_case(self) -> None:
        run, game = self.run, self.game
        self.end_round(run)
        run["points"] = game.points[:]
        run["openings"].append(self.round["opening"])
        run["murderers"].append(self.round["cast"][game.suspects.index(game.murderer)])

    def keep_results(self) -> None:
        super().keep_results()
        game, options = self.game, self.options
        if "number" in options and not (game.points or game.clues):
            runs.note_played(options["number"])
        if game.finished and self.run["counts"]:
            old_scale = self.run["old_scale"]
            runs.note_score(options["decks"], options["voice"], old_scale, sum(game.points))

    def _rules(self) -> Game:
        game = Game(self.save["players"], self.save["options"])
        game.points = self.run["points"][:] if self.save["carried"] else []
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        if not self.save["carried"]:
            self._begin_run(dealer)
        return deal(dealer, self.options, self.run, self.round)

    def _begin_run(self, dealer: Dealer) -> None:
        options = self.options
        if "number" not in options and self.save["pack"] == STANDARD_PACK:
            options["number"] = self.game.options["number"] = runs.fresh_number(dealer.dice)
        run: views.Run = {
            "points": [],
            "openings": [],
            "murderers": [],
            "to_beat": runs.best(options["decks"], options["voice"]),
            "counts": not ("number" in options and runs.has_played(options["number"])),
            "old_scale": False,
        }
        self.save["carried"] = run

    def _own_view(self) -> views.Own:
        return views.public(self.game, self.save["moves"][0]["hands"], self.round, self.run)
