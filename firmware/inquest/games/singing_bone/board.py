"""The public board while the suspects talk, and the sealing of accusations."""

from __future__ import annotations

from inquest.games.singing_bone.bone import clue_prompt
from inquest.games.singing_bone.rules import CLUES
from inquest.table.handover import private
from inquest.table.screens import evidence, glass_choices, look_rows, other_spaces, resting
from inquest.ui import icons
from inquest.ui.screen import Screen, art, big, fact, go_back, note, spare, strong, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Row


def clue_rows(view: Json, in_full: bool) -> list[Row]:
    rows = []
    for number, (card, space) in enumerate(view["clues"]):
        if card:
            rows += [fact(card[0], card[space])] + [other_spaces(card, space)] * in_full
        else:
            rows.append(fact(f"Clue {number + 1}", f"Space {space}" if space else "Played"))
    return rows


def board(play: Play, view: Json) -> Screen:
    played = len(view["clues"])
    if not played:
        title = "The Bone is silent"
        rows = [art(icons.BONE), big(f"{play.lead} has four clues to sing")]
        choices: list[Call] = [("First clue", clue_prompt, play)]
    else:
        last = view["stage"] == "last glass"
        title = "The last glass" if last else f"Clue {played} of {CLUES}"
        rows = clue_rows(view, True) + seal_rows(view)
        if played == 1:
            rows.append(spare(text("Talk it over: whose cards fit?")))
        if last:
            choices = [("Accuse", _last_chance, play, "Count of three", play.go_to, "count")]
        elif played == CLUES:
            choices = [("Last glass", play.go_to, "last glass")]
        elif _may_seal(play, view):
            choices = [("Next clue", _last_chance, play, "On to the clue", clue_prompt, play)]
        else:
            choices = [("Next clue", clue_prompt, play)]
    if play.hands:
        choices.append(("Evidence", evidence, play))
    if played and _may_seal(play, view):
        choices.append(("Seal", _who_seals, play))
    choices += glass_choices(play)
    screen = Screen("board", title, rows + look_rows(play), choices, bar=True, hourglass=True)
    return resting(screen, choices[1]) if play.hands else screen


def _may_seal(play: Play, view: Json) -> bool:
    return bool(play.options["scoring"] and view["unsealed"])


def seal_rows(view: Json, brief: bool = True) -> list[Row]:
    words = ", ".join([f"{by} (clue {clues})" for by, clues in view["sealed"]])
    if brief and len(words) > 70:
        words = f"{len(view['sealed'])} suspects, listed under Scores in the menu"
    return [note("Sealed: " + words)] if words else []


def _last_chance(play: Play, *onward: object) -> Screen:
    view = play.public()
    choices: list[Call] = [onward]
    if view["stage"] == "last glass":
        title = "Time to accuse"
        rows = [art(icons.POINT), big("Ready?"), text("On three, everyone points at a suspect.")]
    else:
        title, bonus = "Last chance to seal", CLUES - len(view["clues"])
        rows = [art(icons.SEAL), big("Anyone?"), text(f"A right seal now earns {bonus} more.")]
    if _may_seal(play, view):
        choices.append(("Seal", _who_seals, play))
    choices.append(("Keep talking", go_back))
    return Screen("last-chance", title, rows, choices, bar=True, pauses=True)


def _who_seals(play: Play) -> Screen:
    view = play.public()
    choices: list[Call] = [(name, _whom, play, name) for name in view["unsealed"]]
    rows = [spare(text("A seal is secret and final. It stands in place of pointing."))]
    return Screen("seal-who", "Who seals?", rows, choices + [("Nobody", go_back)], pauses=True)


def _whom(play: Play, by: str) -> Screen:
    choices = [(name, _confirm, play, by, name) for name in play.suspects if name != by]
    screen = Screen("seal-whom", "Whom do you accuse?", (), choices, scatter=len(choices))
    return private(screen, by, "seal")


def _confirm(play: Play, by: str, accused: str) -> Screen:
    rows = [strong(f"You accuse {accused}."), text("A seal cannot be changed.")]
    choices = [("Seal it", play.seal, by, accused), ("Change it", go_back)]
    return private(Screen("seal-confirm", "Seal it?", rows, choices), by, "seal")
