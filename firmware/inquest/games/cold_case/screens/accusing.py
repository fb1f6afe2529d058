"""A case's one accusation: a suspect, with Deception's decks two cards, and a last word."""

from __future__ import annotations

from inquest.games.cold_case.screens.crossing import as_noted, crossed_hands, rows_of
from inquest.match.screens.evidence import legend_row, marked_aside
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, choice, close_all, go_back, only, opens, prompt
from inquest.ui.moments import face_up
from inquest.ui.screen import Screen, art, big, note, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.ui.actions import Outcome
    from inquest.ui.screen import Row

_BEAT_MS = 1500


def whom(play: Play) -> Screen:
    view = play.view
    choices = [opens(as_noted(view, name), _next_step, play, name, ()) for name in view["suspects"]]
    screen = Screen("case-whom", say("Who did it?"), [legend_row(play)], choices)
    screen.details, screen.aside = [[row] for row in crossed_hands(view)], marked_aside(play)
    is_open = [as_noted(view, name) == name for name in view["suspects"]]
    screen.start = is_open.index(True) if True in is_open else 0
    return screen


def _next_step(play: Play, name: str, picks: tuple[int, ...]) -> Screen:
    view = play.view
    if view["options"]["decks"] == "deception" and len(picks) < 2:
        choices = [
            opens(as_noted(view, name, card), _next_step, play, name, picks + (at,))
            for at, card in enumerate(rows_of(view, name)[len(picks)], 1)
        ]
        title = say("And which clue?") if picks else say("By which means?")
        screen = Screen("case-card", title, (), choices, aside=marked_aside(play))
        screen.card_choices, screen.card_kind = len(choices), len(picks)
        return screen
    rows = _charge(play, name, picks) + [spare(note(say("A case takes one accusation.")))]
    choices = [choice(say("Accuse"), _accuse, play, name, picks), choice(say("Not yet"), go_back)]
    return Screen("case-confirm", say("Are you sure?"), rows, choices, bar=True, confirms=True)


def _charge(play: Play, name: str, picks: tuple[int, ...]) -> list[Row]:
    cards = [row[at - 1] for row, at in zip(rows_of(play.view, name), picks)]
    words = big(say("{name}, it was you!", name=name))
    return [words, face_up(cards)] if cards else [art(icons.POINT), words]


def _accuse(play: Play, name: str, picks: tuple[int, ...]) -> Outcome:
    play.accuse(name, picks)
    return only(prompt(_beat, play, name, picks))


def _beat(play: Play, name: str, picks: tuple[int, ...]) -> Screen:
    rows, after = _charge(play, name, picks), (_BEAT_MS, action(close_all))
    return Screen("case-beat", say("The room falls silent..."), rows, after=after, back=NOTHING)
