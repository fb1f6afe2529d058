"""What a phone shows between moves in Deception, and which moves its owner may make."""

from __future__ import annotations

from inquest.games.deception import EFFECTS
from inquest.games.deception.screens import accusing, ending, night, scene
from inquest.games.deception.views import speaking
from inquest.match.screens.phones import between_moves, leads_call, night_on_a_phone, timer_calls
from inquest.ui.actions import choice
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Screen


def screen(play: Play) -> Screen:
    view, seat = play.view, play.seat
    if view["phase"] == "night":
        step = play.night_step
        return night.screen(play, *step) if step else night_on_a_phone(play)
    if view["asked"]:
        return between_moves()
    if view["answering"]:
        onward = choice(say("Continue"), play.heard)
        is_theirs = seat == view["accusations"][-1][0]["by"]
        return between_moves([onward] if is_theirs else play.as_the_lead(onward))
    if view["hunting"]:
        if seat not in (view["murderer"], view["accomplice"]):
            return between_moves()
        return between_moves(ending.screen(play, view).choices, say("Agree on who the Witness is."))
    if view["finished"]:
        closing = ending.screen(play, view)
        is_over = closing.name == "winners"
        return between_moves() if is_over else leads_call(play, closing.choices[0])
    if view["event"] and EFFECTS[view["event"][1]]:  # It needs closed eyes.
        if seat == view["lead"]:
            return between_moves(asks=say("Read this one aloud from the handheld."))
        words = say("Listen to {name}, and close your eyes when told.", name=view["lead"])
        return between_moves(tells=words)
    return _leading(play, view) if seat == view["lead"] else _investigating(play, view)


def _leading(play: Play, view: View) -> Screen:
    asks = ""
    if view["draw_due"]:
        asks = say("Draw a tile for this round.")
    elif not all(tile["placed"] for tile in view["clues"]):
        asks = say("Place your markers.")
    return between_moves([scene.onward(play, view)], asks, besides=timer_calls(play))


def _investigating(play: Play, view: View) -> Screen:
    besides = accusing.accuse_choices(play) + timer_calls(play)
    if speaking(view) == play.seat:
        spoken = choice(say("I have spoken"), play.give_floor, (view["speaker"] or 0) + 1)
        return between_moves([spoken], say("You have the floor."), besides=besides)
    return between_moves([] if view["lead"] else _devices_call(play, view), besides=besides)


def _devices_call(play: Play, view: View) -> list[Choice]:
    if speaking(view):
        has_run_out = view["clock"] and not view["clock"]["left_ms"]
        return (play.calls.alone if has_run_out else play.calls.together)(scene.onward(play, view))
    if view["speaker"] is not None:
        label = say("End the investigation") if view["last"] else say("Next round")
        return play.calls.together(choice(label, play.end_round))
    if view["event"]:
        return play.calls.alone(choice(say("Carry it out"), play.publish))
    if view["draw_due"]:
        return play.calls.alone(choice(say("Draw a tile"), play.draw_tile))
    return play.calls.alone(scene.onward(play, view))
