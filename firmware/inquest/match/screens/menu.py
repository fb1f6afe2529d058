"""The game menu, behind a hold on Back."""

from __future__ import annotations

from inquest.match.screens.evidence import evidence
from inquest.match.screens.labels import apart_from
from inquest.match.screens.manual import manual
from inquest.match.screens.resting import look_rows
from inquest.ui.actions import choice, close_all, go_back, opens
from inquest.ui.screen import Screen, question
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.parts import GameParts
    from inquest.match.play import Play
    from inquest.ui.actions import Prompt


def game_menu(play: Play, parts: GameParts) -> Screen:
    view, exits = play.view, play.exits
    choices = [choice(say("Back to the game"), go_back)]
    if view["reminding"]:
        choices.append(choice(say("Stop the reminders"), play.reminders.stop))
    elif view["told"] and not view["secrets_shut"]:
        choices.append(opens(say("Look again"), _look_again, play, parts))
    if view["hands"]:
        choices.append(opens(say("Evidence"), _evidence, play))
    if not view["reminding"]:
        choices += parts.menu_choices(play)
    choices += play.device_choices()
    choices.append(choice(say("Rules"), _rules, play))
    if not view["secrets_shut"]:
        choices.append(opens(say("Redeal"), _redeal, play))
    if not (view["finished"] or view["closed"] or view["settling"]):
        choices.append(opens(say("Abandon"), _abandon, play))
    choices += [choice(say("Home"), exits.leave), choice(say("Off"), exits.switch_off)]
    rows = look_rows(play, False)
    return Screen("game-menu", say("Game menu"), rows, choices, pauses=True, back_hint=say("Back"))


def _evidence(play: Play) -> Screen:
    screen = evidence(play)
    screen.pauses = True
    return screen


def _rules(play: Play) -> Prompt:
    return manual(play.manual())


def _look_again(play: Play, parts: GameParts) -> Screen:
    view, done = play.view, choice(say("Hide it"), close_all)
    choices = [opens(name, parts.role, play, name, "role", done) for name in view["told"]]
    if view["phase"] != "night" and view["phones"] != view["players"]:
        choices.append(
            choice(apart_from(view["told"], say("Everyone in turn")), play.reminders.start)
        )
    return Screen("look-again", say("Who looks again?"), (), choices, pauses=True)


def _redeal(play: Play) -> Screen:
    words = say("All cards and roles are dealt again. The murderer may be the same player.")
    if play.view["options"].get("scoring"):
        words = say(
            "This round's cards and roles are dealt again, and the scores are kept. "
            "The murderer may be the same player."
        )
    redeal = choice(say("Redeal"), play.redeal)
    return question("redeal", say("Redeal?"), words, redeal, say("Play on"))


def _abandon(play: Play) -> Screen:
    words = say("The game ends here, unfinished, and cannot be resumed.")
    abandon = choice(say("Abandon"), play.exits.abandon)
    return question("abandon", say("Abandon the game?"), words, abandon, say("Play on"))
