"""The two events that the Scientist reads aloud, a line at a time, while all eyes are closed."""

from __future__ import annotations

from inquest.games.deception import GENERAL_TILES
from inquest.match.screens.night import script
from inquest.ui.actions import choice, close_all, go_back, only, opens, prompt
from inquest.ui.screen import Screen, note, strong
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row


def begin(play: Play, effect: str) -> Screen:
    lines = [say("Everyone, close your eyes.")]
    if effect == "tamper":
        lines.insert(0, say("Remember these numbers.") + "\n" + "\t".join(_tiles(play)))
        lines.append(say("Accomplice, open your eyes. Show me a tile's number on your fingers."))
    else:
        lines.append(say("Witness, open your eyes, and point at someone you vouch for."))
    return _read(play, lines, opens(say("Next"), _note_the_sign, play, effect))


def _read(play: Play, lines: list[str], last: Choice) -> Screen:
    onward = opens(say("Next"), _read, play, lines[1:], last) if lines[1:] else last
    return script(play, lines[0], onward)


def _tiles(play: Play) -> list[str]:
    return [
        say("{heading}: {space}", heading=tile, space=play.view["clues"][tile - 1]["heading"])
        for tile in GENERAL_TILES
    ]


def _note_the_sign(play: Play, effect: str) -> Screen:
    view, choices = play.view, []
    if effect == "tamper":
        title = say("Which number did they show?")
        for label, tile in zip(_tiles(play), GENERAL_TILES):
            said = say(
                "The tile that goes is: {heading}", heading=view["clues"][tile - 1]["heading"]
            )
            choices.append(opens(label, _confirm, play, said, {"replace": [tile]}))
    else:
        title = say("Whom did they point at?")
        for name in view["suspects"]:
            said = say("The Witness vouches for {name}.", name=name)
            choices.append(
                opens(name, _confirm, play, said, {"vouched": name, "then_replace": True})
            )
    return Screen("event-" + effect, title, [_say_nothing()], choices)


def _confirm(play: Play, said: str, effects: Json) -> Screen:
    choices = [
        opens(say("Go ahead"), _wake_the_table, play, said, effects),
        choice(say("Change it"), go_back),
    ]
    rows = [strong(said), _say_nothing()]
    return Screen("event-confirm", say("Is this right?"), rows, choices, bar=True)


def _say_nothing() -> Row:
    return note(say("Say nothing yet. All other eyes stay closed."))


def _wake_the_table(play: Play, said: str, effects: Json) -> Screen:
    sleep = say("Witness, close your eyes.")
    if "replace" in effects:
        sleep = say("Accomplice, close your eyes.")
    lines = [sleep, say("Everyone, open your eyes.")]
    return _read(play, lines, choice(say("Next"), _announce, play, said, effects))


def _announce(play: Play, said: str, effects: Json) -> Outcome:
    """Only now, since phones stay still for as long as the event is to be carried out."""
    play.carry_out(effects)
    return only(prompt(_read, play, [said], choice(say("Continue"), close_all)))
