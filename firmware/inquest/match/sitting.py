"""One console's place at a match: its own prompts and its own cover, over the shared game."""

from __future__ import annotations

from inquest.match.rulebook import RuleError
from inquest.match.screens.menu import game_menu
from inquest.match.screens.phones import call_rows
from inquest.match.screens.private import guarded
from inquest.match.screens.resting import look_rows
from inquest.store import chores
from inquest.ui.actions import action, choice, prompt
from inquest.ui.prompts import Prompts
from inquest.ui.screen import note, pinned
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.handover import Handover
    from inquest.match.match import Match
    from inquest.match.parts import GameParts
    from inquest.ui.actions import Action
    from inquest.ui.screen import Screen

# The table passes through these on its way to a screen that lists the looks, or has just left one.
_UNCLUTTERED = ("count", "accusation", "round-winners", "winners")


class Sitting:
    def __init__(self, parts: GameParts, match: Match, handover: Handover) -> None:
        self.parts, self.match, self.handover = parts, match, handover
        self.play = parts.play(match, handover)
        self.prompts = Prompts(prompt(self.resting))

    def screen(self) -> Screen:
        """The top prompt's screen, or the cover that must come first."""
        while True:
            was_open = self.handover.open
            screen = self._finished(self.prompts.top.screen(), not self.prompts.depth)
            if self.handover.open == was_open:  # Or closing it has changed what there is to show.
                return screen

    def resting(self) -> Screen:
        """What shows when no prompt is open. It follows from the save alone."""
        round_ = self.match.round
        for name in round_["reminding"]:
            hide = choice(say("Hide it"), self.play.reminders.pass_on)
            return self.parts.role(self.play, name, f"reminder {round_['reminders']}", hide)
        return self.parts.resting(self.play)

    def follow(self, chosen: Action) -> bool:
        """Carries out a choice. False if a move from another console has got in its way."""
        chores.finish()
        try:
            self.prompts.follow(chosen)
        except RuleError:
            if not self.match.phones:
                raise
            self.start_afresh()
            return False
        return True

    def start_afresh(self) -> None:
        self.handover.close("overtaken")
        self.prompts.close_all()

    def give_way(self, mover: str, before: tuple[object, ...]) -> bool:
        """After a phone's move, closes what that has overtaken. `before` is the earlier moment."""
        match, opened = self.match, self.handover.open
        if opened:
            stale = opened[0] == mover or match.moment[0] != before[0]
        else:  # With real tiles the lead's work lies under no cover.
            same_work = mover == match.game.lead and match.options.get("clues") == "table"
            stale = bool(self.prompts.depth) and (same_work or match.moment != before)
        if stale:
            self.start_afresh()
        return stale

    def open_menu(self) -> None:
        self.handover.close("menu")
        self.prompts.return_to(prompt(game_menu, self.play, self.parts))

    def type_on(self, typed: str) -> None:
        """Opens the typing pad as a sleep found it."""
        for each in self.parts.typing(self.play, typed) if self.parts.typing else ():
            self.prompts.open(each)

    def last_sight(self) -> Screen | None:
        """Saves before a sleep, and gives the screen whose rows may stay up through it."""
        self.handover.close("sleep")
        self.match.commit()
        screen = self._finished(self.resting(), True)
        return None if screen.cover or not screen.rows else screen

    def _finished(self, screen: Screen, resting: bool) -> Screen:
        """The looks are listed here, so that no resting screen can leave them out."""
        screen = guarded(screen, self.handover)
        match = self.match
        view = match.view
        if screen.cover and resting and self.play.may_study_again:
            screen.back = action(self.play.study_again)
        if screen.cover or (resting and not screen.private_to and screen.name not in _UNCLUTTERED):
            screen.rows = list(screen.rows) + call_rows(self.play) + look_rows(self.play)
            if view["redealt"] and view["phase"] == "night" and not screen.aloud:
                screen.rows.append(pinned(note(say("A new deal: the last one was given up."))))
        screen.names = view["players"]
        screen.phase = screen.phase or view["phase"]
        screen.tag = screen.tag or match.tag
        if match.hourglass and not screen.pauses:
            screen.clock = match.hourglass.reading
        return screen
