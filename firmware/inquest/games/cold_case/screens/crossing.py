"""The detective's own notes: suspects and cards that are crossed out."""

from __future__ import annotations

from inquest.match.screens.evidence import legend_row, marked_aside
from inquest.match.screens.labels import apart_from
from inquest.ui.actions import choice, close_all, go_back, opens
from inquest.ui.screen import Screen, crossed, hand
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.games.cold_case.views import View
    from inquest.ui.actions import Outcome
    from inquest.ui.screen import Row


def as_noted(view: View, name: str, card: str = "") -> str:
    """A card's text, or with none the suspect's name: crossed out if it or its owner is."""
    notes = view["crossed"]
    return crossed(card or name) if [name, card] in notes or [name, ""] in notes else card or name


def rows_of(view: View, name: str) -> list[list[str]]:
    assert view["hands"]
    return [row.split("\t") for row in view["hands"][name].split("\n")]


def crossed_hands(view: View) -> list[Row]:
    return [hand(as_noted(view, name), _crossed_cards(view, name)) for name in view["suspects"]]


def whose_cards(play: Play) -> Screen:
    """One hand at a time, large."""
    view = play.view
    choices = [opens(as_noted(view, name), _notes_on, play, name) for name in view["suspects"]]
    choices.append(choice(apart_from(view["suspects"], say("Close")), close_all))
    screen = Screen("one-hand", say("Cross out whom?"), [legend_row(play)], choices, bar=True)
    screen.details, screen.alone = [[row] for row in crossed_hands(view)], True
    screen.aside = marked_aside(play)
    return screen


def _notes_on(play: Play, name: str) -> Screen:
    view = play.view
    if [name, ""] in view["crossed"]:
        choices = [choice(say("Suspect {name} again", name=name), _whole_suspect, play, name)]
    else:
        choices = [choice(say("Not {name}", name=name), _whole_suspect, play, name)]
        cards = [card for row in rows_of(view, name) for card in row]
        choices += [
            choice(as_noted(view, name, card), play.cross_out, name, card) for card in cards
        ]
    choices.append(choice(say("Done"), close_all))
    return Screen("case-notes", say("Cross out what?"), (), choices, aside=marked_aside(play))


def _whole_suspect(play: Play, name: str) -> Outcome:
    play.cross_out(name)
    return go_back()


def _crossed_cards(view: View, name: str) -> str:
    rows = rows_of(view, name)
    return "\n".join(["\t".join([as_noted(view, name, card) for card in row]) for row in rows])
