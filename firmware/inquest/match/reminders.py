"""A reminder lap: the device goes round, and everyone sees their role again."""

from __future__ import annotations

from inquest.match import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.match import Match
    from inquest.ui.actions import Outcome


class Reminders:
    def __init__(self, match: Match) -> None:
        self._match = match

    def start(self) -> Outcome:
        match = self._match
        match.round["reminding"] = [
            name for name in match.game.whole_lap if name not in match.phones
        ]
        match.round["reminders"] += 1
        return match.commit()

    def pass_on(self) -> Outcome:
        looks.cut_short(self._match.round, "reminder")
        self._match.round["reminding"].pop(0)
        return self._match.commit()

    def stop(self) -> Outcome:
        self._match.round["reminding"] = []
        return self._match.commit()
