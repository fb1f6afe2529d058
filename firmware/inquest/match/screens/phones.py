"""Screens that the games share for a table with phones."""

from __future__ import annotations

from inquest.match.screens.resting import hourglass_choices
from inquest.ui import icons
from inquest.ui.actions import choice, opens
from inquest.ui.screen import Screen, art, big, note, pair, spare, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.match.play import Play
    from inquest.match.view import TableView
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row

BETWEEN_MOVES = "seat"  # The page shows the public table with it.
YOUR_TURN = "turn"  # a screen's signal


def between_moves(
    onward: Sequence[Choice] = (), asks: str = "", tells: str = "", besides: Sequence[Choice] = ()
) -> Screen:
    """A phone's resting screen. With `asks`, the game is waiting for its owner.

    `onward` moves the game on, and so comes first and stands out. What is `besides` never does.
    """
    title = say("Your turn") if asks else say("At the table")
    rows = [text(words) for words in (asks, tells) if words]
    choices, signal = list(onward) + list(besides), YOUR_TURN if asks else ""
    return Screen(BETWEEN_MOVES, title, rows, choices, bar=True, signal=signal, idle=not onward)


def leads_call(play: Play, call: Choice) -> Screen:
    """Nothing happens until the lead makes this call, or anyone does if the device leads."""
    asks = say("The table is waiting for you.") if play.seat == play.view["lead"] else ""
    return between_moves(play.as_the_lead(call), asks)


def timer_calls(play: Play) -> list[Choice]:
    return [each for call in hourglass_choices(play) for each in play.as_the_lead(call)]


def night_on_a_phone(play: Play) -> Screen:
    """For a player who has nothing to do in the night just now."""
    view, words = play.view, in_waiting(play.view["waiting_for"])
    if play.seat == view["lead"] and not words and view["step"] and view["step"][0] != "study":
        return between_moves(asks=say("Take the handheld, and read the night aloud."))
    return between_moves(tells=words or say("The night goes on at the handheld."))


def in_waiting(names: list[str]) -> str:
    return say("Waiting for {names}.", names=listed(names)) if names else ""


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


def vote_so_far(view: TableView) -> str:
    return say(
        "{count} of {total} agree to move on: {names}",
        count=len(view["agreed"]),
        total=view["majority"],
        names=listed(view["agreed"]),
    )
