"""All that a screen of Cold Case may see and do."""

from __future__ import annotations

from inquest.lead.meaning import clue_of, noted
from inquest.match import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.state import State
    from inquest.games.cold_case.views import Stage, View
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
        clue = clue_of(match.round["clues"][match.game.clues], "space")
        match.move(noted({"do": "clue"}, "space", clue))
        return match.commit()

    def cross_out(self, name: str, card: str = "") -> None:
        """A card, or with none the whole suspect. What was crossed out comes back."""
        crossed = self._match.round["crossed"]
        if [name, card] in crossed:
            crossed.remove([name, card])
        else:
            crossed.append([name, card])
        self._match.commit()

    def accuse(self, accused: str, picks: tuple[int, ...]) -> Outcome:
        move: Json = {"do": "accuse", "accused": accused}
        move.update(zip(("means", "clue"), picks))
        self._match.move(move)
        return self.go_to("answer")

    def next_case(self) -> Outcome:
        self._match.close_case()
        return self._match.deal()

    def another_run(self) -> None:
        save = self._match.save
        options = {key: save["options"][key] for key in ("decks", "voice")}
        self._match.host.begin(save["game"], save["players"], options)
