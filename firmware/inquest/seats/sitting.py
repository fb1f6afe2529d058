"""A phone's place at a match. It can open its owner's secrets, and nobody else's."""

from __future__ import annotations

from inquest.match.handover import Handover
from inquest.match.screens.phones import BETWEEN_MOVES, between_moves, vote_so_far
from inquest.match.sitting import Sitting
from inquest.ui.actions import choice, close_all, opens
from inquest.ui.screen import note
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.match import Match
    from inquest.match.parts import GameParts
    from inquest.protocols import Cause
    from inquest.ui.screen import Screen


class OwnCover(Handover):
    """A phone is its owner's, so what is opened on it is neither counted nor listed."""

    def __init__(self, match: Match, seat: str) -> None:
        super().__init__(match)
        self.seat = seat

    def lift(self, owner: str, secret: str) -> None:
        if owner == self.seat:
            self._open = owner, secret

    def complete(self) -> None:
        pass

    def close(self, cause: Cause = "closed") -> None:
        self._open = None


class PhoneSitting(Sitting):
    def __init__(self, parts: GameParts, match: Match, seat: str) -> None:
        super().__init__(parts, match, OwnCover(match, seat))

    def resting(self) -> Screen:
        play, view, seat = self.play, self.play.view, self.handover.seat
        screen = self.parts.seat(play) if self.parts.seat else between_moves()
        screen.idle = screen.idle or seat in view["agreed"]  # Nothing urges taking it back.
        if screen.name == BETWEEN_MOVES and view["agreed"]:
            screen.rows = list(screen.rows) + [note(vote_so_far(view))]
        may_look = view["phase"] == "play" and not view["secrets_shut"]
        if screen.name == BETWEEN_MOVES and may_look:
            hide = choice(say("Hide it"), close_all)
            own_role = opens(say("My role"), self.parts.role, play, seat, "role", hide)
            screen.choices = list(screen.choices) + [own_role]
        return screen
