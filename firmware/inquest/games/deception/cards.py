"""Words and rows for cards and tiles, whether they are on screen or real ones known by position."""

from __future__ import annotations

from inquest.games.deception.views import tile_clue
from inquest.match import SPACES
from inquest.memo import parts
from inquest.ui.moments import face_up
from inquest.ui.screen import fact, pair, spare, strong
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.play import Play
    from inquest.games.deception.views import Secrets, View
    from inquest.match.rulebook import Json
    from inquest.ui.screen import Row, Screen

MEANS, CLUE = 0, 1
KINDS = (phrase("Means"), phrase("evidence|Clue"))
_REAL_CARDS = (phrase("Means card {number}"), phrase("Clue card {number}"))


def row_of(play: Play, name: str, kind: int) -> list[str]:
    view = play.view
    if view["hands"]:
        return list(parts(parts(view["hands"][name], "\n")[kind], "\t"))
    return [say(_REAL_CARDS[kind], number=place + 1) for place in range(view["options"]["hand"])]


def which_card(kind: int) -> str:
    return say("Which clue?") if kind == CLUE else say("Which means?")


def pair_of(play: Play, name: str, places: Sequence[int]) -> list[str]:
    return [row_of(play, name, kind)[places[kind] - 1] for kind in (MEANS, CLUE)]


def pair_row(play: Play, name: str, places: Sequence[int]) -> Row:
    """A real card needs no label, since its name says whether it is the means or the clue."""
    labels = [say(kind) for kind in KINDS] if play.view["hands"] else []
    return face_up(pair_of(play, name, places), labels)


def offer_cards(play: Play, screen: Screen, name: str, places: Sequence[int]) -> Screen:
    """For a screen whose first choices are this player's means or, once `places` has one, clues.

    They lie face up, and the rest of the pair stays in view: the clues to come, or the means taken.
    """
    view, rows = play.view, list(screen.rows)
    if places:
        means = row_of(play, name, MEANS)[places[MEANS] - 1]
        rows.append(spare(fact(say(KINDS[MEANS]), means) if view["hands"] else strong(means)))
    elif view["hands"]:
        rows.append(spare(pair(view["kinds"][CLUE], row_of(play, name, CLUE))))
    screen.rows, screen.card_choices = rows, view["options"]["hand"] if view["hands"] else 0
    screen.card_kind = len(places)
    return screen


def solution_row(play: Play, view: Secrets | View) -> Row:
    murderer = view["murderer"]
    cards = "\t".join(pair_of(play, murderer, view["solution"] or ()))
    return strong(say("{heading}: {space}", heading=murderer, space=cards))


def tile_card(tiles: Sequence[str | None], tile: int) -> list[str]:
    """A tile's heading and six spots."""
    clue = tile_clue(tiles, {}, tile)
    spots = clue["spaces"] or [say("Spot {number}", number=spot + 1) for spot in range(SPACES)]
    return [clue["heading"]] + spots


def in_words(play: Play, accusation: Json) -> str:
    if "accused" not in accusation:
        return say("asked aloud by {name}", name=accusation["by"])
    accused = accusation["accused"]
    cards = pair_of(play, accused, (accusation["means"], accusation["clue"]))
    return "\t".join([accused] + cards)
