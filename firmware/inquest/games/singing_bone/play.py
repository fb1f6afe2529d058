"""Singing Bone at the table: the deal, and what each choice does to the save."""

from __future__ import annotations

from inquest.games.singing_bone import board, night, verdict, views
from inquest.games.singing_bone.rules import CLUES, Game
from inquest.table.hourglass import Hourglass
from inquest.table.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.table.dealer import Dealer
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Screen

ROW = 3  # cards of each kind before a suspect, and in the Bone's hand


class Play(Match):
    LEAD = "bone"
    ROWS = "Possessions, then Environments"
    _game: Game

    @property
    def judged(self) -> bool:
        return bool(self._game.outcome)

    def public(self) -> Json:
        return views.public(self._game, self._made("clue"), self._round)

    def private(self, name: str) -> Json:
        return views.private(self._game, self._round, name)

    def night(self) -> list[tuple[str, Any]]:
        steps = [("study", "")] + [("role", name) for name in self.lap + [self.lead]]
        if self.options["night"] == "narrated":
            steps += [("script", line) for line in night.SCRIPT]
        return steps

    def role_screen(self, name: str, secret: str, then: Call) -> Screen:
        return night.role(self, name, secret, then)

    def menu_choices(self) -> list[Call]:
        return [("Scores", verdict.score_sheet, self)]

    def play_clue(self, card: int | None, space: int | None) -> int:
        move: Json = {"do": "clue", "space": space}
        if card is not None:
            move["card"] = self._round["songs"].pop(card)
        self._move(move)
        return self.go_to("clues")

    def seal(self, by: str, accused: str) -> int:
        self._move({"do": "seal", "by": by, "accused": accused})
        return self.commit()

    def go_to(self, stage: str) -> int:
        """clues, last glass, count, pointing, opened, singing, revealed, scores or winners."""
        self._round["stage"] = stage
        talking = stage in ("clues", "last glass")
        self.glass = Hourglass(self.options["glass_s"]) if talking else None
        return self.commit()

    def point(self, by: str, accused: str | None) -> int:
        self._round["pointed"].append([by, accused])
        return self.commit()

    def take_back(self) -> int:
        self._round["pointed"].pop()
        return self.commit()

    def reveal(self) -> int:
        pointing = {by: accused for by, accused in self._round["pointed"]}
        self._move({"do": "verdict", "accusations": pointing})
        self._save["worth_keeping"] = not self.options["scoring"]
        return self.go_to("revealed")

    def next_round(self) -> int:
        from inquest.store import records

        save, game = self._save, self._game
        records.keep_round(self.round_number, save["moves"])
        save["rounds"] += 1
        save["carried"] = {"bone": game.lead, "scores": game.scores}
        return self.deal(game.next_bone)

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        game = self._game
        outcome = game.outcome or {}
        if self.options["scoring"]:
            played, won = self.players if game.finished else [], game.winners
        else:
            played, won = self.players, outcome["winners"]  # Each round is a game of its own.
        return played, won, [] if outcome["caught"] else [game.murderer]

    def _rules(self) -> Game:
        game = Game(self.players, self._save["options"])
        carried = self._save["carried"]
        if carried:
            game.judged, game.lead = self._save["rounds"], carried["bone"]
            game.scores.update(carried["scores"])
        return game

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        suspects = self._game.all_but(lead)
        move: Json = {"do": "deal", "bone": lead}
        if self.options["evidence"] == "device":
            move["hands"] = dealer.hands(suspects, ("possession", "environment"), ROW)
        on_screen = self.options["clues"] == "device"
        songs = dealer.draw("song", ROW + CLUES - 1) if on_screen else []
        self._round.update({"songs": songs, "stage": "clues", "pointed": []})
        move["murderer"] = dealer.dice.pick(suspects)[0]
        return move

    def _resting_screen(self) -> Screen:
        if self.night_step:
            return night.screen(self, *self.night_step)
        view = self.public()
        talking = view["stage"] in ("clues", "last glass")
        return board.board(self, view) if talking else verdict.screen(self, view)
