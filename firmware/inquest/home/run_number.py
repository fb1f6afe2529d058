"""Takes the number of a Cold Case run, a digit at a time."""

from __future__ import annotations

from inquest.games.cold_case import LAST_NUMBER
from inquest.ui.actions import choice
from inquest.ui.screen import Screen, big, note, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.ui.actions import Outcome

_DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)


class RunNumber:
    def __init__(self, deal: Callable[[int], Outcome]) -> None:
        self._deal, self._number = deal, 0

    def screen(self) -> Screen:
        about = say(
            "The same number, decks and clues give everyone the same cases, from the standard pack."
        )
        words = about if self._number else say("Type the run's number, and then choose Deal.")
        rows = [big(f"{self._number or ''}_"), spare(note(words))]
        choices = [choice(str(digit), self._type, digit) for digit in _DIGITS]
        choices += [choice(say("Delete"), self._delete), choice(say("Deal"), self._finish)]
        return Screen("run-number", say("Which run?"), rows, choices)

    def _type(self, digit: int) -> None:
        if 10 * self._number + digit <= LAST_NUMBER:
            self._number = 10 * self._number + digit

    def _delete(self) -> None:
        self._number //= 10

    def _finish(self) -> Outcome:
        return self._deal(self._number) if self._number else None
