"""The end of a round: the count of three, the pointing, the reveal and the scores."""

from __future__ import annotations

from inquest.games.singing_bone.board import clue_rows, seal_rows
from inquest.table.screens import listed
from inquest.ui import icons
from inquest.ui.screen import (
    Screen,
    art,
    big,
    fact,
    go_back,
    note,
    pair,
    question,
    spare,
    text,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Row

BEAT_MS = 650  # with its refresh, about a second
BEATS = ("One", "Two", "Three. Point!")


def screen(play: Play, view: Json) -> Screen:
    stage = view["stage"]
    if stage == "count":
        return _count(play, 0)
    if stage == "pointing":
        return _pointing(play, view)
    if stage == "opened":
        rows = _tally_rows(play, view["pointed"] + view["opened"])
        choices: list[Call] = [("Let the Bone sing", play.go_to, "singing")]
        return Screen("seals-opened", "The seals are opened", rows, choices, bar=True)
    if stage == "singing":
        rows = [
            art(icons.BONE),
            big("The Bone sings at last"),
            text("The one who wronged me is..."),
        ]
        return Screen("singing", "Hush", rows, [("Name the murderer", play.reveal)])
    if stage == "revealed":
        return _revealed(play, view)
    if stage == "scores":
        return _round_scores(play, view)
    best = view["scores"][view["winners"][0]]
    verb = "share the win" if view["winners"][1:] else "wins"
    rows = [art(icons.TROPHY), big(f"{listed(view['winners'])} {verb}"), text(f"Score: {best}")]
    choices = [("Home", play.close), ("Rematch", play.rematch), ("Scores", score_sheet, play)]
    return Screen("winners", "The game is over", rows, choices, bar=True)


def score_sheet(play: Play) -> Screen:
    view = play.public()
    rows = [text("This game is played without scoring. Wins are under Standings, at Home.")]
    if play.options["scoring"]:
        rows = _score_rows(play, view) + seal_rows(view, False)
    return Screen("scores", "Scores", rows, [("Close", go_back)], bar=True, pauses=True)


def _count(play: Play, beat: int) -> Screen:
    last = beat == len(BEATS) - 1
    rows = [art(icons.POINT if last else icons.BONE), big(BEATS[beat])]
    screen = Screen("count", f"Count of three: {beat + 1}", rows, signal="count")
    screen.back = ()
    if last:
        screen.choices = [("Enter the pointing", play.go_to, "pointing")]
    else:
        screen.after = BEAT_MS, (_count, play, beat + 1)
    return screen


def _pointing(play: Play, view: Json) -> Screen:
    pointed = view["pointed"]
    if len(pointed) < len(view["unsealed"]):
        by = view["unsealed"][len(pointed)]
        names = [name for name in play.suspects if name != by]
        choices: list[Call] = [(name, play.point, by, name) for name in names]
        choices.append(("Nobody", play.point, by, None))
        screen = Screen("pointing", f"{by} points at...", (), choices)
        screen.tag = f"{len(pointed) + 1} of {len(view['unsealed'])}"
        if pointed and pointed[-1][1] in names:  # Fingers tend to agree.
            screen.start = names.index(pointed[-1][1])
    else:
        sealed = bool(view["sealed"])
        label, stage = ("Open the seals", "opened") if sealed else ("It is right", "singing")
        choices = [(label, play.go_to, stage)]
        if pointed:
            choices.append(("Take one back", play.take_back))
        rows = _tally_rows(play, pointed) or [text("Every suspect has sealed.")]
        screen = Screen("pointing-confirm", "The accusations", rows, choices, bar=True)
    if pointed:
        screen.back = (play.take_back,)
    return screen


def _tally_rows(play: Play, accusations: list[tuple[str, str | None]]) -> list[Row]:
    rows = []
    for count in range(len(accusations), 0, -1):
        for accused in play.suspects + [None]:
            accusers = [by for by, named in accusations if named == accused]
            if len(accusers) == count:
                accusers[0] = "by " + accusers[0]
                rows.append(pair(f"{accused or 'Nobody'} ({count})", accusers))
    return rows


def _revealed(play: Play, view: Json) -> Screen:
    murderer, outcome = view["murderer"], view["outcome"]
    caught = outcome["caught"]
    rows = [big(f"It was {murderer}!")]
    if play.hands:
        rows.append(spare(note(play.hands[murderer])))
    rows += [spare(row) for row in clue_rows(view, False) if play.tracked]
    rows.append(text(f"The round goes to {listed(outcome['winners'])}."))
    if play.options["scoring"]:
        choices: list[Call] = [("Scores", play.go_to, "scores")]
    else:
        choices = [("Next round", play.next_round), ("Stop here", _stop, play)]
    title = "The murderer is caught" if caught else "The murderer escapes"
    return Screen("revealed", title, rows, choices, bar=True)


def _stop(play: Play) -> Screen:
    words = "The game ends, and its rounds are kept as a record."
    return question("stop", "Stop here?", words, ("Stop", play.abandon), "Play on")


def _round_scores(play: Play, view: Json) -> Screen:
    onward = (
        ("Who won?", play.go_to, "winners") if play.finished else ("Next round", play.next_round)
    )
    title = f"Scores, {play.round_number} of {play.options['rounds']} played"
    return Screen("round-scores", title, _score_rows(play, view), [onward], bar=True)


def _score_rows(play: Play, view: Json) -> list[Row]:
    scores, outcome = view["scores"], view["outcome"]
    ranked = sorted([(-scores[name], seat, name) for seat, name in enumerate(play.players)])
    return [
        fact(name, f"{-score}  (+{outcome['points'][name]})" if outcome else str(-score))
        for score, _, name in ranked
    ]
