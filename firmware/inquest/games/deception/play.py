"""Deception at the table: the deal, and what each choice does to the save.

Rules, views and screens are imported where they are used, so that a short heap can shed them.
"""

from __future__ import annotations

from inquest import modules
from inquest.games.deception import EFFECTS, TILES
from inquest.match import looks
from inquest.match.hourglass import Hourglass
from inquest.match.match import Match
from inquest.ui.actions import opens, prompt
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.games.deception import views
    from inquest.games.deception.draft import Desk, Draft
    from inquest.games.deception.rules import Game
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Screen

PACKAGE = "inquest.games.deception.screens."


class Play(Match):
    TITLE = "Deception"
    LEADS_SECRET = phrase("the solution")
    view: views.View
    _game: Game
    _round: views.Round

    @property
    def round_number(self) -> int:
        return self._game.round

    @property
    def secrets_shut(self) -> bool:
        return True in self._game.answers or self.finished

    @property
    def picks_on_screen(self) -> bool:
        return ("pick", self.lap[0]) in self.night()

    @property
    def event(self) -> list[str] | None:
        """The event on top of the pile, when a tile is to be drawn."""
        card = self._game.replacement_due and self._round["events"][self._game.round - 2]
        return card.split("\t") if card else None

    def private(self, name: str) -> Desk:
        """With no name, what anyone may know: real tiles make the Scientist's work public."""
        from inquest.games.deception import views

        by_day = self._round["step"] is None
        told = by_day or self.options["night"] == "pass"
        secrets: Desk = {}
        if name:
            secrets.update(views.private(self._game, self._round, name, told))  # type: ignore[typeddict-item]
        if name == (self.lead if self.options["clues"] == "device" else ""):
            secrets["draft"] = self.draft()
        return secrets

    def draft(self) -> Draft:
        from inquest.games.deception.draft import Draft

        return Draft(self._game, self._round, self.event[1] if self.event else None)

    def night(self) -> list[tuple[str, str]]:
        from inquest.games.deception.screens.script import steps

        return steps(self)

    def role_screen(self, name: str, secret: str, then: Choice) -> Screen:
        from inquest.games.deception.screens.night import role

        return role(self, name, secret, then)

    def accusing_screen(self, accused: str = "") -> Screen:
        from inquest.games.deception.screens.accusing import who

        return who(self, accused)

    def badges_screen(self) -> Screen:
        from inquest.games.deception.screens.accusing import badges

        return badges(self)

    def desk_screen(self) -> Screen:
        from inquest.games.deception.screens.desk import desk

        return desk(self)

    def _event_screen(self) -> Screen:
        from inquest.games.deception.screens.events import drawn

        return drawn(self)

    def open(self, module: str, screen: str, *arguments: Any) -> Screen:
        """The released way to a screen. No screen may use it, since mypy cannot follow it."""
        made: Screen = modules.call(PACKAGE + module, screen, self, *arguments)
        return made

    def menu_choices(self) -> list[Choice]:
        game = self._game
        if self.phase != "play" or game.hunting or self._round["answering"]:
            return []
        choices = [opens(say("Accuse"), self.accusing_screen)]
        entered = (self.options["night"], self.options["evidence"]) == ("narrated", "table")
        if entered and self.options["crime"] == "picked" and not game.answers:
            choices.append(opens(say("Correct the solution"), self._correcting_screen))
        return choices

    def pick(self, name: str, means: int, clue: int) -> Outcome:
        """Every pick is kept until the last, so that the Murderer's turn is like any other."""
        picks = self._round["picks"]
        picks[name] = [means, clue]
        if len(picks) == len(self.suspects):
            means, clue = picks[self._game.murderer]
            picks.clear()
            self._move({"do": "crime", "means": means, "clue": clue})
        return self.next_step()

    def enter_solution(self, means: int, clue: int) -> Outcome:
        changed = (means, clue) != self._game.solution
        if changed:
            self._move({"do": "crime", "means": means, "clue": clue})
        if self.night_step:
            return self.next_step()
        looks.cut_short(self._round, "changed" if changed else "corrected")
        return self.commit()

    def draw_tile(self) -> Outcome:
        printed = self.options["events"] and self.options["clues"] == "table"
        if self.options["events"] and not printed:  # Even a cover tells that it is no event.
            self._round["drawn"] = True
            self.commit()
        return prompt(self._event_screen if self.event or printed else self.desk_screen)

    def add_step(self, *step: str | int) -> None:
        self._round["draft"].append(list(step))
        self.commit()

    def undo_step(self) -> None:
        self._round["draft"].pop()
        self.commit()

    def publish(self) -> Outcome:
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
        self._round["fresh"] = [tile for tile, _ in draft.marks]
        looks.complete(self._round)
        return self._commit_tiles()

    def carry_out(self, effects: Json) -> Outcome:
        """Makes an event of what was done: the one on top of the pile, or a printed one."""
        self._event(effects)
        self._round["draft"] = []  # A replacement begun before the event was noticed is void.
        self._round["fresh"] = effects.get("replace", []) + effects.get("lift", [])
        for tile in effects.get("replace", ()):
            if self._round["pile"]:
                self._round["tiles"][tile - 1] = self._round["pile"].pop(0)
        return self._commit_tiles()

    def give_floor(self, speaker: int) -> Outcome:
        """Speakers count from the Scientist's left. Past the last, the round may be ended."""
        self._round["speaker"] = speaker
        timed = self.options["speech_s"] and speaker < len(self.suspects)
        self.hourglass = Hourglass(self.options["speech_s"]) if timed else None
        return self.commit()

    def end_round(self) -> Outcome:
        self._move({"do": "end_round"})
        self._round["speaker"], self._round["drawn"] = None, False
        return self.commit()

    def undo_next_round(self) -> Outcome:
        self._save["moves"].pop()
        self._replay()
        self._round["speaker"] = len(self.suspects)
        return self.commit()

    def accuse(self, accusation: Json) -> Outcome:
        accusation["do"] = "accuse"
        self._move(accusation)
        self._round["answering"] = True
        if self._game.hunting or self._game.finished:
            self.hourglass = None
        return self.commit()

    def heard(self) -> Outcome:
        self._round["answering"] = False
        return self.commit()

    def name_witness(self, named: str) -> Outcome:
        self._move({"do": "name_witness", "named": named})
        return self.commit()

    def reveal_next(self) -> Outcome:
        self._round["closing"] += 1
        return self.commit()

    def reveal_again(self) -> Outcome:
        self._round["closing"] -= 1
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

    def _commit_tiles(self) -> Outcome:
        for tile in TILES:
            if not self.tracked and tile not in self._game.markers:
                self._mark(tile, None)
        return self.commit()

    def _rules(self) -> Game:
        from inquest.games.deception.rules import Game

        return Game(self._save["players"], self._save["options"])

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        from inquest.games.deception.deal import deal

        return deal(dealer, self.options, lead, self._game.all_but(lead), self._round)

    def _after_the_deal(self, dealer: Dealer) -> None:
        if self.options["crime"] == "dealt":
            means, clue = (dealer.dice.below(self.options["hand"]) + 1 for _ in range(2))
            self._move({"do": "crime", "means": means, "clue": clue})

    def _own_view(self) -> views.Own:
        from inquest.games.deception import views

        return views.own(self._game, self._save["moves"], self._round)

    def _correcting_screen(self) -> Screen:
        from inquest.games.deception.screens.night import enter

        return enter(self, False)

    def _resting_screen(self) -> Screen:
        view = self.view
        if step := view["step"]:
            from inquest.games.deception.screens import night

            return night.screen(self, *step)
        if view["answering"]:
            from inquest.games.deception.screens.accusing import answer

            return answer(self, view)
        if view["hunting"] or view["finished"]:
            from inquest.games.deception.screens import ending

            return ending.screen(self, view)
        from inquest.games.deception.screens import scene

        return scene.screen(self, view)
