"""The hands and the clues so far, for any screen where cards are studied or chosen."""

from __future__ import annotations

from inquest.ui.actions import choice, go_back
from inquest.ui.moments import marked
from inquest.ui.screen import Screen, card, fact, fresh, hand, legend, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.play import Play
    from inquest.match.view import Clue
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row


def hand_rows(play: Play) -> list[Row]:
    names = play.view["suspects"] if play.view["hands"] else []
    return [hand(name, play.hand_of(name)) for name in names]


def legend_row(play: Play) -> Row:
    return legend(*play.view["kinds"])


def clue_row(clue: Clue, whole: bool) -> Row:
    """Unless it must be `whole`, the page may shrink it to its heading and marked space."""
    row = _in_brief(clue)
    if clue["spaces"]:
        row = card(clue["heading"], clue["spaces"], clue["marked"])
        row = row if whole else spare(row)
    return fresh(row) if clue["new"] else row


def marked_rows(clues: list[Clue], in_full: bool) -> list[Row]:
    if in_full:
        return [clue_row(clue, False) for clue in clues]
    return [_in_brief(clue) for clue in clues]


def _in_brief(clue: Clue) -> Row:
    return (marked if clue["marked"] else fact)(clue["heading"], clue["words"])


def marked_aside(play: Play) -> list[Row]:
    """The clues so far, for any screen where cards are studied or chosen."""
    return [clue_row(clue, False) for clue in play.view["clues"] if clue["marked"]]


def beside_hands(play: Play, screen: Screen, names: list[str]) -> Screen:
    """For a list that begins with these players: each comes with their cards, beside the clues."""
    if hands := play.view["hands"]:
        screen.rows = [legend_row(play)] + list(screen.rows)
        screen.details = [[hand(name, hands[name])] for name in names]
    screen.aside = marked_aside(play)
    return screen


def evidence(play: Play, *more: Choice) -> Screen:
    rows, choices = [legend_row(play)] + hand_rows(play), [choice(say("Close"), go_back)]
    aside, looks = marked_aside(play), len(play.view["looks"])
    # The table may well leave the device here, and the hands leave no room for the list.
    title = say("Evidence (extra looks: {count})", count=looks) if looks else say("Evidence")
    return Screen("evidence", title, rows, choices + list(more), bar=True, aside=aside)
