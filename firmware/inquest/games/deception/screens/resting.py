"""Which screen a game of Deception rests on, and what it adds to the game menu."""

from __future__ import annotations

from inquest.games.deception.screens import accusing, answer, ending, night, scene
from inquest.games.deception.script import murderer_signs
from inquest.ui.actions import opens
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Screen


def screen(play: Play) -> Screen:
    view = play.view
    if step := view["step"]:
        return night.screen(play, *step)
    if view["asked"]:
        return answer.beat(play, view["asked"])
    if view["answering"]:
        return answer.answer(play, view)
    if view["hunting"] or view["finished"]:
        return ending.screen(play, view)
    return scene.screen(play, view)


def menu_choices(play: Play) -> list[Choice]:
    view, options = play.view, play.view["options"]
    if view["phase"] != "play" or view["settling"] or view["answering"]:
        return []
    choices = [opens(say("Accuse"), accusing.who, play)]
    if murderer_signs(options, view["all_pick"]) and not view["accusations"]:
        choices.append(opens(say("Correct the solution"), night.enter, play, False))
    return choices
