"""Owns every private screen: none reaches the glass until its owner has held OK on its cover.

The display wipes the glass whenever a private screen gives way to anything else.
"""

from __future__ import annotations

from inquest.ui.screen import Screen, big, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table.match import Match

ROLE_PATIENCE_MS = 30_000
CHOICE_PATIENCE_MS = 120_000


def private(screen: Screen, owner: str, secret: str) -> Screen:
    """Makes a screen one player's. A cursor starts at random, so its clicks tell nothing."""
    screen.private_to, screen.secret, screen.pauses = owner, secret, True
    choosing = len(screen.choices) > 1
    screen.patience_ms = CHOICE_PATIENCE_MS if choosing else ROLE_PATIENCE_MS
    return screen


class Handover:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._open_for: str | None = None

    def close(self) -> None:
        self._open_for = None

    def guard(self, screen: Screen) -> Screen:
        """The screen itself, or the cover that must come first."""
        owner = screen.private_to
        if owner != self._open_for:
            self.close()
        if not owner or self._open_for:
            return screen
        looks = self._match.looks(owner, screen.secret)
        opened = ("not opened yet", "opened once")[looks] if looks < 2 else f"opened {looks} times"
        return Screen(
            "cover",
            "Secret: " + opened,
            [big(f"Pass to {owner}"), note("Hold OK when only you can see.")],
            [("Hold to open", self._open, owner, screen.secret)],
            cover=True,
            pauses=True,
        )

    def _open(self, owner: str, secret: str) -> None:
        self._match.count_look(owner, secret)  # Saved first: a power cut hides no look.
        self._open_for = owner
