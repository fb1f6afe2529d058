"""Which screen a game of Singing Bone rests on, and what it adds to the game menu."""

from __future__ import annotations

from inquest.games.singing_bone import TALKING
from inquest.games.singing_bone.screens import board, night, scores, verdict
from inquest.ui.actions import opens
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Screen


def screen(play: Play) -> Screen:
    view = play.view
    if step := view["step"]:
        return night.screen(play, *step)
    return board.board(play, view) if view["stage"] in TALKING else verdict.screen(play, view)


def menu_choices(play: Play) -> list[Choice]:
    return [opens(say("Scores"), scores.score_sheet, play)]
