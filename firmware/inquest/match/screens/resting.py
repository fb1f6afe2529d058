"""Parts of the games' resting screens: Back, the timer's choices, extra looks and the winners."""

from __future__ import annotations

from inquest.match.look_words import CORRECTED
from inquest.ui.actions import action_of, choice
from inquest.ui.moments import winners
from inquest.ui.screen import (
    Screen,
    note,
    pinned,
    stand_in,
)
from inquest.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.match.play import Play
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row


def resting(screen: Screen, shortcut: Choice) -> Screen:
    """Back has nothing to close on a resting screen, so it opens one of its choices."""
    screen.back = action_of(shortcut)
    screen.back_hint = say("{choice}, hold for menu", choice=shortcut[0])
    return screen


def undoable(screen: Screen, undo: Callable[[], Outcome]) -> Screen:
    screen.undoes = True
    return resting(screen, choice(say("Undo"), undo))


def hourglass_choices(play: Play) -> list[Choice]:
    clock = play.view["clock"]
    if not clock:
        return []
    pause = choice(
        say("the hourglass|Resume") if clock["paused"] else say("Pause"), play.toggle_pause
    )
    return [pause] * bool(clock["left_ms"]) + [choice(say("Restart timer"), play.restart_hourglass)]


def look_rows(play: Play, brief: bool = True) -> list[Row]:
    """With `brief`, a list that cannot fit gives way, last of all that is on the screen."""
    looks = play.view["looks"]
    if not looks:
        return []
    words = say("Extra looks: {list}", list="\t".join(looks))
    rows = [pinned(note(looks[0] if looks == [say(CORRECTED)] else words))]
    if brief and looks[1:]:
        words = say("Extra looks: {list}, and {count} more", list=looks[-1], count=len(looks) - 1)
        rows.append(stand_in(note(words), 2))
    if brief:
        rows.append(stand_in(note(say("Extra looks: {count}, in the menu", count=len(looks))), 3))
    return rows


def winners_row(names: list[str]) -> Row:
    return winners(say_count("The winner", "The winners", len(names)), names)
