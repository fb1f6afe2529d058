"""The scene, which is the investigation's resting screen, and the presentations."""

from __future__ import annotations

from inquest.games.deception import views
from inquest.games.deception.cards import in_words
from inquest.games.deception.screens.accusing import accuse_choices, badges, who
from inquest.games.deception.screens.desk import desk
from inquest.games.deception.screens.events import drawn
from inquest.match.screens.evidence import clue_row, evidence, marked_rows
from inquest.match.screens.one_hand import one_hand
from inquest.match.screens.resting import hourglass_choices, resting, undoable
from inquest.ui.actions import DONE, choice, go_back, opens, prompt
from inquest.ui.screen import Screen, note, spare, stand_in, strong, text
from inquest.words import listed, phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row

_TALK = phrase("Talk, then present in turn. One badge, one guess.")


def screen(play: Play, view: View) -> Screen:
    speaker, lap = view["speaker"], view["lap"]
    name, title = "scene", say("The last round") if view["last"] else say("The scene")
    if views.speaking(view):
        name, title = "presentation", say("{name} speaks", name=views.speaking(view))
    speaking = name == "presentation"
    accuse = opens(say("Accuse"), who, play)
    choices = [onward(play, view), accuse]
    if view["hands"]:
        choices.append(
            opens(
                say("Evidence"), evidence, play, accuse, opens(say("Look closer"), _one_hand, play)
            )
        )
    choices.append(opens(say("Badges"), badges, play))
    choices += hourglass_choices(play)
    if view["clues"][0]["spaces"]:
        choices.append(opens(say("Tiles"), _tiles, play))
    if speaker:
        choices.append(choice(say("Previous speaker"), play.give_floor, speaker - 1))
    if speaking:
        choices.append(choice(say("Skip the rest"), play.give_floor, len(lap)))
    rows = _tile_rows(view, speaking)
    # A low panel has one line under the tiles. Looks come first, and then whichever is news.
    dropped, last_no = _dropped(view), _last_no(play, view)
    event = [note(say("Event drawn: {title}", title=view["event"][0]))] if view["event"] else []
    news = last_no if last_no and (speaker is not None or view["draw_due"]) else dropped or last_no
    news = event or news
    for notes in (event, dropped, last_no):
        rows += notes + [stand_in(note(""), 1)] * bool(notes and (view["looks"] or notes != news))
    if not (last_no or event or speaking) and _shows_tiles(view):
        rows.append(spare(note(_instruction(view, False))))
    scene = Screen(name, title, rows, choices, bar=True, hourglass=not view["tracked"])
    return undoable(scene, play.undo_next_round) if view["may_undo"] else resting(scene, choices[2])


def onward(play: Play, view: View) -> Choice:
    speaker, speakers = view["speaker"], len(view["lap"])
    if speaker is not None and speaker < speakers:
        label = say("Next speaker") if speaker + 1 < speakers else say("All have spoken")
        return choice(label, play.give_floor, speaker + 1)
    if speaker is not None and view["last"]:
        return opens(say("End the round"), _last_end, play)
    if speaker is not None:
        return choice(say("Next round"), play.end_round)
    if not all(tile["placed"] for tile in view["clues"]):
        if not view["lead"]:
            return choice(say("Next marker") if _begun(view) else say("First marker"), play.publish)
        if view["tracked"]:
            return opens(say("Place markers"), desk, play)
        return choice(say("Markers placed"), play.publish)
    if view["draw_due"]:
        return choice(say("Draw a tile"), _draw_tile, play)
    return choice(say("Presentations"), play.give_floor, 0)


def _draw_tile(play: Play) -> Outcome:
    play.draw_tile()
    view = play.view
    if view["event"] or view["event_due"]:
        return prompt(drawn, play)
    return prompt(desk, play) if view["lead"] else DONE


def _tile_rows(view: View, speaking: bool) -> list[Row]:
    if _shows_tiles(view):
        return marked_rows(view["clues"], True)
    rows = [text(_instruction(view, speaking))]
    if view["tracked"]:
        rows.append(text(say("Then choose Place markers, and enter where each one lies.")))
    return rows


def _shows_tiles(view: View) -> bool:
    """Of real tiles the device knows nothing until the first marker is entered."""
    return view["tracked"] and (view["options"]["clues"] == "device" or _begun(view))


def _begun(view: View) -> bool:
    return any(tile["placed"] for tile in view["clues"])


def _instruction(view: View, speaking: bool) -> str:
    if speaking:
        return say("Nobody may interrupt, except to accuse.")
    if view["draw_due"] and not view["lead"]:
        return say("The device draws a tile next.")
    if view["draw_due"]:
        return say("{name} draws a tile next.", name=view["lead"])
    if view["speaker"] is not None:
        return say("All have spoken. Anyone with a badge may accuse.")
    if _begun(view):
        return say(_TALK)
    if not view["lead"]:
        return say("Choose First marker when everyone is ready.")
    if view["options"]["clues"] == "device":
        return say("{name} now places a marker on each tile.", name=view["lead"])
    return say(
        "{name}: lay out the cause, a location and four general tiles, and mark each.",
        name=view["lead"],
    )


def _dropped(view: View) -> list[Row]:
    tiles = [f"{heading} ({words})" for heading, words in view["dropped"]]
    if not tiles:
        return []
    whole, latest = (say("Replaced: {list}", list=each) for each in ("\t".join(tiles), tiles[-1]))
    return [note(whole), stand_in(note(latest))]


def _last_no(play: Play, view: View) -> list[Row]:
    if not view["accusations"]:
        return []
    left, latest = len(view["badges"]), in_words(play, view["accusations"][-1][0])
    return [
        note(say("Badges left: {count}. Wrong guess: {accusation}", count=left, accusation=latest)),
        stand_in(note(say("Wrong guess: {accusation}", accusation=latest))),
    ]


def _one_hand(play: Play) -> Screen:
    tapping = say("Tap a hand to accuse that player.")
    return one_hand(play, lambda name: opens(name, who, play, name), tapping)


def _tiles(play: Play) -> Screen:
    rows = [clue_row(tile, True) for tile in play.view["clues"] if tile["spaces"]]
    rows += _dropped(play.view)[:1]
    choices = [choice(say("Close"), go_back), opens(say("Accuse"), who, play)]
    return Screen("tiles", say("All tiles"), rows, choices, bar=True)


def _last_end(play: Play) -> Screen:
    rows = [
        strong(say("Unspent badges will be lost.")),
        text(say("Still holding one: {names}.", names=listed(play.view["badges"]))),
    ]
    choices = [choice(say("Not yet"), go_back)] + accuse_choices(play)
    choices.append(choice(say("End it"), play.end_round))
    return Screen("last-end", say("End the investigation?"), rows, choices, bar=True, pauses=True)
