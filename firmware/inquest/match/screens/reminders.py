"""A reminder lap: the device goes round, and everyone sees their role again."""

from __future__ import annotations

from inquest.match import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.protocols import Round
    from inquest.ui.actions import Outcome


class Reminders:
    def __init__(self, round_: Round, commit: Callable[[], Outcome]) -> None:
        self._round, self._commit = round_, commit

    def start(self, lap: list[str]) -> Outcome:
        self._round["reminding"] = lap
        self._round["reminders"] += 1
        return self._commit()

    def pass_on(self) -> Outcome:
        looks.cut_short(self._round, "reminder")
        self._round["reminding"].pop(0)
        return self._commit()

    def stop(self) -> Outcome:
        self._round["reminding"] = []
        return self._commit()
