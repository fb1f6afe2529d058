"""The count of three, and entering who pointed at whom."""

from __future__ import annotations

from inquest.match.screens.labels import apart_from
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, choice, prompt
from inquest.ui.screen import Screen, art, big, pair, text
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import View
    from inquest.ui.screen import Row


BEAT_MS = 650  # with its refresh, about a second
BEATS = (phrase("One"), phrase("Two"), phrase("Three. Point!"))


def count(play: Play, beat: int) -> Screen:
    last = beat == len(BEATS) - 1
    rows = [art(icons.POINT if last else icons.BONE), big(say(BEATS[beat]))]
    title = say("Count of three: {beat}", beat=beat + 1)
    screen = Screen("count", title, rows, signal="count", back=NOTHING)
    if last:
        screen.choices = [choice(say("Who pointed at whom?"), play.go_to, "pointing")]
    else:
        # Three is saved, since from then on the table has seen where everyone points.
        onward = action(play.go_to, "three") if beat else action(prompt, count, play, 1)
        screen.after = BEAT_MS, onward
        if not play.view["locked"]:
            screen.back, screen.back_hint = action(play.step_back), say("Not yet")
    return screen


def pointing(play: Play, view: View) -> Screen:
    pointed, pointers = view["pointed"], view["unsealed"]
    by_hand = pointed[len(view["locked"]) :]  # Only these can be taken back.
    if to_come := [name for name in pointers if name not in [by for by, _ in pointed]]:
        by = to_come[0]
        names = [name for name in view["suspects"] if name != by]
        choices = [choice(name, play.point, by, name) for name in names]
        choices.append(choice(_nobody(view), play.point, by, None))
        screen = Screen("pointing", say("{name} points at...", name=by), (), choices)
        screen.tag = say("{number} of {total}", number=len(pointed) + 1, total=len(pointers))
        if pointed and pointed[-1][1] in names:  # Fingers tend to agree.
            screen.start = names.index(pointed[-1][1])
    else:
        choices = [choice(say("It is right"), play.go_to, "singing")]
        if view["sealed"]:
            choices = [choice(say("Open the seals"), play.go_to, "opened")]
        if by_hand:
            choices.append(choice(say("Take one back"), play.take_back))
        rows = tally_rows(view, pointed) or [text(say("Every suspect has sealed."))]
        screen = Screen("pointing-confirm", say("The accusations"), rows, choices, bar=True)
    if by_hand:
        screen.back = action(play.take_back)
    return screen


def _nobody(view: View) -> str:
    return apart_from(view["suspects"], say("Nobody"))


def tally_rows(view: View, accusations: list[list[Any]]) -> list[Row]:
    rows, sealed = [], {by: say("{name} (sealed)", name=by) for by, _ in view["sealed"]}
    for votes in range(len(accusations), 0, -1):
        for accused in view["suspects"] + [None]:
            accusers = [sealed.get(by, by) for by, named in accusations if named == accused]
            if len(accusers) == votes:
                by = say("by {names}", names="\t".join(accusers))
                rows.append(pair(f"{accused or _nobody(view)} ({votes})", by))
    return rows
