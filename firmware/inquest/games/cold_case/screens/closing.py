"""A closed case: the confession, what the clues meant, the scores, and at last a rank."""

from __future__ import annotations

from inquest.games.cold_case import CASES
from inquest.games.cold_case.cast import CAST
from inquest.games.cold_case.openings import OPENINGS
from inquest.games.cold_case.ranks import RANKS, rank
from inquest.lead.reveal import meaning_rows
from inquest.ui import icons
from inquest.ui.actions import action, choice
from inquest.ui.screen import Screen, art, big, fact, note, spare, strong, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.games.cold_case.views import Verdict, View


def screen(play: Play, view: View) -> Screen:
    stage, verdict = view["stage"], view["verdict"]
    assert verdict
    if stage == "verdict":
        return _confession(play, view, verdict)
    if stage == "meaning":
        rows, onward = meaning_rows(verdict["meant"]), choice(say("Scores"), play.go_to, "scores")
        back = action(play.go_to, "verdict")
        return Screen("meaning", say("What the device meant"), rows, [onward], bar=True, back=back)
    return _scores(play, view) if stage == "scores" else _rank(play, view)


def _confession(play: Play, view: View, verdict: Verdict) -> Screen:
    murderer, points = verdict["murderer"], view["points"][-1]
    rows = [art(icons.YES if points else icons.MASK), big(say("It was {name}!", name=murderer))]
    if verdict["solution"]:
        rows.append(strong(listed(verdict["solution"])))
    if not points:
        title = say("{name} is innocent", name=verdict["accused"])
        rows.append(spare(note(say("Years later, a postcard comes:"))))
    elif verdict["named"] == verdict["solution"]:
        title = say("Solved: {points} points", points=points)
    else:
        title = say("Partly solved: {points} points", points=points)
    rows += [
        text(say("“{words}”", words=say(words))) for name, _, words in CAST if name == murderer
    ]
    choices = [choice(say("What the clues meant"), play.go_to, "meaning")]
    return Screen("case-verdict", title, rows, choices, bar=True)


def _scores(play: Play, view: View) -> Screen:
    cases = zip(view["openings"] + [view["opening"]], view["points"])
    rows = [fact(say(OPENINGS[at][0]), str(points)) for at, points in cases]
    for number in range(len(rows) + 1, CASES + 1):
        rows.append(spare(fact(say("Case {number}", number=number), "?")))
    if view["to_beat"]:
        rows.append(spare(note(say("The run to beat: {score}", score=view["to_beat"]))))
    onward = choice(say("Next case"), play.next_case)
    if view["finished"]:
        onward = choice(say("Your rank"), play.go_to, "rank")
    title = say("Score: {points}", points=sum(view["points"]))
    back = action(play.go_to, "meaning")
    return Screen("case-scores", title, rows, [onward], bar=True, back=back)


def _rank(play: Play, view: View) -> Screen:
    score = sum(view["points"])
    place = rank(score)
    rows = [art(icons.TROPHY), big(say(RANKS[place][1])), text(say(RANKS[place][2]))]
    for least, name, _ in RANKS[place + 1 : place + 2]:
        rows.append(spare(note(say("{rank} takes {score}.", rank=say(name), score=least))))
    title = say("Score: {points}", points=score)
    if score > view["to_beat"]:
        title = say("Your best yet: {points}", points=score)
    choices = [
        choice(say("Home"), play.exits.close),
        choice(say("Another run"), play.exits.rematch),
    ]
    return Screen("rank", title, rows, choices, bar=True, back=action(play.go_to, "scores"))
