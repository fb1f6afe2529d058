"""A match as a screen holds it: the public view, and the moves that can be made.

Each console has a `Play` of its own on the one match. A secret comes only through
`screens.private.private_screen`. Every move is saved before anything is drawn.
"""

from __future__ import annotations

from inquest.match import looks
from inquest.match.calls import Calls
from inquest.match.exits import Exits
from inquest.match.hourglass import Hourglass
from inquest.match.reminders import Reminders
from inquest.match.rulebook import require
from inquest.store import manuals
from inquest.ui.actions import only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.handover import Handover
    from inquest.match.match import Match
    from inquest.match.night import Step
    from inquest.match.view import TableView
    from inquest.ui.actions import Choice, Outcome, Prompt


class Play:
    """Each game has a subclass, in its play.py."""

    def __init__(self, match: Match, handover: Handover) -> None:
        self._match, self.handover = match, handover
        self.seat = handover.seat  # whose phone this is; "" for the handheld
        self.calls = Calls(match, self.seat)
        self.exits, self.reminders = Exits(match), Reminders(match)

    @property
    def view(self) -> TableView:
        return self._match.view

    @property
    def night_step(self) -> Step | None:
        """What this console is to do in the night just now."""
        night = self._match.night
        return night.step_for(self.seat) if self.seat else night.step

    @property
    def may_study_again(self) -> bool:
        """The night has begun on the handheld, and no cover has been opened yet."""
        match = self._match
        return match.round["step"] == 1 and not (match.round["looks"] or match.phones)

    def hand_of(self, name: str) -> str:
        """A suspect's cards on screen, as the table reads them just now."""
        return (self.view["hands"] or {})[name]

    def as_the_lead(self, call: Choice) -> list[Choice]:
        """For a phone: the call, if it is the lead's or if the device leads."""
        lead = self._match.game.lead
        return [call] * (self.seat == lead) if lead else self.calls.alone(call)

    def manual(self) -> list[list[str]]:
        return manuals.pages(self._match.host.slot, self._match.save["game"])

    def device_choices(self) -> list[Choice]:
        """What the game menu offers that is no part of the game."""
        return self._match.host.menu_choices()

    def redeal(self) -> Outcome:
        return self._match.deal(self._match.game.lead)

    def next_step(self) -> Outcome:
        self._step_on(self.night_step)
        return self._match.commit()

    def study_again(self) -> Outcome:
        self._match.night.begin()
        return self._match.commit()

    def take_by_hand(self, name: str) -> Outcome:
        self._match.night.take_by_hand(name)
        return self._match.commit()

    def go_on_to(self, secret: str, work: Prompt) -> Outcome:
        """The lead goes from their role to another secret with no cover: a look all the same."""
        self._step_on(self.night_step)
        self.handover.lift(self._match.game.lead, secret)
        return only(work)

    def toggle_pause(self) -> None:
        hourglass = self._match.hourglass
        if hourglass and hourglass.left_ms:
            hourglass.paused = not hourglass.paused
            self._match.commit()

    def restart_hourglass(self) -> None:
        match = self._match
        if match.hourglass:
            match.hourglass = Hourglass(match.hourglass.total_s)
            match.commit()

    def _step_on(self, step: Step | None) -> None:
        require(step, "that step of the night has been taken")
        assert step
        self._match.night.finish(step)
        # A pick may lead on to the same player's role, under the same cover.
        following = self.night_step
        if not step[1]:  # The lead's part in a script has no other console to be played on.
            looks.complete(self._match.round)
        elif not (following and self.handover.open == (following[1], "role")):
            self.handover.complete()
