"""Screens that the games share for a table with phones."""

from __future__ import annotations

from inquest.ui import icons
from inquest.ui.actions import choice, opens
from inquest.ui.screen import Screen, art, big, note, pair, spare, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.match.play import Play
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row

BETWEEN_MOVES = "seat"  # The page shows the public table with it.
YOUR_TURN = "turn"  # a screen's signal


def between_moves(choices: Sequence[Choice] = (), asks: str = "", tells: str = "") -> Screen:
    """A phone's resting screen. With `asks`, the game is waiting for its owner."""
    title = say("Your turn") if asks else say("At the table")
    rows = [text(words) for words in (asks, tells) if words]
    return Screen(BETWEEN_MOVES, title, rows, choices, bar=True, signal=YOUR_TURN if asks else "")


def night_on_a_phone(play: Play) -> Screen:
    """For a player who has nothing to do in the night just now."""
    waiting = play.view["waiting_for"]
    words = say("Waiting for {names}.", names=listed(waiting)) if waiting else ""
    return between_moves(tells=words or say("The night goes on at the handheld."))


def night_on_the_handheld(play: Play) -> Screen:
    view = play.view
    ready = [name for name in view["players"] if name not in view["waiting_for"]]
    rows = [art(icons.MOON), big(say("Look at your phones"))]
    rows.append(pair(say("Waiting for"), view["waiting_for"]))
    rows += [spare(pair(say("Ready"), ready))] * bool(ready)
    choices = [opens(say("Use the handheld instead"), _for_whom, play)]
    return Screen("night-wait", say("Night"), rows, choices, bar=True)


def _for_whom(play: Play) -> Screen:
    choices = [choice(name, play.take_by_hand, name) for name in play.view["waiting_for"]]
    rows = [spare(note(say("This is for a phone that is flat or lost. It is listed as a look.")))]
    return Screen("night-by-hand", say("Whose turn?"), rows, choices)


def who_is_on_a_phone(play: Play) -> list[Row]:
    names = play.view["phones"]
    return [note(say("On a phone: {list}", list="\t".join(names)))] if names else []


def call_rows(play: Play) -> list[Row]:
    """Who made the last of the lead's calls from a phone."""
    return [note(play.view["call"])] if play.view["call"] else []
