"""The game menu, behind a hold on Back."""

from __future__ import annotations

from inquest.match.screens.pieces import apart_from, evidence, look_rows
from inquest.ui.actions import choice, close_all, go_back, opens
from inquest.ui.screen import Screen, question
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.protocols import Managed
    from inquest.ui.actions import Prompt


def game_menu(match: Managed) -> Screen:
    view, exits = match.view, match.exits
    choices = [choice(say("Back to the game"), go_back)]
    if view["reminding"]:
        choices.append(choice(say("Stop the reminders"), match.reminders.stop))
    elif view["told"] and not view["secrets_shut"]:
        choices.append(opens(say("Look again"), _look_again, match))
    if view["hands"]:
        choices.append(opens(say("Evidence"), _evidence, match))
    if not view["reminding"]:
        choices += match.menu_choices()
    choices += match.host.menu_choices()
    choices.append(choice(say("Rules"), _rules, match))
    if not view["secrets_shut"]:
        choices.append(opens(say("Redeal"), _redeal, match))
    if not (view["finished"] or view["closed"]):
        choices.append(opens(say("Abandon"), _abandon, match))
    choices += [choice(say("Home"), exits.leave), choice(say("Off"), exits.switch_off)]
    rows = look_rows(match, False)
    return Screen("game-menu", say("Game menu"), rows, choices, pauses=True, back_hint=say("Back"))


def _evidence(match: Managed) -> Screen:
    screen = evidence(match)
    screen.pauses = True
    return screen


def _rules(match: Managed) -> Prompt:
    from inquest.match.screens.manual import manual

    return manual(match.host.slot, match.view["game"])


def _look_again(match: Managed) -> Screen:
    view, done = match.view, choice(say("Hide it"), close_all)
    choices = [opens(name, match.role_screen, name, "role", done) for name in view["told"]]
    if view["phase"] != "night":
        lap = view["lap"] + [view["lead"]] * bool(view["lead"])
        choices.append(
            choice(apart_from(view["told"], say("Everyone in turn")), match.reminders.start, lap)
        )
    return Screen("look-again", say("Who looks again?"), (), choices, pauses=True)


def _redeal(match: Managed) -> Screen:
    words = say("All cards and roles are dealt again. The murderer may be the same player.")
    if match.view["options"].get("scoring"):
        words = say(
            "This round's cards and roles are dealt again, and the scores are kept. "
            "The murderer may be the same player."
        )
    redeal = choice(say("Redeal"), match.deal, match.view["lead"])
    return question("redeal", say("Redeal?"), words, redeal, say("Play on"))


def _abandon(match: Managed) -> Screen:
    words = say("The game ends here, unfinished, and cannot be resumed.")
    abandon = choice(say("Abandon"), match.exits.abandon)
    return question("abandon", say("Abandon the game?"), words, abandon, say("Play on"))
