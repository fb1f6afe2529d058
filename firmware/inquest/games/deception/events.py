"""Event tiles: the six built-in effects, and the free edit for a printed one."""

from __future__ import annotations

from inquest.games.deception.cards import tile_card
from inquest.games.deception.rules import GENERAL_TILES, TILES
from inquest.ui import icons
from inquest.ui.screen import Screen, art, big, go_back, note, spare, strong, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call

IN_WORDS = {
    "rethink": "The Scientist moves one marker.",
    "reopen": "The Scientist replaces two of the last four tiles.",
    "reinstate": "A spent badge is handed back. Then a tile is drawn.",
    "deadline": "This round is the last. A tile is still drawn.",
    "tamper": "The Accomplice chooses the tile to be replaced.",
    "vouch": "The Witness vouches for a player. Then a tile is drawn.",
}
_CHANGES = ("stays", "marker moves", "replaced")


def drawn(play: Play) -> Screen:
    accuse = ("Accuse", play.open, "accusing", "who")
    if not play.event:
        choices: list[Call] = [
            ("A scene tile", play.open, "desk", "desk"),
            ("Event drawn", _printed, play),
            accuse,
        ]
        return Screen("draw", "What was drawn?", [text(f"{play.lead}: draw one tile.")], choices)
    title, effect, story = play.event
    onward: Call = (play.open, "desk", "desk")
    if effect == "reinstate" and len(play.public()["badges"]) < len(play.suspects):
        onward = (_choose, play, effect)
    elif effect in ("reinstate", "deadline"):
        onward = (play.carry_out, {"last": effect == "deadline", "then_replace": True})
    elif effect in ("tamper", "vouch"):
        onward = (_choose, play, effect)
    rows = [art(icons.BOLT), big(title)] + [note(story)] * bool(story) + [text(IN_WORDS[effect])]
    return Screen("event", "An event", rows, [("Carry it out",) + onward, accuse], bar=True)


def _choose(play: Play, effect: str) -> Screen:
    view = play.public()
    title = f"{play.lead}, read aloud"
    if effect == "tamper":
        words = "Close your eyes. Accomplice, open yours, and show me 3, 4, 5 or 6 fingers."
        options: list[tuple[str, Json]] = [
            (f"{tile}: {tile_card(view['tiles'], tile)[0]}", {"replace": [tile]})
            for tile in GENERAL_TILES
        ]
    elif effect == "vouch":
        words = "Close your eyes. Witness, open yours, and point at someone you vouch for."
        options = [(name, {"vouched": name, "then_replace": True}) for name in play.suspects]
    else:
        title, words = "Whose badge comes back?", f"{play.lead} chooses."
        spent = [name for name in play.suspects if name not in view["badges"]]
        options = [(name, {"badge": name, "then_replace": True}) for name in spent]
    choices = [(label, _confirm, play, label, effects) for label, effects in options]
    return Screen("event-" + effect, title, [text(words)], choices)


def _confirm(play: Play, label: str, effects: Json) -> Screen:
    if "badge" in effects:
        rows = [strong(f"{label} gets their badge back.")]
    else:
        said = "The Witness vouches for %s." if "vouched" in effects else "Tile %s, is replaced."
        rows = [text("Close your eyes again. Now everyone, open them."), strong(said % label)]
    choices = [("So be it", play.carry_out, effects), ("Change it", go_back)]
    return Screen("event-confirm", f"{play.lead}, read aloud", rows, choices, bar=True)


def _printed(play: Play) -> Call:
    edit = {"tiles": [0] * len(TILES), "badge": 0, "last": 0, "then_replace": 0}
    return _edit, play, edit


def _edit(play: Play, edit: Json) -> Screen:
    """Each row goes round its values, and the first makes the event of them."""
    held = play.public()["badges"]
    spent = [None] + [name for name in play.suspects if name not in held]
    changes = edit["tiles"]
    effects = {
        "replace": [tile for tile in TILES if changes[tile - 1] == 2],
        "lift": [tile for tile in TILES if changes[tile - 1] == 1],
        "badge": spent[edit["badge"]],
        "last": bool(edit["last"]),
        "then_replace": bool(edit["then_replace"]),
    }
    choices: list[Call] = [("Done", play.carry_out, effects)]
    for tile in TILES:
        label = f"Tile {tile}: {_CHANGES[changes[tile - 1]]}"
        choices.append((label, _turn, changes, tile - 1, 3 if tile in GENERAL_TILES else 2))
    choices.append((f"Badge back: {effects['badge'] or 'none'}", _turn, edit, "badge", len(spent)))
    for key, label in (("last", "Last round"), ("then_replace", "Draw again")):
        choices.append((f"{label}: {'yes' if edit[key] else 'no'}", _turn, edit, key, 2))
    rows = [spare(note("Do what the tile says, and note it here."))]
    return Screen("event-edit", "What does the event do?", rows, choices)


def _turn(values: Json, key: str, count: int) -> None:
    values[key] = (values[key] + 1) % count
