"""An open case: its story, the suspects, the evidence, the clues and the accusation."""

from __future__ import annotations

from inquest.games.cold_case import CLUES, WORTH
from inquest.games.cold_case.cast import CAST
from inquest.games.cold_case.openings import OPENINGS
from inquest.games.cold_case.views import cards_at
from inquest.match.screens.one_hand import one_hand
from inquest.match.screens.pieces import beside_hands, hand_rows, legend_row, marked_aside
from inquest.ui import icons
from inquest.ui.actions import action, choice, close_all, go_back, only, opens, prompt
from inquest.ui.screen import Screen, art, big, note, pair, spare, text
from inquest.words import listed, say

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
    title, story = OPENINGS[view["opening"]]
    rows = [art(icons.SEAL), big(say(title)), text(say(story))]
    choices = [choice(say("Meet the suspects"), play.go_to, "line-up")]
    return Screen("case-opening", say("Cold Case"), rows, choices, bar=True)


def _line_up(play: Play, view: View) -> Screen:
    rows = [pair(name, say(line)) for name, line, _ in CAST if name in view["suspects"]]
    choices = [choice(say("See the evidence"), play.go_to, "file")]
    back = action(play.go_to, "opening")
    return Screen("line-up", say("One of them did it"), rows, choices, bar=True, back=back)


def _file(play: Play, view: View) -> Screen:
    rows, choices = [legend_row(play)] + hand_rows(play), _onward(play, view)
    title = say("Whose cards fit?") if view["clues"] else say("Clues will hint at one hand")
    screen = Screen("case-file", title, rows, choices, bar=True, aside=marked_aside(play))
    screen.back = action(play.go_to, "line-up")
    return screen


def _onward(play: Play, view: View) -> list[Choice]:
    given = len(view["clues"])
    if not given:
        return [choice(say("First clue"), _ask, play)]
    choices = [opens(say("Accuse for {points}", points=view["worth"]), _whom, play)]
    if given < CLUES:
        cost = view["worth"] - WORTH[view["options"]["decks"]][given]
        choices.insert(0, choice(say("Next clue (-{points})", points=cost), _ask, play))
    return choices + [opens(say("One hand"), _one_hand, play)]


def _one_hand(play: Play) -> Screen:
    return one_hand(play, lambda name: opens(name, _next_step, play, name, ()))


def _ask(play: Play) -> Outcome:
    play.give_clue()
    return only(prompt(_new_clue, play))


def _new_clue(play: Play) -> Screen:
    view = play.view
    clue = view["clues"][-1]
    unmarked = [space for space in clue["spaces"] if space != clue["words"]]
    rows = [
        art(icons.LENS if view["options"]["decks"] == "deception" else icons.BONE),
        text(clue["heading"]),
        big(clue["words"]),
        note(say("Not: {spaces}", spaces="\t".join(unmarked))),
    ]
    title = say("Clue {number} of {total}", number=len(view["clues"]), total=CLUES)
    return Screen("case-clue", title, rows, [choice(say("See the evidence"), close_all)], bar=True)


def _whom(play: Play) -> Screen:
    view = play.view
    names = view["suspects"]
    choices = [opens(name, _next_step, play, name, ()) for name in names]
    return beside_hands(play, Screen("case-whom", say("Who did it?"), (), choices), names)


def _next_step(play: Play, name: str, picks: tuple[int, ...]) -> Screen:
    """With Deception's decks, a card from each row comes before the last word."""
    view = play.view
    assert view["hands"]
    cards = view["hands"][name]
    if view["options"]["decks"] == "deception" and len(picks) < 2:
        row = cards.split("\n")[len(picks)].split("\t")
        choices = [
            opens(words, _next_step, play, name, picks + (at,)) for at, words in enumerate(row, 1)
        ]
        title = say("And which clue?") if picks else say("By which means?")
        return Screen("case-card", title, (), choices, aside=marked_aside(play))
    rows = [art(icons.POINT), big(say("{name}, it was you!", name=name))]
    rows += [text(listed(cards_at(cards, picks)))] if picks else []
    rows.append(spare(note(say("A case takes one accusation."))))
    choices = [choice(say("Accuse"), play.accuse, name, picks), choice(say("Not yet"), go_back)]
    return Screen("case-confirm", say("Are you sure?"), rows, choices, bar=True, confirms=True)
