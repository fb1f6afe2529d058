"""An open case: its story, the suspects, the evidence and the clues."""

from __future__ import annotations

from inquest.games.cold_case import CLUES
from inquest.games.cold_case.screens.accusing import whom
from inquest.games.cold_case.screens.crossing import crossed_hands, whose_cards
from inquest.games.cold_case.stories import STORIES
from inquest.match.screens.evidence import legend_row, marked_aside
from inquest.ui import icons
from inquest.ui.actions import action, choice, close_all, only, opens, prompt
from inquest.ui.moments import banner
from inquest.ui.screen import Screen, card, note, pair, spare, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.games.cold_case.views import View
    from inquest.ui.actions import Choice, Outcome


def screen(play: Play, view: View) -> Screen:
    if view["stage"] == "opening":
        return _opening(play, view)
    return _line_up(play, view) if view["stage"] == "line-up" else _file(play, view)


def _opening(play: Play, view: View) -> Screen:
    story, number = STORIES[view["opening"]], view["options"].get("number")
    rows = [banner(icons.FOLDER, say(story.title)), text(say(story.opening))]
    if number and not view["counts"]:
        rows.append(note(say("Run {number} again, just for practice", number=number)))
    elif number:
        rows.append(note(say("Run {number}", number=number)))
    choices = [choice(say("Meet the suspects"), play.go_to, "line-up")]
    return Screen("case-opening", say(story.title), rows, choices, bar=True)


def _line_up(play: Play, view: View) -> Screen:
    grudges = STORIES[view["opening"]].grudges
    rows = [pair(name, say(grudge)) for name, grudge in zip(view["suspects"], grudges)]
    choices = [choice(say("See the evidence"), play.go_to, "file")]
    back = action(play.go_to, "opening")
    return Screen("line-up", say("All six had a reason"), rows, choices, bar=True, back=back)


def _file(play: Play, view: View) -> Screen:
    rows, choices = [legend_row(play)] + crossed_hands(view), _onward(play, view)
    title = say("Whose cards fit?") if view["clues"] else say("Clues will hint at one hand")
    screen = Screen("case-file", title, rows, choices, bar=True, aside=marked_aside(play))
    screen.back = action(play.go_to, "line-up")
    return screen


def _onward(play: Play, view: View) -> list[Choice]:
    """The marker begins on the first choice, and paging ends there, so that one costs nothing."""
    if not view["clues"]:
        return [choice(say("First clue"), _ask, play)]
    accuse = opens(say("Accuse (+{points})", points=view["worth"]), whom, play)
    return [accuse] + _next_clue(play, view) + [opens(say("Cross out"), whose_cards, play)]


def _next_clue(play: Play, view: View) -> list[Choice]:
    label = say("Next clue (-{points})", points=view["worth"] - view["next_worth"])
    return [choice(label, _ask, play)] if len(view["clues"]) < CLUES else []


def _ask(play: Play) -> Outcome:
    play.give_clue()
    return only(prompt(_new_clue, play))


def _new_clue(play: Play) -> Screen:
    clues = play.view["clues"]
    rows = [card(clues[-1]["heading"], clues[-1]["spaces"], clues[-1]["marked"])]
    rows.append(spare(note(say("The marked word hints at a card of the murderer's."))))
    title = say("Clue {number} of {total}", number=len(clues), total=CLUES)
    choices = [choice(say("See the evidence"), close_all)] + _next_clue(play, play.view)
    return Screen("case-clue", title, rows, choices, bar=True)
