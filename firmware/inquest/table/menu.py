"""The game menu, behind a hold on Back."""

from __future__ import annotations

from inquest import modules
from inquest.table.screens import evidence, look_rows
from inquest.ui.screen import DONE, Screen, go_back, question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table.match import Match
    from inquest.ui.screen import Call


def game_menu(match: Match) -> Screen:
    choices: list[Call] = [("Back to the game", go_back)]
    if match.reminding:
        choices.append(("Stop the reminders", match.stop_reminders))
    elif match.told and not match.judged:
        choices.append(("Look again", _look_again, match))
    if match.hands:
        choices.append(("Evidence", _evidence, match))
    if not match.reminding:
        choices += match.menu_choices()
    choices.append(
        ("Rules", modules.call, "inquest.table.manual", "manual", match.app.slot, match.game)
    )
    if not match.judged:
        choices.append(("Redeal", _redeal, match))
    if not match.finished:
        choices.append(("Abandon", _abandon, match))
    choices += [("Home", match.leave), ("Off", match.app.switch_off)]
    rows = look_rows(match, False)
    return Screen("game-menu", "Game menu", rows, choices, pauses=True, back_hint="Back")


def _evidence(match: Match) -> Screen:
    screen = evidence(match)
    screen.pauses = True
    return screen


def _look_again(match: Match) -> Screen:
    done = ("Hide it", lambda: DONE)
    choices: list[Call] = [(name, match.role_screen, name, "role", done) for name in match.told]
    if not match.night_step:
        choices.append(("Everyone in turn", match.start_reminders))
    return Screen("look-again", "Who looks again?", (), choices, pauses=True)


def _redeal(match: Match) -> Screen:
    words = "This round starts afresh, with new cards and new roles. Scores are kept."
    return question("redeal", "Redeal?", words, ("Redeal", match.deal, match.lead), "Play on")


def _abandon(match: Match) -> Screen:
    words = "The game ends here, with no winner, and cannot be resumed."
    return question("abandon", "Abandon the game?", words, ("Abandon", match.abandon), "Play on")
