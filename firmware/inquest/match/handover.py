"""Which secret is open on the handheld. It keeps the save's account of looks as it goes."""

from __future__ import annotations

from inquest.match import looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from inquest.match.match import Match
    from inquest.protocols import Cause


class Handover:
    """A screen may hold this, since it gives out no secret whose opening is not on record."""

    seat = ""  # whose phone this is, if it is not the handheld

    def __init__(self, match: Match) -> None:
        self._match = match
        self._open: tuple[str, str] | None = None

    @property
    def open(self) -> tuple[str, str] | None:
        """The owner of the open secret, and its name."""
        return self._open

    def secrets(self, owner: str, secret: str) -> Mapping[str, object] | None:
        """None while it lies under its cover. With no owner, what anyone may know."""
        covered = owner and (owner, secret) != self._open
        return None if covered else self._match.private(owner)

    def times_shown(self, owner: str, secret: str) -> int:
        return looks.times_shown(self._match.round, owner, secret)

    def lift(self, owner: str, secret: str) -> None:
        """The opening is saved before anything is drawn, so that a power cut hides no look."""
        looks.begin(self._match.round, owner, secret)
        self._open = owner, secret
        self._match.commit()

    def complete(self) -> None:
        """The opening has ended in its step. A player with a phone had no need of it, though."""
        match = self._match
        if self._open and self._open[0] in match.phones:
            looks.cut_short(match.round, "handheld")
        else:
            looks.complete(match.round)

    def close(self, cause: Cause = "closed") -> None:
        self._open = None
        if looks.cut_short(self._match.round, cause):
            self._match.commit()
