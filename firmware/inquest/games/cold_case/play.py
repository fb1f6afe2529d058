"""All that a screen of Cold Case may see and do."""

from __future__ import annotations

from inquest.games.cold_case.clues import next_clue
from inquest.lead.links import link_files
from inquest.match import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.state import State
    from inquest.games.cold_case.views import Carried, Stage, View
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome


class Play(play.Play):
    _match: State
    view: View

    def go_to(self, stage: Stage) -> Outcome:
        self._match.round["stage"] = stage
        return self._match.commit()

    def give_clue(self) -> Outcome:
        match = self._match
        paths = link_files(match.packs)
        match.move(next_clue(match.game, paths, match.save["moves"], match.round["pile"]))
        return match.commit()

    def accuse(self, accused: str, picks: tuple[int, ...]) -> Outcome:
        move: Json = {"do": "accuse", "accused": accused}
        move.update(zip(("means", "clue"), picks))
        self._match.move(move)
        return self.go_to("verdict")

    def next_case(self) -> Outcome:
        match, earlier = self._match, self._match.earlier
        carried: Carried = {
            "points": match.game.points,
            "openings": earlier["openings"] + [match.round["opening"]],
            "murderers": earlier["murderers"] + [match.game.murderer],
        }
        match.end_round(carried)
        return match.deal()
