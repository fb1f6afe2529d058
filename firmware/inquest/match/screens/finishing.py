"""Finishes each screen of a game on its way to the display."""

from __future__ import annotations

from inquest.ui.screen import note, pinned
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.match import Match
    from inquest.ui.screen import Screen


def dress(match: Match, screen: Screen, resting: bool) -> Screen:
    """The looks are listed here, so that no resting screen can leave them out."""
    screen = match.handover.guard(screen)
    view = match.view
    if screen.cover or (resting and not screen.private_to):
        rows = screen.rows = list(screen.rows)
        if view["looks"]:
            from inquest.match.screens.pieces import look_rows

            rows += look_rows(match)
        if view["redealt"] and view["phase"] == "night":
            rows.append(pinned(note(say("A new deal: the last one was given up."))))
    screen.names = view["players"]
    screen.phase = screen.phase or view["phase"]
    screen.tag = screen.tag or match.tag
    if match.hourglass and not screen.pauses:
        screen.clock = match.hourglass.reading
    match.forget_views()
    return screen


def last_sight(match: Match) -> Screen | None:
    """Saves before a sleep, and gives the screen whose rows may stay on the glass through it."""
    match.handover.close("sleep")
    match.commit()
    screen = dress(match, match.screen(), True)
    screen.choices, screen.back, screen.after = (), None, None  # They would hold the game's code.
    return None if screen.cover or not screen.rows else screen
