"""The public board while the suspects talk, and the sealing of accusations."""

from __future__ import annotations

from inquest.games.singing_bone import CLUES
from inquest.games.singing_bone.screens.bone import clue_prompt
from inquest.match.screens.evidence import beside_hands, evidence, marked_aside, marked_rows
from inquest.match.screens.labels import apart_from
from inquest.match.screens.one_hand import one_hand
from inquest.match.screens.private import private_screen
from inquest.match.screens.resting import hourglass_choices, resting, undoable
from inquest.ui import icons
from inquest.ui.actions import choice, go_back, opens
from inquest.ui.screen import Screen, art, big, hand, note, spare, stand_in, strong, text
from inquest.words import joined, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import Secrets, View
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row

UNDO_MS = 20_000  # Back takes back the last timer for this long, and then shows the evidence again.


def clue_rows(view: View, in_full: bool) -> list[Row]:
    return marked_rows(view["clues"], in_full)


def board(play: Play, view: View) -> Screen:
    played = len(view["clues"])
    if not played:
        title = say("The Bone is silent")
        words = say("{name} has four clues to sing", name=view["lead"])
        rows = [art(icons.BONE), big(words if view["lead"] else say("The device has four clues"))]
    else:
        title = say("Clue {number} of {total}", number=played, total=CLUES)
        if view["stage"] == "last glass":
            title = say("The last timer")
        rows = clue_rows(view, True) + seal_rows(view)
        if played == 1:
            rows.append(spare(text(say("Talk it over: whose cards fit?"))))
    choices = [onward(play, view)]
    if view["hands"]:
        choices.append(
            opens(say("Evidence"), evidence, play, opens(say("Look closer"), _one_hand, play))
        )
    choices += seal_choices(play) + hourglass_choices(play)
    screen = Screen("board", title, rows, choices, bar=True, hourglass=True)
    clock = view["clock"]
    if (
        view["stage"] == "last glass"
        and clock
        and clock["total_s"] * 1000 - clock["left_ms"] < UNDO_MS
    ):
        return undoable(screen, play.step_back)
    return resting(screen, choices[1]) if view["hands"] else screen


def seal_rows(view: View, brief: bool = True) -> list[Row]:
    sealed = [say("{name} (clue {number})", name=by, number=clues) for by, clues in view["sealed"]]
    if not sealed:
        return []
    counted = say_count(
        "Sealed: one suspect, listed under Scores in the menu",
        "Sealed: {count} suspects, listed under Scores in the menu",
        len(sealed),
    )
    return [note(say("Sealed: {list}", list=joined(sealed)))] + [stand_in(note(counted))] * brief


def onward(play: Play, view: View) -> Choice:
    if not view["clues"]:
        return _to_the_clue(play, say("First clue"))
    if view["stage"] == "last glass":
        return opens(say("Accuse"), _last_chance, play)
    if len(view["clues"]) == CLUES:
        return choice(say("Last timer"), play.go_to, "last glass")
    if _may_seal(view):
        return opens(say("Next clue"), _last_chance, play)
    if not view["lead"] and view["clock"] and view["clock"]["left_ms"]:
        return opens(say("Next clue"), _cut_the_talk, play)
    return _to_the_clue(play, say("Next clue"))


def _to_the_clue(play: Play, label: str) -> Choice:
    if play.view["lead"]:
        return opens(label, clue_prompt, play)
    return choice(label, play.play_clue, None, None)


def _cut_the_talk(play: Play) -> Screen:
    """The device's clue comes at once and stands, so a slip must not bring it early."""
    rows = [art(icons.BONE), big(say("There is still time to talk"))]
    choices = [_to_the_clue(play, say("On to the clue")), choice(say("Keep talking"), go_back)]
    return Screen("early-clue", say("The next clue?"), rows, choices, bar=True, pauses=True)


def _one_hand(play: Play) -> Screen:
    """A seal can begin here. It does not start on this hand, since the table saw which it was."""
    if play.view["clues"] and _may_seal(play.view):
        tapping = say("Tap any hand to seal an accusation.")
        return one_hand(play, lambda name: opens(name, _who_seals, play), tapping)
    return one_hand(play, lambda name: choice(name, go_back))


def seal_choices(play: Play) -> list[Choice]:
    """The handheld asks who seals. A phone seals only for its owner."""
    view = play.view
    if not (view["clues"] and _may_seal(view)):
        return []
    if play.seat:
        return [opens(say("Seal"), _whom, play, play.seat)] * (play.seat in view["unsealed"])
    return [opens(say("Seal"), _who_seals, play)]


def _may_seal(view: View) -> bool:
    return bool(view["options"]["scoring"] and view["unsealed"])


def _last_chance(play: Play) -> Screen:
    view = play.view
    if view["stage"] == "last glass":
        title, words = say("Time to accuse"), say("On three, everyone points at a suspect.")
        rows = [art(icons.POINT), big(say("Ready?")), text(words)]
        choices = [choice(say("Count of three"), play.call_for_the_count)]
    else:
        title = say("Seal before the next clue?")
        words = say_count(
            "A right seal now earns one extra point.",
            "A right seal now earns {count} extra points.",
            CLUES - len(view["clues"]),
        )
        rows = [art(icons.SEAL), big(say("Anyone?")), text(words)]
        choices = [_to_the_clue(play, say("On to the clue"))]
    choices += seal_choices(play) + [choice(say("Keep talking"), go_back)]
    return Screen("last-chance", title, rows, choices, bar=True, pauses=True)


def _who_seals(play: Play) -> Screen:
    names = play.view["unsealed"]
    choices = [opens(name, _whom, play, name) for name in names]
    choices.append(choice(apart_from(names, say("Nobody")), go_back))
    rows = [spare(text(say("A seal is secret and final. It stands in place of pointing.")))]
    return Screen("seal-who", say("Who seals?"), rows, choices, pauses=True)


_for_the_sealer = private_screen(lambda play, by, *_: (by, "seal"))


@_for_the_sealer
def _whom(play: Play, _: Secrets, by: str) -> Screen:
    names = [name for name in play.view["suspects"] if name != by]
    choices = [opens(name, _confirm, play, by, name) for name in names]
    return beside_hands(play, Screen("seal-whom", say("Whom do you accuse?"), (), choices), names)


@_for_the_sealer
def _confirm(play: Play, _: Secrets, by: str, accused: str) -> Screen:
    rows = [strong(say("You accuse {name}.", name=accused)), text(say("A seal cannot be changed."))]
    choices = [choice(say("Seal it"), play.seal, by, accused), choice(say("Change it"), go_back)]
    if hands := play.view["hands"]:
        rows.append(spare(hand(accused, hands[accused])))
    aside = marked_aside(play)
    return Screen("seal-confirm", say("Seal it?"), rows, choices, confirms=True, aside=aside)
