"""Deception at the table: the deal, and what each choice does to the save."""

from __future__ import annotations

from inquest import modules
from inquest.games.deception import views
from inquest.games.deception.rules import EFFECTS, TILES, Game
from inquest.table.hourglass import Hourglass
from inquest.table.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.games.deception.draft import Draft
    from inquest.table.dealer import Dealer
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Screen

PACKAGE = "inquest.games.deception."


class Play(Match):
    LEAD = "scientist"
    ROWS = "Means, then clues"
    _game: Game

    @property
    def round_number(self) -> int:
        return self._game.round

    @property
    def picks_on_screen(self) -> bool:
        return bool(self.options["night"] == "pass" or self.options["evidence"] == "device")

    @property
    def event(self) -> list[str] | None:
        """The event on top of the pile, when a tile is to be drawn."""
        card = self._game.replacement_due and self._round["events"][self._game.round - 2]
        return card.split("\t") if card else None

    def public(self) -> Json:
        return views.public(self._game, self._made("accuse"), self._made("event"), self._round)

    def private(self, name: str) -> Json:
        told = self.options["night"] == "pass" or not self.night_step
        return views.private(self._game, self._round, name, told)

    def draft(self) -> Draft:
        from inquest.games.deception.draft import Draft

        return Draft(self._game, self._round, self.event[1] if self.event else None)

    def night(self) -> list[tuple[str, Any]]:
        from inquest.games.deception.night import steps

        return steps(self)

    def role_screen(self, name: str, secret: str, then: Call) -> Screen:
        return self.open("night", "role", name, secret, then)

    def open(self, module: str, screen: str, *arguments: Any) -> Screen:
        """A screen of this game, whose module may have been shed since it was last shown."""
        made: Screen = modules.call(PACKAGE + module, screen, self, *arguments)
        return made

    def menu_choices(self) -> list[Call]:
        game = self._game
        if self.night_step or game.hunting or game.finished or self._round["answering"]:
            return []
        choices: list[Call] = [("Accuse", self.open, "accusing", "who")]
        if not game.answers:
            choices.append(("Correct the solution", self.open, "night", "enter", False))
        return choices

    def pick(self, name: str, means: int, clue: int) -> int:
        """Every pick is kept until the last, so that the Murderer's turn is like any other."""
        picks = self._round["picks"]
        picks[name] = [means, clue]
        if len(picks) == len(self.suspects):
            means, clue = picks[self._game.murderer]
            self._move({"do": "crime", "means": means, "clue": clue})
        return self.next_step()

    def enter_solution(self, means: int, clue: int) -> int:
        self._move({"do": "crime", "means": means, "clue": clue})
        return self.next_step() if self.night_step else self.commit()

    def add_step(self, *step: Any) -> None:
        self._round["draft"].append(list(step))
        self.commit()

    def undo_step(self) -> None:
        self._round["draft"].pop()
        self.commit()

    def publish(self) -> int:
        draft = self.draft()
        if self.event and (draft.replaced or draft.lifted):
            self._event({"replace": draft.replaced, "lift": draft.lifted})
        elif draft.replaced:
            self._move({"do": "replace", "tile": draft.replaced[0]})
        self._round["tiles"], self._round["draft"] = draft.tiles, []
        self._round["pile"] = self._round["pile"][len(draft.replaced) :]
        if draft.tiles[1]:
            self._round["locations"] = []
        for tile, spot in draft.marks:
            self._mark(tile, spot)
        return self._commit_scene()

    def carry_out(self, effects: Json) -> int:
        """Makes an event of what was done: the one on top of the pile, or a printed one."""
        self._event(effects)
        self._round["draft"] = []  # A replacement begun before the event was noticed is void.
        for tile in effects.get("replace", ()):
            if self._round["pile"]:
                self._round["tiles"][tile - 1] = self._round["pile"].pop(0)
        return self._commit_scene()

    def give_floor(self, speaker: int) -> int:
        """Speakers count from the Scientist's left. Past the last, the round may be ended."""
        self._round["speaker"] = speaker
        timed = self.options["speech_s"] and speaker < len(self.suspects)
        self.glass = Hourglass(self.options["speech_s"]) if timed else None
        return self.commit()

    def end_round(self) -> int:
        self._move({"do": "end_round"})
        self._round["speaker"] = None
        return self.commit()

    def accuse(self, accusation: Json) -> int:
        accusation["do"] = "accuse"
        self._move(accusation)
        self._round["answering"] = True
        if self._game.hunting or self._game.finished:
            self.glass = None
        return self.commit()

    def heard(self) -> int:
        self._round["answering"] = False
        return self.commit()

    def name_witness(self, named: str) -> int:
        self._move({"do": "name_witness", "named": named})
        return self.commit()

    def reveal_next(self) -> int:
        self._round["closing"] += 1
        return self.commit()

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        game = self._game
        return self.players, game.winners, [] if True in game.answers else [game.murderer]

    def _mark(self, tile: int, spot: int | None) -> None:
        move: Json = {"do": "mark", "tile": tile, "spot": spot}
        if self._round["tiles"][tile - 1]:
            move["card"] = self._round["tiles"][tile - 1]
        self._move(move)

    def _event(self, effects: Json) -> None:
        move: Json = {"do": "event"}
        card = self.event
        move.update(effects)
        if card:
            move.update({"card": "\t".join(card), "needs": EFFECTS[card[1]]})
            self._round["events"][self._game.round - 2] = None
        self._move(move)

    def _commit_scene(self) -> int:
        for tile in TILES:
            if not self.tracked and tile not in self._game.markers:
                self._mark(tile, None)
        return self.commit()

    def _rules(self) -> Game:
        return Game(self.players, self._save["options"])

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        from inquest.games.deception.deal import deal

        return deal(dealer, self.options, lead, self._game.all_but(lead), self._round)

    def _resting_screen(self) -> Screen:
        if self.night_step:
            return self.open("night", "screen", *self.night_step)
        view = self.public()
        if view["answering"]:
            return self.open("accusing", "answer", view)
        return self.open("ending" if view["hunting"] or self.finished else "scene", "screen", view)
