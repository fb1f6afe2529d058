"""The Scientist's desk: choosing the location, replacing tiles and placing markers.

With tiles on screen all this is private. With real tiles the table has seen the markers go down,
and the desk only takes note of them.
"""

from __future__ import annotations

from inquest.games.deception import GENERAL_TILES, LOCATION, TILES
from inquest.games.deception.cards import solution_row, tile_card
from inquest.games.deception.screens.desk_frame import (
    at_the_desk,
    marked_labels,
    task,
    tile_rows,
    with_details,
)
from inquest.match import SPACES
from inquest.match.screens.labels import told_apart
from inquest.ui.actions import BACK, action, choice, only, opens, prompt
from inquest.ui.screen import Screen, card, fresh, note, spare, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.draft import Desk
    from inquest.games.deception.play import Play
    from inquest.ui.actions import Outcome


@at_the_desk
def desk(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    needs, unmarked = draft.needs, draft.unmarked
    if needs in ("", "draw") or (needs == "mark" and not play.view["tracked"]):
        screen = _confirm(play)
    elif needs == "mark" and not unmarked[1:] and draft.last_step in ("replace", "lift", "unmark"):
        screen = _spots(play, unmarked[0], False)
    elif needs == "mark":
        screen = _which_tile(play, secrets)
    else:
        screen = _location(play, secrets) if needs == "location" else _which_goes(play, secrets)
    if draft.last_step not in ("", "draw"):  # Back never crosses a draw.
        screen.back = action(play.undo_step)
    return screen


def _location(play: Play, secrets: Desk) -> Screen:
    tiles = [tile.split("\t") for tile in secrets["draft"].locations]
    choices = [
        choice(label, play.add_step, "location", index)
        for index, label in enumerate(told_apart(tiles))
    ]
    screen = task(play, secrets, "desk-location", say("Choose a location tile"), choices)
    screen.details = [[card(tile[0], tile[1:])] for tile in tiles]
    return screen


def _which_tile(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    labels = told_apart([tile_card(draft.tiles, tile) for tile in TILES])
    choices = [opens(labels[tile - 1], _spots, play, tile, True) for tile in draft.unmarked]
    if draft.marks:
        choices.append(opens(say("Enough for now"), _confirm, play))
    title = say("Marker {number} of 6: which tile?", number=len(draft.markers) + 1)
    return with_details(task(play, secrets, "desk-mark", title, choices), draft, draft.unmarked)


def _which_goes(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    lifting = draft.needs == "lift"
    tiles = [tile for tile in (TILES if lifting else GENERAL_TILES) if tile not in draft.replaced]
    choices = [
        choice(label, play.add_step, draft.needs, tile)
        for label, tile in marked_labels(draft, tiles)
    ]
    title = say("Move which marker?") if lifting else say("Replace which tile?")
    screen = task(play, secrets, "desk-" + draft.needs, title, choices)
    if draft.drawn:
        heading, spots = draft.drawn.split("\t", 1)
        screen.rows = list(screen.rows) + [fresh(spare(card(heading, spots)))]
    return with_details(screen, draft, tiles)


@at_the_desk
def _spots(play: Play, secrets: Desk, tile: int, prompted: bool) -> Screen:
    draft = secrets["draft"]
    words = tile_card(draft.tiles, tile)
    taken = play.view["clues"][tile - 1]["marked"] if tile in draft.lifted else None
    spots = [spot for spot in range(1, SPACES + 1) if spot != taken]
    choices = [choice(words[spot], _mark, play, tile, spot, prompted) for spot in spots]
    if tile == LOCATION and draft.locations:
        choices.append(choice(say("Another location"), _take_step, play, "relocate", tile))
    return task(play, secrets, "desk-spot", words[0], choices)


def _mark(play: Play, tile: int, spot: int, prompted: bool) -> Outcome:
    play.add_step("mark", tile, spot)
    return BACK if prompted else None


@at_the_desk
def _confirm(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    marked = [tile for tile, _ in draft.marks]
    rows = [spare(solution_row(play, secrets))] if "solution" in secrets else []
    rows += tile_rows(draft, marked, False)
    if not play.view["tracked"]:
        tile = draft.replaced[0]
        rows = [
            text(say("Tile {number} is replaced, and the new one has its marker.", number=tile))
        ]
    if draft.needs == "draw":
        rows.append(spare(note(say("Once you see the second tile, this one stays in."))))
        choices = [choice(say("Draw the second tile"), play.add_step, "draw")]
    else:
        rows.append(spare(note(say("Once the table sees them, they stand."))))
        choices = [choice(say("Show the table"), play.publish)]
    if marked[1:]:
        choices.append(opens(say("Change it"), _which_marker, play))
    elif marked:
        choices.append(choice(say("Change it"), _take_step, play, "unmark", marked[0]))
    else:
        choices.append(choice(say("Change it"), play.undo_step))
    title = say("Are the markers right?")
    return Screen("desk-confirm", title, rows, choices, bar=True, confirms=True)


@at_the_desk
def _which_marker(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    tiles = sorted([tile for tile, _ in draft.marks])
    choices = [
        choice(label, _take_step, play, "unmark", tile)
        for label, tile in marked_labels(draft, tiles)
    ]
    screen = task(play, secrets, "desk-change", say("Change which marker?"), choices)
    return with_details(screen, draft, tiles)


def _take_step(play: Play, do: str, tile: int) -> Outcome:
    play.add_step(do, tile)
    return only(prompt(desk, play))
