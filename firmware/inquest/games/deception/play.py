"""All that a screen of Deception may see and do."""

from __future__ import annotations

from inquest.games.deception import TILES, device_lead
from inquest.games.deception.script import murderer_signs, numbered
from inquest.match import looks, play
from inquest.match.hourglass import Hourglass
from inquest.match.rulebook import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.state import State
    from inquest.games.deception.views import View
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome


class Play(play.Play):
    _match: State
    view: View

    # The night.

    @property
    def by_numbers(self) -> bool:
        """With no cards to point at, the Murderer holds up their numbers."""
        view = self.view
        return bool(view["hands"]) and murderer_signs(view["options"], view["all_pick"])

    def hand_of(self, name: str) -> str:
        cards = super().hand_of(name)
        if not (self.view["phase"] == "night" and self.by_numbers):
            return cards
        return "\n".join(["\t".join(numbered(row.split("\t"))) for row in cards.split("\n")])

    def pick(self, name: str, means: int, clue: int) -> Outcome:
        """Every pick is kept until the last, so that the Murderer's turn is like any other."""
        match = self._match
        step = match.night.step_for(name)  # The handheld's own step moves as phones come and go.
        require(step == ("pick", name), "that pick has been made")
        picks = match.round["picks"]
        picks[name] = [means, clue]
        if len(picks) == len(match.game.lap):
            means, clue = picks[match.game.murderer]
            picks.clear()
            match.move({"do": "crime", "means": means, "clue": clue})
        self._step_on(step)
        return match.commit()

    def enter_solution(self, means: int, clue: int) -> Outcome:
        match = self._match
        changed = (means, clue) != match.game.solution
        if changed:
            match.move({"do": "crime", "means": means, "clue": clue})
        if match.night.step:
            return self.next_step()
        looks.cut_short(match.round, "changed" if changed else "corrected")
        return match.commit()

    # The Scientist's work.

    def draw_tile(self) -> None:
        match = self._match
        if match.options["device_leads"] and not match.event:
            self.publish()
        elif match.options["clues"] == "device" and (match.options["events"] or self.seat):
            # Even a cover tells that it is no event, and a phone's look at the tile is not counted.
            match.round["drawn"] = True
            match.commit()

    def add_step(self, *step: str | int) -> None:
        if step[0] == "mark":
            require(step[1] in self._match.draft().unmarked, "that tile has its marker")
        self._match.round["draft"].append(list(step))
        self._match.commit()

    def undo_step(self) -> None:
        self._match.round["draft"].pop()
        self._match.commit()

    def publish(self) -> Outcome:
        """Shows the table the Scientist's draft, or has the device do what is due."""
        match = self._match
        if match.options["device_leads"]:
            device_lead.take_turn(match)
            return match.commit()
        draft, round_ = match.draft(), match.round
        if match.event and (draft.replaced or draft.lifted):
            match.make_event({"replace": draft.replaced, "lift": draft.lifted})
        elif draft.replaced:
            match.move({"do": "replace", "tile": draft.replaced[0]})
        round_["tiles"], round_["draft"] = draft.tiles, []
        round_["pile"] = round_["pile"][len(draft.replaced) :]
        if draft.tiles[1]:
            round_["locations"] = []
        for tile, spot in draft.marks:
            match.mark(tile, spot)
        round_["fresh"] = [tile for tile, _ in draft.marks]
        self.handover.complete()
        return self._commit_tiles()

    def carry_out(self, effects: Json) -> Outcome:
        round_ = self._match.round
        self._match.make_event(effects)
        round_["draft"] = []  # A replacement begun before the event was noticed is void.
        round_["fresh"] = effects.get("replace", []) + effects.get("lift", [])
        for tile in effects.get("replace", ()):
            if round_["pile"]:
                round_["tiles"][tile - 1] = round_["pile"].pop(0)
        return self._commit_tiles()

    def _commit_tiles(self) -> Outcome:
        match = self._match
        for tile in TILES:
            if not match.tracked and tile not in match.game.markers:
                match.mark(tile, None)
        return match.commit()

    # The investigation.

    def give_floor(self, speaker: int) -> Outcome:
        """Speakers count from the Scientist's left. Past the last, the round may be ended."""
        match = self._match
        match.round["speaker"], speech_s = speaker, match.options["speech_s"]
        timed = speech_s and speaker < len(match.game.lap)
        match.hourglass = Hourglass(speech_s) if timed else None
        return match.commit()

    def end_round(self) -> Outcome:
        match = self._match
        match.move({"do": "end_round"})
        match.round["speaker"], match.round["drawn"] = None, False
        return match.commit()

    def undo_next_round(self) -> Outcome:
        match = self._match
        match.save["moves"].pop()
        match.replay()
        match.round["speaker"] = len(match.game.lap)
        return match.commit()

    def accuse(self, accusation: Json) -> Outcome:
        """Two cards are first shown for a beat, which the handheld times unless it is in use."""
        match, round_ = self._match, self._match.round
        require("asked" not in round_, "an accusation is waiting for its answer")
        require(accusation["by"] in match.game.badges, "that badge is spent")
        if "accused" not in accusation or round_["open"] or round_["reminding"]:
            return self._answer(accusation)
        round_["asked"] = accusation
        return match.commit()

    def judge(self) -> Outcome:
        return self._answer(self._match.round.pop("asked"))

    def _answer(self, accusation: Json) -> Outcome:
        match = self._match
        match.move(dict(accusation, do="accuse"))
        match.round["answering"] = True
        if match.game.hunting or match.game.finished:
            match.hourglass = None
        return match.commit()

    def undo_spoken_no(self) -> Outcome:
        """The device has told nothing by it, so the badge may come back."""
        match = self._match
        require(match.save["moves"][-1].get("answer") is False, "that no stands")
        match.save["moves"].pop()
        match.replay()
        return self.heard()

    def heard(self) -> Outcome:
        self._match.round["answering"] = False
        return self._match.commit()

    # The end.

    def name_witness(self, named: str) -> Outcome:
        self._match.move({"do": "name_witness", "named": named})
        return self._match.commit()

    def reveal_next(self) -> Outcome:
        self._match.round["closing"] += 1
        return self._match.commit()

    def reveal_again(self) -> Outcome:
        self._match.round["closing"] -= 1
        return self._match.commit()
