"""The lead's calls as a phone makes them when the device leads. The table is told who did."""

from __future__ import annotations

from inquest.match.rulebook import require
from inquest.ui.actions import choice
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.match import Match
    from inquest.ui.actions import Choice, Outcome


class Calls:
    def __init__(self, match: Match, seat: str) -> None:
        self._match, self._seat = match, seat

    def alone(self, call: Choice) -> list[Choice]:
        return [choice(call[0], self._make, call, [self._seat])]

    def together(self, call: Choice) -> list[Choice]:
        """For what the guilty must not do by themselves: it takes more than half of the players.

        The label holds no count, or each vote would void those that are on their way.
        """
        agreed, needed = self._match.view["agreed"], self._match.view["majority"]
        if len(self._match.phones) < needed:
            return []
        others = [name for name in agreed if name != self._seat]
        if self._seat in agreed:
            return [choice(say("Take my vote back"), self._agree, others)]
        label = say("{choice}, if most agree", choice=call[0])
        if len(agreed) + 1 < needed:
            return [choice(label, self._agree, others + [self._seat])]
        return [choice(label, self._make, call, others + [self._seat])]

    def _agree(self, names: list[str]) -> Outcome:
        self._match.round["agreed"] = str(self._match.beat), names
        return self._match.commit()

    def _make(self, call: Choice, callers: list[str]) -> Outcome:
        require(not self._match.on_hold, "someone is sealing or accusing")
        if callers[1:]:  # One player's pause or restart leaves a vote standing.
            self._match.round["agreed"] = None
        self._match.next_call = [call[0]] + callers
        outcome: Outcome = call[1](*call[2:])
        return outcome
