"""The Scientist's desk: choosing the location, replacing tiles and placing markers.

With tiles on screen all this is private. With real tiles the table has seen the markers go down,
and the desk only takes note of them.
"""

from __future__ import annotations

from inquest.games.deception.cards import marker_row, solution_row, tile_card
from inquest.games.deception.rules import GENERAL_TILES, TILES
from inquest.table.handover import private
from inquest.table.rulebook import SPACES
from inquest.table.screens import card_note, evidence
from inquest.ui.screen import BACK, Screen, fact, go_back, note, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.ui.screen import Call, Row


def desk(play: Play) -> Screen:
    draft = play.draft()
    needs = draft.needs
    rows: list[Row] = []
    choices: list[Call] = []
    if not needs or (needs == "mark" and not play.tracked):
        return _confirm(play, (play.undo_step,))
    if needs == "mark" and len(draft.unmarked) == 1 and (draft.replaced or draft.lifted):
        return _spots(play, draft.unmarked[0], False)
    if needs == "location":
        title = "Choose a location tile"
        for index in range(len(draft.locations)):
            card = tile_card(draft.locations, index + 1)
            rows.append(spare(card_note(card)))
            choices.append((card[0], play.add_step, needs, index))
    elif needs == "mark":
        title = f"Marker {len(draft.markers) + 1} of {len(TILES)}: which tile?"
        for tile in draft.unmarked:
            choices.append((tile_card(draft.tiles, tile)[0], _spots, play, tile, True))
    else:
        title = "Move which marker?" if needs == "lift" else "Replace which tile?"
        if draft.drawn:
            heading, spots = draft.drawn.split("\t", 1)
            rows = [fact("New tile", heading), spare(note(spots))]
        for tile in TILES if needs == "lift" else GENERAL_TILES:
            if tile not in draft.replaced:
                _, heading, marked = marker_row(tile_card(draft.tiles, tile), draft.markers, tile)
                label = f"{heading}: {marked}" if len(heading + marked) < 36 else heading
                choices.append((label, play.add_step, needs, tile))
    scatter = len(choices)
    if draft.marks and needs == "mark":
        choices.append(("Show the table", _confirm, play, (go_back,)))
    screen = _at_the_desk(play, "desk-" + needs, title, rows, choices, scatter)
    second_draw = needs == "replace" and draft.replaced  # Back never crosses it.
    screen.back = (play.undo_step,) if draft.steps and not second_draw else None
    return screen


def _spots(play: Play, tile: int, prompted: bool) -> Screen:
    draft = play.draft()
    card = tile_card(draft.tiles, tile)
    taken = play.public()["markers"].get(tile) if tile in draft.lifted else None
    spots = [spot for spot in range(1, SPACES + 1) if spot != taken]
    choices: list[Call] = [(card[spot], _mark, play, tile, spot, prompted) for spot in spots]
    screen = _at_the_desk(play, "desk-spot", card[0], [], choices, len(spots))
    screen.back = None if prompted else (play.undo_step,)
    return screen


def _mark(play: Play, tile: int, spot: int, prompted: bool) -> int | None:
    play.add_step("mark", tile, spot)
    return BACK if prompted else None


def _confirm(play: Play, change: Call) -> Screen:
    draft = play.draft()
    rows = [
        marker_row(tile_card(draft.tiles, tile), draft.markers, tile) for tile, _ in draft.marks
    ]
    if not play.tracked:
        rows = [text(f"Tile {draft.replaced[0]} is replaced, and the new one has its marker.")]
    elif play.options["clues"] == "device":
        rows.insert(0, spare(solution_row(play, play.private(play.lead))))
    rows.append(spare(note("Once the table sees them, they stand.")))
    choices = [("Show the table", play.publish), ("Change it",) + change]
    title = "Are the markers right?"
    return _seen_by(play, Screen("desk-confirm", title, rows, choices, bar=True, back=change))


def _at_the_desk(
    play: Play, name: str, title: str, rows: list[Row], choices: list[Call], scatter: int
) -> Screen:
    screen = Screen(name, title, rows, choices)
    if play.options["clues"] == "device":
        screen.rows = [solution_row(play, play.private(play.lead))] + rows
        screen.scatter = scatter
        if play.hands:
            choices.append(("Other hands", _other_hands, play))
    return _seen_by(play, screen)


def _other_hands(play: Play) -> Screen:
    return _seen_by(play, evidence(play))


def _seen_by(play: Play, screen: Screen) -> Screen:
    if play.options["clues"] == "table":
        return screen
    view = play.public()
    return private(screen, play.lead, f"desk {view['round']}.{len(view['markers'])}")
