"""What a phone shows between moves in Singing Bone, and which moves its owner may make."""

from __future__ import annotations

from inquest.games.singing_bone import CLUES, TALKING
from inquest.games.singing_bone.screens import board, locking, night, verdict
from inquest.match.screens.phones import (
    between_moves,
    in_waiting,
    leads_call,
    night_on_a_phone,
    timer_calls,
)
from inquest.ui.actions import choice
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import View
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Screen


def screen(play: Play) -> Screen:
    view = play.view
    if view["phase"] == "night":
        step = play.night_step
        return night.screen(play, *step) if step else night_on_a_phone(play)
    if view["stage"] in TALKING:
        return _leading(play, view) if play.seat == view["lead"] else _talking(play, view)
    if view["stage"] == "locking":
        return _locking(play, view)
    if view["stage"] == "pointing" and play.seat == view["lead"]:
        return verdict.screen(play, view)
    return _closing(play, view)


def _leading(play: Play, view: View) -> Screen:
    is_due = not (view["clock"] and view["clock"]["left_ms"])
    asks = say("The table is waiting for you.") if is_due else ""
    return between_moves([board.onward(play, view)], asks, besides=timer_calls(play))


def _talking(play: Play, view: View) -> Screen:
    onward = [] if view["lead"] else _devices_call(play, view)
    return between_moves(onward, besides=board.seal_choices(play) + timer_calls(play))


def _devices_call(play: Play, view: View) -> list[Choice]:
    if view["stage"] == "last glass":
        return play.calls.together(choice(say("Time to accuse"), play.call_for_the_count))
    call = board.onward(play, view)
    if len(view["clues"]) < CLUES:
        call = choice(call[0], play.play_clue, None, None)
    is_running = view["clock"] and view["clock"]["left_ms"]
    return play.calls.together(call) if is_running else play.calls.alone(call)


def _locking(play: Play, view: View) -> Screen:
    waiting = locking.waiting_for(view)
    if play.seat in waiting:
        return locking.whom(play)
    count = choice(say("Count of three"), play.go_to, "count")
    if not waiting:
        return leads_call(play, count)
    early = play.as_the_lead(count) if view["lead"] else play.calls.together(count)
    return between_moves(tells=in_waiting(waiting), besides=early)


def _closing(play: Play, view: View) -> Screen:
    """The way on that the handheld offers, unless it leaves the game or enters others' pointing."""
    by_hand = [name for name in view["unsealed"] if name not in view["locked"]]
    stage = view["stage"]
    if stage == "pointing" and by_hand:
        return between_moves(tells=say("The handheld asks who pointed at whom."))
    if view["closed"] or stage in ("count", "winners"):
        return between_moves()
    return leads_call(play, verdict.screen(play, view).choices[0])
