"""Deception at the table: the deal, and what each choice does to the save."""

from __future__ import annotations

from inquest import modules
from inquest.games.deception import views
from inquest.games.deception.draft import Draft
from inquest.games.deception.rules import ROUNDS, TILES, Game
from inquest.store import records
from inquest.table.hourglass import Hourglass
from inquest.table.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.table.dealer import Dealer
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Screen

NEEDS = {"tamper": "accomplice", "vouch": "witness"}  # by an event's effect
GENERAL_DEALT = 8  # four for the scene, and enough for two events that each replace two


def _screens(part: str) -> Any:
    return modules.load("inquest.games.deception." + part)


class Play(Match):
    LEAD = "scientist"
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
        return self._round["events"][self._game.round - 2] if self._game.replacement_due else None

    def public(self) -> Json:
        return views.public(self._game, self._made("accuse"), self._made("event"), self._round)

    def private(self, name: str) -> Json:
        told = self.options["night"] == "pass" or not self.night_step
        return views.private(self._game, self._round, name, told)

    def draft(self) -> Draft:
        return Draft(self._game, self._round, self.event[1] if self.event else None)

    def night(self) -> list[tuple[str, Any]]:
        steps: list[tuple[str, Any]] = _screens("night").steps(self)
        return steps

    def role_screen(self, name: str, secret: str, then: Call) -> Screen:
        screen: Screen = _screens("night").role(self, name, secret, then)
        return screen

    def menu_choices(self) -> list[Call]:
        game = self._game
        if self.night_step or game.hunting or game.finished or self._round["answering"]:
            return []
        choices: list[Call] = [("Accuse", _screens("accusing").who, self)]
        if not game.answers:
            choices.append(("Correct the solution", _screens("night").enter, self, False))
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

    def tally(self) -> None:
        game = self._game
        escaped = [] if True in game.answers else [game.murderer]
        records.count([self._save["serial"], 1], self.players, game.winners, escaped)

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
            move.update({"card": card, "needs": NEEDS.get(card[1])})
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
        options, dice, table = self.options, dealer.dice, self._round
        suspects = self._game.all_but(lead)
        move: Json = {"do": "deal", "scientist": lead}
        if options["evidence"] == "device":
            move["hands"] = dealer.hands(suspects, ("means", "clue"), options["hand"])
        table.update({"tiles": [None] * len(TILES), "locations": [], "pile": [], "draft": []})
        table.update({"events": [None] * (ROUNDS - 1), "picks": {}, "glances": {}})
        table.update({"speaker": None, "answering": False, "closing": 0})
        if options["clues"] == "device":
            general = dealer.draw("scene", GENERAL_DEALT)
            table["tiles"], table["pile"] = (
                dealer.draw("cause", 1) + [None] + general[:4],
                general[4:],
            )
            table["locations"] = dealer.draw("location", min(4, dealer.count("location")))
            if options["events"]:
                self._shuffle_in_events(dealer)
        if options["accomplice"]:
            for name in suspects:
                table["glances"][name] = dice.pick(self._game.all_but(lead, name))[0]
        roles = ["murderer"] + [role for role in ("accomplice", "witness") if options[role]]
        move.update({role: name for role, name in zip(roles, dice.pick(suspects, len(roles)))})
        return move

    def _shuffle_in_events(self, dealer: Dealer) -> None:
        """Settles now what rounds 2 and 3 will draw, with the odds of one shuffled pile."""
        cards = dealer.draw("event", min(6, dealer.count("event")))
        cards = [card for card in cards if card[1] not in NEEDS or self.options[NEEDS[card[1]]]]
        general = max(GENERAL_DEALT, dealer.count("scene")) - 4
        for index in range(ROUNDS - 1):
            if dealer.dice.below(general + len(cards)) < len(cards):
                self._round["events"][index] = cards.pop()
            else:
                general -= 1

    def _resting_screen(self) -> Screen:
        view = self.public()
        if self.night_step:
            screen: Screen = _screens("night").screen(self, *self.night_step)
        elif view["answering"]:
            screen = _screens("accusing").answer(self, view)
        elif view["hunting"] or self.finished:
            screen = _screens("ending").screen(self, view)
        else:
            screen = _screens("scene").screen(self, view)
        return screen
