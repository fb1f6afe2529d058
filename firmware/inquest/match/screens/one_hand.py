"""One player's hand, large, beside the clues. Up and Down step through the players."""

from __future__ import annotations

from inquest.match.screens.evidence import hand_rows, legend_row, marked_aside
from inquest.match.screens.labels import apart_from
from inquest.ui.actions import choice, go_back
from inquest.ui.screen import Screen, note
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.match.play import Play
    from inquest.ui.actions import Choice


def one_hand(play: Play, choice_for: Callable[[str], Choice], tapping: str = "") -> Screen:
    """`choice_for` says what OK does at a player's hand, and `tapping` tells a phone so."""
    names = play.view["suspects"]
    choices = [choice_for(name) for name in names]
    choices.append(choice(apart_from(names, say("Close")), go_back))
    return Screen(
        "one-hand",
        say("Look closer"),
        [legend_row(play)],
        choices,
        bar=True,
        details=[[row] for row in hand_rows(play)],
        alone=True,
        by_touch=[note(tapping), legend_row(play)] if tapping else (),
        aside=marked_aside(play),
    )
