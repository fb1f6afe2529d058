"""A match as a screen holds it: the public view, and the moves that can be made.

Each console has a `Play` of its own on the one match. A secret comes only through
`screens.private.private_screen`. Every move is saved before anything is drawn.
"""

from __future__ import annotations

from inquest.match import looks
from inquest.match.exits import Exits
from inquest.match.hourglass import Hourglass
from inquest.match.reminders import Reminders
from inquest.store import manuals
from inquest.ui.actions import only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.handover import Handover
    from inquest.match.match import Match
    from inquest.match.view import TableView
    from inquest.ui.actions import Choice, Outcome, Prompt


class Play:
    """Each game has a subclass, in its play.py."""

    def __init__(self, match: Match, handover: Handover) -> None:
        self._match, self.handover = match, handover
        self.exits, self.reminders = Exits(match), Reminders(match)

    @property
    def view(self) -> TableView:
        return self._match.view

    def manual(self) -> list[list[str]]:
        return manuals.pages(self._match.host.slot, self._match.save["game"])

    def device_choices(self) -> list[Choice]:
        """What the game menu offers that is no part of the game."""
        return self._match.host.menu_choices()

    def redeal(self) -> Outcome:
        return self._match.deal(self._match.game.lead)

    def next_step(self) -> Outcome:
        self._step_on()
        return self._match.commit()

    def go_on_to(self, secret: str, work: Prompt) -> Outcome:
        """The lead goes from their role to another secret with no cover: a look all the same."""
        self._step_on()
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

    def _step_on(self) -> None:
        night, round_ = self._match.night, self._match.round
        night.step_on()
        # A pick may lead on to the same player's role, under the same cover.
        if not (night.step and round_["open"] == [night.step[1], "role"]):
            looks.complete(round_)
