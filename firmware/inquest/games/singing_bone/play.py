"""Singing Bone at the table: the deal, and what each choice does to the save.

Rules, views and screens are imported where they are used, so that a short heap can shed them.
"""

from __future__ import annotations

from inquest.games.singing_bone import CLUES, ROW
from inquest.match import looks
from inquest.match.hourglass import Hourglass
from inquest.match.match import Match
from inquest.ui.actions import opens
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone import views
    from inquest.games.singing_bone.rules import Game
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Screen

TALKING = ("clues", "last glass")


class Play(Match):
    TITLE = "Singing Bone"
    LEADS_SECRET = phrase("the Bone's secret")
    view: views.View
    _game: Game
    _round: views.Round

    @property
    def judged(self) -> bool:
        return bool(self._game.outcome)

    @property
    def secrets_shut(self) -> bool:
        return self._round["stage"] not in TALKING

    def private(self, name: str) -> views.Secrets:
        from inquest.games.singing_bone import views

        return views.private(self._game, self._round, name)

    def night(self) -> list[tuple[str, str]]:
        steps = [("study", "")] + [("role", name) for name in self.whole_lap]
        if self.options["night"] == "narrated":
            from inquest.games.singing_bone.screens.script import script_steps

            steps += script_steps(self.options)
        return steps

    def role_screen(self, name: str, secret: str, then: Choice) -> Screen:
        from inquest.games.singing_bone.screens.night import role

        return role(self, name, secret, then)

    def menu_choices(self) -> list[Choice]:
        return [opens(say("Scores"), self._score_sheet)]

    def play_clue(self, card: int | None, space: int | None) -> Outcome:
        move: Json = {"do": "clue", "space": space}
        if card is not None:
            move["card"] = self._round["songs"].pop(card)
            looks.complete(self._round)
        self._move(move)
        return self.go_to("clues")

    def seal(self, by: str, accused: str) -> Outcome:
        self._move({"do": "seal", "by": by, "accused": accused})
        looks.complete(self._round)
        return self.commit()

    def go_to(self, stage: views.Stage) -> Outcome:
        if self.hourglass:
            self._round["times_left"][self._round["stage"]] = self.hourglass.left_ms
        self._round["stage"] = stage
        self.hourglass = Hourglass(self.options["glass_s"]) if stage in TALKING else None
        return self.commit()

    def step_back(self) -> Outcome:
        """Takes back the last glass or the count. The hourglass before it waits where it was."""
        stage: views.Stage = "last glass" if self._round["stage"] == "count" else "clues"
        self._round["stage"] = stage
        self.hourglass = Hourglass(self.options["glass_s"], self._round["times_left"].get(stage, 0))
        return self.commit()

    def point(self, by: str, accused: str | None) -> Outcome:
        self._round["pointed"].append([by, accused])
        return self.commit()

    def take_back(self) -> Outcome:
        self._round["pointed"].pop()
        return self.commit()

    def reveal(self) -> Outcome:
        pointing = {by: accused for by, accused in self._round["pointed"]}
        self._move({"do": "verdict", "accusations": pointing})
        self._save["worth_keeping"] = not self.options["scoring"]
        return self.go_to("revealed")

    def plan_seats(self, names: list[str]) -> None:
        self._round["seating"] = names
        self.commit()

    def next_round(self) -> Outcome:
        from inquest.store import records, roster

        save, game = self._save, self._game
        if self._round["seating"] not in (None, game.players):
            self._move({"do": "seat", "players": self._round["seating"]})
            roster.seat_these(records.as_now_called(save["serial"], game.players))
        records.keep_round(self.round_number, save["moves"])
        save["rounds"] += 1
        save["carried"] = {
            "bone": game.lead,
            "scores": game.scores,
            "dealt_to": game.dealt_to,
            "players": game.players,
            "escaped": self._escaped() if self.options["scoring"] else [],
        }
        return self.deal(game.next_bone)

    def _own_view(self) -> views.Own:
        from inquest.games.singing_bone import views

        return views.public(self._game, self._made("clue"), self._round)

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        game = self._game
        assert game.outcome
        if not self.options["scoring"]:  # Each round is a game of its own.
            return self.players, game.outcome["winners"], self._escaped()
        if not game.finished:
            return [], [], []
        return (
            self.players + sorted(set(game.scores) - set(self.players)),
            game.winners,
            self._escaped(),
        )

    def _escaped(self) -> list[str]:
        """The murderers who got away with it, and are not yet in the standings."""
        game, carried = self._game, self._save["carried"]
        earlier: list[str] = carried["escaped"] if carried else []
        return earlier + [game.murderer] * bool(game.outcome and not game.outcome["caught"])

    def _rules(self) -> Game:
        from inquest.games.singing_bone.rules import Game

        game = Game(self._save["players"], self._save["options"])
        carried = self._save["carried"]
        if carried:
            game.judged, game.lead = self._save["rounds"], carried["bone"]
            game.scores.update(carried["scores"])
            game.dealt_to, game.players = carried["dealt_to"], carried["players"]
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        suspects, round_ = self._game.all_but(lead), self._round
        move: Json = {"do": "deal", "bone": lead}
        if self.options["evidence"] == "device":
            move["hands"] = dealer.hands(suspects, ("possession", "environment"), ROW)
        on_screen = self.options["clues"] == "device"
        round_["songs"] = dealer.draw("song", ROW + CLUES - 1) if on_screen else []
        round_["stage"], round_["pointed"] = "clues", []
        round_["times_left"], round_["seating"] = {}, None
        move["murderer"] = dealer.dice.pick(suspects)[0]
        return move

    def _resting_screen(self) -> Screen:
        if step := self.view["step"]:
            from inquest.games.singing_bone.screens import night

            return night.screen(self, *step)
        if self._round["stage"] in TALKING:
            from inquest.games.singing_bone.screens.board import board

            return board(self, self.view)
        from inquest.games.singing_bone.screens import verdict

        return verdict.screen(self, self.view)

    def _score_sheet(self) -> Screen:
        from inquest.games.singing_bone.screens.verdict import score_sheet

        return score_sheet(self)
