"""The scene, which is the investigation's resting screen, and the presentations."""

from __future__ import annotations

from inquest.games.deception.cards import in_words, scene_rows, tile_card
from inquest.games.deception.rules import TILES
from inquest.table.screens import evidence, glass_choices, listed, look_rows, resting
from inquest.ui.screen import Screen, go_back, note, pair, spare, strong, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Row

_TALK = "Talk freely. Anyone with a badge may accuse."


def screen(play: Play, view: Json) -> Screen:
    speaker, lap = view["speaker"], play.lap
    speaking = speaker is not None and speaker < len(lap)
    title = (
        f"{lap[speaker]} speaks" if speaking else "The last round" if view["last"] else "The scene"
    )
    if speaking:
        label = "Next speaker" if speaker + 1 < len(lap) else "All have spoken"
        onward: Call = (label, play.give_floor, speaker + 1)
    elif speaker is not None:
        onward = (
            ("End the round", _last_end, play) if view["last"] else ("Next round", play.end_round)
        )
    elif len(view["markers"]) < len(TILES):
        onward = (
            ("Place markers", play.open, "desk", "desk")
            if play.tracked
            else ("Markers placed", play.publish)
        )
    elif view["draw_due"]:
        onward = ("Draw a tile", _draw, play)
    else:
        onward = ("Presentations", play.give_floor, 0)
    accuse = ("Accuse", play.open, "accusing", "who")
    choices: list[Call] = [onward, accuse]
    if play.hands:
        choices.append(("Evidence", evidence, play, accuse))
    choices.append(("Badges", play.open, "accusing", "badges"))
    choices += glass_choices(play)
    if view["tiles"][0]:
        choices.append(("Tiles", _tiles, play))
    if speaker:
        choices.append(("Previous speaker", play.give_floor, speaker - 1))
    if speaking:
        choices.append(("Skip the rest", play.give_floor, len(lap)))
    rows = scene_rows(view, True) if play.tracked else [text(_instruction(play, view, speaking))]
    rows += look_rows(play) + _status(play, view)
    name = "presentation" if speaking else "scene"
    scene = Screen(name, title, rows, choices, bar=True, hourglass=not play.tracked)
    return resting(scene, choices[2])


def _instruction(play: Play, view: Json, speaking: bool) -> str:
    if speaking:
        return "Nobody may interrupt, except to accuse."
    if view["markers"]:
        return _TALK
    return f"{play.lead}: lay out the cause, a location and four general tiles, and mark each."


def _status(play: Play, view: Json) -> list[Row]:
    if not view["accusations"]:
        talking = play.tracked and view["markers"] and view["speaker"] is None
        return [spare(note(_TALK))] if talking and not play.extra_looks() else []
    latest = in_words(play, view["accusations"][-1][0])
    row = note(f"Badges left: {len(view['badges'])}. Last no: {latest}")
    one_line_left = len(row[2]) <= 52 and not play.extra_looks()  # under six tiles, on a low panel
    return [row if one_line_left else spare(row)]


def _tiles(play: Play) -> Screen:
    view = play.public()
    rows = []
    for tile in TILES:
        if view["tiles"][tile - 1]:
            card, marked = tile_card(view["tiles"], tile), view["markers"].get(tile)
            spots = [f"[{card[at]}]" if at == marked else card[at] for at in range(1, len(card))]
            rows.append(pair(card[0], spots))
    choices = [("Close", go_back), ("Accuse", play.open, "accusing", "who")]
    return Screen("tiles", "Every spot", rows, choices, bar=True)


def _draw(play: Play) -> Call:
    if play.event or (play.options["events"] and play.options["clues"] == "table"):
        return play.open, "events", "drawn"
    return play.open, "desk", "desk"


def _last_end(play: Play) -> Screen:
    rows = [
        strong("Unspent badges will be lost."),
        text(f"Still holding one: {listed(play.public()['badges'])}."),
    ]
    choices = [
        ("Not yet", go_back),
        ("Accuse", play.open, "accusing", "who"),
        ("End it", play.end_round),
    ]
    return Screen("last-end", "End the investigation?", rows, choices, bar=True, pauses=True)
