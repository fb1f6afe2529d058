"""All that a screen of Singing Bone may see and do."""

from __future__ import annotations

from inquest.games.singing_bone import TALKING, device_lead
from inquest.match import play
from inquest.match.hourglass import Hourglass
from inquest.store import in_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.state import State
    from inquest.games.singing_bone.views import Stage, View
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome


class Play(play.Play):
    _match: State
    view: View

    def play_clue(self, card: int | None, space: int | None) -> Outcome:
        """With no card it is a real one, unless the device leads and chooses both itself."""
        match = self._match
        move: Json = {"do": "clue", "space": space}
        if match.options["device_leads"]:
            move = device_lead.next_clue(match)
        elif card is not None:
            move["card"] = match.round["songs"].pop(card)
            self.handover.complete()
        match.move(move)
        return self.go_to("clues")

    def seal(self, by: str, accused: str) -> Outcome:
        self._match.move({"do": "seal", "by": by, "accused": accused})
        self.handover.complete()
        return self._match.commit()

    def go_to(self, stage: Stage) -> Outcome:
        match, round_ = self._match, self._match.round
        if match.hourglass:
            round_["times_left"][round_["stage"]] = match.hourglass.left_ms
        if stage == "pointing":
            round_["pointed"] = round_["locked"][:]
        round_["stage"] = stage
        match.hourglass = Hourglass(match.options["glass_s"]) if stage in TALKING else None
        return match.commit()

    def call_for_the_count(self) -> Outcome:
        on_phones = [name for name in self._match.game.unsealed if name in self._match.phones]
        return self.go_to("locking" if on_phones else "count")

    def lock(self, accused: str | None) -> Outcome:
        self._match.round["locked"].append([self.seat, accused])
        return self._match.commit()

    def step_back(self) -> Outcome:
        """Takes back the last timer or the count. The hourglass before it waits where it was."""
        match, round_ = self._match, self._match.round
        round_["stage"] = "last glass" if round_["stage"] not in TALKING else "clues"
        left_ms = round_["times_left"].get(round_["stage"], 0)
        match.hourglass = Hourglass(match.options["glass_s"], left_ms)
        return match.commit()

    def point(self, by: str, accused: str | None) -> Outcome:
        self._match.round["pointed"].append([by, accused])
        return self._match.commit()

    def take_back(self) -> Outcome:
        self._match.round["pointed"].pop()
        return self._match.commit()

    def reveal(self) -> Outcome:
        match = self._match
        pointing = {by: accused for by, accused in match.round["pointed"]}
        match.move({"do": "verdict", "accusations": pointing})
        match.save["worth_keeping"] = True
        return self.go_to("unmasked")

    def could_join(self) -> list[tuple[str, int]]:
        return in_game.could_join(self.view["seating"])

    def names_for_a_newcomer(self) -> tuple[str, list[str]]:
        return in_game.names_for_a_newcomer(self.view["seating"])

    def enrol(self, name: str, identity: int) -> None:
        in_game.enrol(name, identity)

    def plan_seats(self, names: list[str]) -> None:
        self._match.round["seating"] = names
        self._match.commit()

    def next_round(self) -> Outcome:
        match, game = self._match, self._match.game
        if match.round["seating"] not in (None, game.players):
            before = game.players
            match.move({"do": "seat", "players": match.round["seating"]})
            in_game.reseat(before, game.players)
        match.end_round(match.carried())
        return match.deal(game.next_bone)
