"""Event tiles: the six built-in effects, and the free edit for a printed one."""

from __future__ import annotations

from inquest.games.deception import EFFECTS, GENERAL_TILES, TILES
from inquest.games.deception.screens import closed_eyes
from inquest.games.deception.screens.accusing import accuse_choices
from inquest.games.deception.screens.desk import desk
from inquest.games.deception.views import first_spent
from inquest.match.screens.night import read_aloud
from inquest.ui import icons
from inquest.ui.actions import choice, go_back, opens, prompt
from inquest.ui.screen import Screen, art, big, note, question, spare, strong, text
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Prompt

IN_WORDS = {
    "rethink": phrase("The Scientist moves one marker."),
    "reopen": phrase("The Scientist replaces two of the last four tiles."),
    "reinstate": phrase("A spent badge is handed back. Then a tile is drawn."),
    "deadline": phrase("This round is the last. A tile is still drawn."),
    "tamper": phrase("The Accomplice chooses the tile to be replaced."),
    "vouch": phrase("The Witness vouches for a player. Then a tile is drawn."),
}
_STAYS, _MOVES, _REPLACED = range(3)
_CHANGES = (
    phrase("Tile {number}: stays"),
    phrase("Tile {number}: marker moves"),
    phrase("Tile {number}: replaced"),
)


def drawn(play: Play) -> Screen:
    view = play.view
    if not view["event"]:
        choices = [
            opens(say("A scene tile"), desk, play),
            choice(say("Event drawn"), _printed, play),
        ] + accuse_choices(play)
        rows = [text(say("{name}: draw one tile.", name=view["lead"]))]
        return Screen("draw", say("What was drawn?"), rows, choices)
    title, effect, story = view["event"]
    rows = [art(icons.BOLT), big(title)] + [note(story)] * bool(story)
    rows.append(text(what_it_does(view, effect)))
    choices = [_carrying_out(play, effect)] + accuse_choices(play)
    if play.seat and EFFECTS[effect]:  # It needs a role, and so closed eyes.
        rows.append(note(say("Read this one aloud from the handheld.")))
        choices = [choice(say("Close"), go_back)]
    return Screen("event", say("An event"), rows, choices, bar=True)


def what_it_does(view: View, effect: str) -> str:
    if effect == "reinstate" and not _spent(view):
        return say("No badge has been spent, so none comes back. A tile is drawn.")
    if effect == "reinstate" and not view["lead"]:
        return say("{name} gets their badge back.", name=first_spent(view))
    return say(IN_WORDS[effect])


def _carrying_out(play: Play, effect: str) -> Choice:
    label = say("Carry it out")
    if not play.view["lead"]:
        return choice(label, play.publish)
    if effect in ("tamper", "vouch"):
        return opens(label, closed_eyes.begin, play, effect)
    if effect == "reinstate" and _spent(play.view):
        return opens(label, _whose_badge, play)
    if effect in ("reinstate", "deadline"):
        return choice(label, play.carry_out, {"last": effect == "deadline", "then_replace": True})
    return opens(label, desk, play)


def _spent(view: View) -> list[str]:
    return [name for name in view["suspects"] if name not in view["badges"]]


def _whose_badge(play: Play) -> Screen:
    rows = [text(say("{name} chooses.", name=play.view["lead"]))]
    choices = [opens(name, _confirm, play, name) for name in _spent(play.view)]
    return Screen("event-reinstate", say("Whose badge comes back?"), rows, choices)


def _confirm(play: Play, name: str) -> Screen:
    rows = [strong(say("{name} gets their badge back.", name=name))]
    choices = [
        choice(say("Go ahead"), play.carry_out, {"badge": name, "then_replace": True}),
        choice(say("Change it"), go_back),
    ]
    return Screen("event-confirm", read_aloud(play), rows, choices, bar=True)


def _printed(play: Play) -> Prompt:
    edit: dict[int | str, int] = {"badge": 0, "last": 0, "then_replace": 0}
    edit.update({tile: _STAYS for tile in TILES})
    return prompt(_edit, play, edit)


def _edit(play: Play, edit: dict[int | str, int]) -> Screen:
    """Each row goes round its values, and the first makes the event of them."""
    spent = [None] + _spent(play.view)
    effects = {
        "replace": [tile for tile in TILES if edit[tile] == _REPLACED],
        "lift": [tile for tile in TILES if edit[tile] == _MOVES],
        "badge": spent[edit["badge"]],
        "last": bool(edit["last"]),
        "then_replace": bool(edit["then_replace"]),
    }
    choices = [choice(say("Done"), play.carry_out, effects)]
    if not any(edit.values()):
        choices = [opens(say("Done"), _no_effect, play, effects)]
    for tile in TILES:
        label = say(_CHANGES[edit[tile]], number=tile)
        choices.append(choice(label, _turn, edit, tile, 3 if tile in GENERAL_TILES else 2))
    badge = say("Badge back: {name}", name=effects["badge"] or say("none"))
    last = say("Last round: yes") if edit["last"] else say("Last round: no")
    again = say("Draw again: yes") if edit["then_replace"] else say("Draw again: no")
    choices += [
        choice(badge, _turn, edit, "badge", len(spent)),
        choice(last, _turn, edit, "last", 2),
        choice(again, _turn, edit, "then_replace", 2),
    ]
    rows = [spare(note(say("Do what the tile says, and note it here.")))]
    return Screen("event-edit", say("What does the event do?"), rows, choices)


def _no_effect(play: Play, effects: Json) -> Screen:
    words = say("Nothing is noted, so the event changes nothing, and no tile is drawn this round.")
    go_ahead = choice(say("Go ahead"), play.carry_out, effects)
    return question("event-empty", say("No effect?"), words, go_ahead, say("Change it"))


def _turn(edit: dict[int | str, int], key: int | str, count: int) -> None:
    edit[key] = (edit[key] + 1) % count
