"""The end of a round: the count of three, the pointing, the reveal and the scores."""

from __future__ import annotations

from inquest.games.singing_bone.screens import locking
from inquest.games.singing_bone.screens.board import clue_rows, seal_rows
from inquest.games.singing_bone.screens.seats import seats
from inquest.lead.reveal import meaning_rows
from inquest.match.screens.pieces import apart_from
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, choice, go_back, opens, prompt
from inquest.ui.screen import Screen, art, big, fact, hand, note, pair, question, strong, text
from inquest.words import listed, phrase, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import View
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row

BEAT_MS = 650  # with its refresh, about a second
BEATS = (phrase("One"), phrase("Two"), phrase("Three. Point!"))


def screen(play: Play, view: View) -> Screen:
    stage = view["stage"]
    if stage == "locking":
        return locking.on_the_handheld(play, view)
    if stage in ("count", "three"):
        return _count(play, 0 if stage == "count" else len(BEATS) - 1)
    if stage == "pointing":
        return _pointing(play, view)
    if stage == "opened":
        rows = _tally_rows(view, view["pointed"] + view["opened"])
        choices = [choice(say("Let the Bone sing"), play.go_to, "singing")]
        return Screen("seals-opened", say("The seals are opened"), rows, choices, bar=True)
    if stage == "singing":
        rows = [
            art(icons.BONE),
            big(say("The Bone sings at last")),
            text(say("The one who wronged me is...")),
        ]
        return Screen("singing", say("Hush"), rows, [choice(say("Name the murderer"), play.reveal)])
    if stage == "revealed":
        return _revealed(play, view)
    return _round_scores(play, view) if stage == "scores" else _winners(play, view)


def score_sheet(play: Play) -> Screen:
    view = play.view
    rows = [text(say("This game is played without scoring. Wins are under Standings, at Home."))]
    if view["options"]["scoring"]:
        rows = _score_rows(view) + seal_rows(view, False)
    choices = [choice(say("Close"), go_back)]
    return Screen("scores", say("Scores"), rows, choices, bar=True, pauses=True)


def _count(play: Play, beat: int) -> Screen:
    last = beat == len(BEATS) - 1
    rows = [art(icons.POINT if last else icons.BONE), big(say(BEATS[beat]))]
    title = say("Count of three: {beat}", beat=beat + 1)
    screen = Screen("count", title, rows, signal="count", back=NOTHING)
    if last:
        screen.choices = [choice(say("Enter the pointing"), play.go_to, "pointing")]
    else:
        # Three is saved, since from then on the table has seen where everyone points.
        onward = action(play.go_to, "three") if beat else action(prompt, _count, play, 1)
        screen.after = BEAT_MS, onward
        if not play.view["locked"]:
            screen.back, screen.back_hint = action(play.step_back), say("Not yet")
    return screen


def _pointing(play: Play, view: View) -> Screen:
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
        rows = _tally_rows(view, pointed) or [text(say("Every suspect has sealed."))]
        screen = Screen("pointing-confirm", say("The accusations"), rows, choices, bar=True)
    if by_hand:
        screen.back = action(play.take_back)
    return screen


def _nobody(view: View) -> str:
    return apart_from(view["suspects"], say("Nobody"))


def _tally_rows(view: View, accusations: list[list[Any]]) -> list[Row]:
    rows = []
    for count in range(len(accusations), 0, -1):
        for accused in view["suspects"] + [None]:
            accusers = [by for by, named in accusations if named == accused]
            if len(accusers) == count:
                by = say("by {names}", names="\t".join(accusers))
                rows.append(pair(f"{accused or _nobody(view)} ({count})", by))
    return rows


def _revealed(play: Play, view: View) -> Screen:
    murderer, outcome = view["murderer"], view["outcome"]
    assert murderer and outcome
    rows = [strong(say("It was {name}!", name=murderer)), note(_tally(view, outcome["caught"]))]
    rows.append(note(say("The round goes to {names}.", names=listed(outcome["winners"]))))
    if view["hands"]:
        rows.append(hand(murderer, view["hands"][murderer]))
    if "meant" in view:
        rows += meaning_rows(view["meant"])
    elif view["tracked"]:
        rows += clue_rows(view, False)
    if view["options"]["scoring"]:
        choices = [choice(say("Scores"), play.go_to, "scores")]
    elif view["closed"]:
        choices = [choice(say("Home"), play.exits.close)]
    else:
        choices = _next_round(play) + [opens(say("Stop here"), _stop, play)]
    title = say("The murderer is caught") if outcome["caught"] else say("The murderer escapes")
    return Screen("revealed", title, rows, choices, bar=True)


def _tally(view: View, caught: bool) -> str:
    right, suspects = view["right"], len(view["suspects"])
    if caught:
        return say("Accused by {count} of {total}.", count=right, total=suspects)
    if view["options"]["half"] == "convicts":
        return say("Accused by {count} of {total}: it takes half.", count=right, total=suspects)
    if 2 * right == suspects:
        return say(
            "Accused by {count} of {total}: half is not enough.", count=right, total=suspects
        )
    return say(
        "Accused by {count} of {total}: it takes more than half.", count=right, total=suspects
    )


def _next_round(play: Play) -> list[Choice]:
    return [choice(say("Next round"), play.next_round), opens(say("Players"), seats, play)]


def _stop(play: Play) -> Screen:
    words = say("The game ends, and its rounds are kept as a record.")
    stop = choice(say("Stop"), play.exits.abandon)
    return question("stop", say("Stop here?"), words, stop, say("Play on"))


def _round_scores(play: Play, view: View) -> Screen:
    choices = _next_round(play)
    if view["finished"]:
        choices = [choice(say("Who won?"), play.go_to, "winners")]
    elif view["closed"]:
        choices = [choice(say("Home"), play.exits.close)]
    rounds = view["options"]["rounds"]
    back = action(play.go_to, "revealed")
    title = say("Scores, {number} of {total} played", number=view["round"], total=rounds)
    return Screen("round-scores", title, _score_rows(view), choices, bar=True, back=back)


def _winners(play: Play, view: View) -> Screen:
    winners = view["winners"]
    rows = [
        art(icons.TROPHY),
        big(
            say_count("{names} wins", "{names} share the win", len(winners), names=listed(winners))
        ),
        text(say("Score: {points}", points=view["scores"][winners[0]])),
    ]
    choices = [
        choice(say("Home"), play.exits.close),
        choice(say("Rematch"), play.exits.rematch),
        opens(say("Scores"), score_sheet, play),
    ]
    back = action(play.go_to, "scores")
    return Screen("winners", say("The game is over"), rows, choices, bar=True, back=back)


def _score_rows(view: View) -> list[Row]:
    scores, points = view["scores"], view["outcome"] and view["outcome"]["points"]
    ranked = sorted([(-scores[name], seat, name) for seat, name in enumerate(view["players"])])
    rows = [
        fact(name, f"{-score}  (+{points[name]})" if points else str(-score))
        for score, _, name in ranked
    ]
    away = [f"{name} {scores[name]}" for name in sorted(scores) if name not in view["players"]]
    return rows + [note(say("Gone from the table: {list}", list="\t".join(away)))] * bool(away)
