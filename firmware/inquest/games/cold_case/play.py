"""Cold Case at the table: what each choice does to the save. A case is a round.

Rules, views and screens are imported where they are used, so that a short heap can shed them.
"""

from __future__ import annotations

from inquest.games.cold_case.rules import CASES
from inquest.match.match import Match
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case import views
    from inquest.games.cold_case.rules import Game
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome
    from inquest.ui.screen import Screen


class Play(Match):
    TITLE = "Cold Case"
    view: views.View
    _game: Game
    _round: views.Round

    @property
    def judged(self) -> bool:
        return bool(self._game.accused)

    @property
    def secrets_shut(self) -> bool:
        return True  # It has none to look at again, and a Redeal would be a free second try.

    @property
    def tag(self) -> str:
        return say("Case {number} of {total}", number=self.round_number, total=CASES)

    def go_to(self, stage: views.Stage) -> Outcome:
        self._round["stage"] = stage
        return self.commit()

    def give_clue(self) -> Outcome:
        from inquest.games.cold_case.clues import next_clue
        from inquest.lead.links import link_files

        paths = link_files(self.packs)
        self._move(next_clue(self._game, paths, self._save["moves"], self._round["pile"]))
        return self.commit()

    def accuse(self, accused: str, picks: tuple[int, ...]) -> Outcome:
        move: Json = {"do": "accuse", "accused": accused}
        move.update(zip(("means", "clue"), picks))
        self._move(move)
        return self.go_to("verdict")

    def next_case(self) -> Outcome:
        from inquest.store import records

        save, earlier = self._save, self._earlier
        records.keep_round(self.round_number, save["moves"])
        save["rounds"] += 1
        save["carried"] = {
            "points": self._game.points,
            "openings": earlier["openings"] + [self._round["opening"]],
            "murderers": earlier["murderers"] + [self._game.murderer],
        }
        return self.deal()

    def keep_results(self) -> None:
        super().keep_results()
        if self.finished:
            from inquest.games.cold_case import ranks

            ranks.remember(self.options, sum(self._game.points))

    @property
    def _earlier(self) -> views.Carried:
        first: views.Carried = {"points": [], "openings": [], "murderers": []}
        return self._save["carried"] or first

    def _own_view(self) -> views.Own:
        from inquest.games.cold_case import views

        return views.public(self._game, self._save["moves"], self._round, self._earlier)

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        return [], [], []  # The standings are for games against each other.

    def _rules(self) -> Game:
        from inquest.games.cold_case.rules import Game

        game = Game(self._save["players"], self._save["options"])
        game.points = self._earlier["points"][:]
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        from inquest.games.cold_case.deal import deal

        return deal(dealer, self.options, self._earlier, self._round)

    def _resting_screen(self) -> Screen:
        if self.view["judged"]:
            from inquest.games.cold_case.screens import closing

            return closing.screen(self, self.view)
        from inquest.games.cold_case.screens import inquiry

        return inquiry.screen(self, self.view)
