"""A run of Cold Case as it stands, the truth included. A case is a round."""

from __future__ import annotations

from inquest.games.cold_case import CASES, ranks, views
from inquest.games.cold_case.deal import deal
from inquest.games.cold_case.rules import Game
from inquest.match.match import Match
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json


class State(Match):
    TITLE = phrase("Cold Case")
    view: views.View
    game: Game
    round: views.Round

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
    def earlier(self) -> views.Carried:
        first: views.Carried = {"points": [], "openings": [], "murderers": []}
        return self.save["carried"] or first

    def keep_results(self) -> None:
        super().keep_results()
        if self.game.finished:
            ranks.remember(self.options, sum(self.game.points))

    def _rules(self) -> Game:
        game = Game(self.save["players"], self.save["options"])
        game.points = self.earlier["points"][:]
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        return deal(dealer, self.options, self.earlier, self.round)

    def _own_view(self) -> views.Own:
        return views.public(self.game, self.save["moves"], self.round, self.earlier)
