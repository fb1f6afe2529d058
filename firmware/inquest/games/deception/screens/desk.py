"""The Scientist's desk: choosing the location, replacing tiles and placing markers.

With tiles on screen all this is private. With real tiles the table has seen the markers go down,
and the desk only takes note of them.
"""

from __future__ import annotations

from inquest.games.deception import GENERAL_TILES, LOCATION, TILES
from inquest.games.deception.cards import solution_row, tile_card
from inquest.games.deception.screens.accusing import who
from inquest.games.deception.views import tile_clue
from inquest.match import SPACES
from inquest.match.screens.pieces import clue_row, evidence, told_apart
from inquest.match.screens.private import private_screen
from inquest.ui.actions import BACK, action, choice, go_back, only, opens, prompt
from inquest.ui.screen import Screen, card, fresh, note, spare, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.draft import Desk, Draft
    from inquest.games.deception.play import Play
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row


def _whose(play: Play, *_: object) -> tuple[str, str]:
    view = play.view
    placed = sum([tile["placed"] for tile in view["clues"]])
    owner = view["lead"] if view["options"]["clues"] == "device" else ""
    return owner, f"desk {view['round']}.{placed}"


_at_the_desk = private_screen(_whose)


@_at_the_desk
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
    screen = _task(play, secrets, "desk-location", say("Choose a location tile"), choices)
    screen.details = [[card(tile[0], tile[1:])] for tile in tiles]
    return screen


def _which_tile(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    labels = told_apart([tile_card(draft.tiles, tile) for tile in TILES])
    choices = [opens(labels[tile - 1], _spots, play, tile, True) for tile in draft.unmarked]
    if draft.marks:
        choices.append(opens(say("Enough for now"), _confirm, play))
    title = say("Marker {number} of 6: which tile?", number=len(draft.markers) + 1)
    return _with_details(_task(play, secrets, "desk-mark", title, choices), draft, draft.unmarked)


def _which_goes(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    lifting = draft.needs == "lift"
    tiles = [tile for tile in (TILES if lifting else GENERAL_TILES) if tile not in draft.replaced]
    choices = [
        choice(label, play.add_step, draft.needs, tile) for label, tile in _marked(draft, tiles)
    ]
    title = say("Move which marker?") if lifting else say("Replace which tile?")
    screen = _task(play, secrets, "desk-" + draft.needs, title, choices)
    if draft.drawn:
        heading, spots = draft.drawn.split("\t", 1)
        screen.rows = list(screen.rows) + [fresh(spare(card(heading, spots)))]
    return _with_details(screen, draft, tiles)


@_at_the_desk
def _spots(play: Play, secrets: Desk, tile: int, prompted: bool) -> Screen:
    draft = secrets["draft"]
    words = tile_card(draft.tiles, tile)
    taken = play.view["clues"][tile - 1]["marked"] if tile in draft.lifted else None
    spots = [spot for spot in range(1, SPACES + 1) if spot != taken]
    choices = [choice(words[spot], _mark, play, tile, spot, prompted) for spot in spots]
    if tile == LOCATION and draft.locations:
        choices.append(choice(say("Another location"), _take_step, play, "relocate", tile))
    return _task(play, secrets, "desk-spot", words[0], choices)


def _mark(play: Play, tile: int, spot: int, prompted: bool) -> Outcome:
    play.add_step("mark", tile, spot)
    return BACK if prompted else None


@_at_the_desk
def _confirm(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    marked = [tile for tile, _ in draft.marks]
    rows = [spare(solution_row(play, secrets))] if "solution" in secrets else []
    rows += _rows(draft, marked, False)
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


@_at_the_desk
def _which_marker(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    tiles = sorted([tile for tile, _ in draft.marks])
    choices = [
        choice(label, _take_step, play, "unmark", tile) for label, tile in _marked(draft, tiles)
    ]
    screen = _task(play, secrets, "desk-change", say("Change which marker?"), choices)
    return _with_details(screen, draft, tiles)


def _take_step(play: Play, do: str, tile: int) -> Outcome:
    play.add_step(do, tile)
    return only(prompt(desk, play))


@_at_the_desk
def _all_tiles(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    rows = [spare(solution_row(play, secrets))]
    rows += _rows(draft, [tile for tile in TILES if draft.tiles[tile - 1]], True)
    return Screen("tiles", say("Every spot"), rows, [choice(say("Close"), go_back)], bar=True)


@_at_the_desk
def _other_hands(play: Play, secrets: Desk) -> Screen:
    screen = evidence(play)
    screen.aside = _rows(secrets["draft"], sorted(secrets["draft"].markers), False)
    return screen


def _task(play: Play, secrets: Desk, name: str, title: str, choices: list[Choice]) -> Screen:
    """The solution and the markers so far stay in view, and all else is one choice away."""
    draft, rows = secrets["draft"], []
    if "solution" in secrets:
        rows.append(solution_row(play, secrets))
        choices.append(opens(say("All tiles"), _all_tiles, play))
        if play.view["hands"]:
            choices.append(opens(say("Other hands"), _other_hands, play))
    if not play.seat:
        choices.append(choice(say("Accuse"), _leave_to_accuse, play))
    return Screen(name, title, rows, choices, aside=_rows(draft, sorted(draft.markers), False))


def _leave_to_accuse(play: Play) -> Outcome:
    play.handover.close("accusing")
    return only(prompt(who, play))


def _with_details(screen: Screen, draft: Draft, tiles: Sequence[int]) -> Screen:
    """Each of `tiles` is shown whole with its choice, and so need not be in the aside."""
    screen.details = [[row] for row in _rows(draft, tiles, True)]
    screen.aside = _rows(
        draft, [tile for tile in sorted(draft.markers) if tile not in tiles], False
    )
    return screen


def _marked(draft: Draft, tiles: Sequence[int]) -> list[tuple[str, int]]:
    labels = told_apart([tile_card(draft.tiles, tile) for tile in tiles])
    clues = [tile_clue(draft.tiles, draft.markers, tile) for tile in tiles]
    return [
        (say("{heading}: {space}", heading=label, space=clue["words"]), tile)
        for label, clue, tile in zip(labels, clues, tiles)
    ]


def _rows(draft: Draft, tiles: Sequence[int], whole: bool) -> list[Row]:
    return [clue_row(tile_clue(draft.tiles, draft.markers, tile), whole) for tile in tiles]
