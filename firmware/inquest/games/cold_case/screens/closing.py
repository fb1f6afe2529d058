"""A closed case: the answer, the murderer, what the clues meant, the scores, and at last a rank."""

from __future__ import annotations

from inquest.games.cold_case import CASES, ranks
from inquest.games.cold_case.stories import STORIES
from inquest.lead.reveal import meaning_rows
from inquest.ui import icons, moments
from inquest.ui.actions import action, choice
from inquest.ui.screen import Screen, big, note, pair, spare, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.games.cold_case.views import Verdict, View


def screen(play: Play, view: View) -> Screen:
    stage, verdict = view["stage"], view["verdict"]
    assert verdict
    if stage == "answer":
        return _answer(play, view, verdict)
    if stage == "verdict":
        return _unmasked(play, view, verdict)
    if stage == "meaning":
        return _meaning(play, view, verdict)
    return _scores(play, view) if stage == "scores" else _rank(play, view)


def outcome(view: View, verdict: Verdict) -> str:
    points = view["points"][-1]
    if not points:
        return say("{name} is innocent", name=verdict["accused"])
    if verdict["named"] == verdict["solution"]:
        return say("Solved: {points} points", points=points)
    return say("Partly solved: {points} points", points=points)


def last_line(view: View, verdict: Verdict) -> str:
    closing = STORIES[view["opening"]].closing
    return say(closing, name=verdict["murderer"], cards=listed(verdict["telling"]))


def rank_of(view: View) -> tuple[str, str, str]:
    """The rank, what is said of it, and what the next one takes. A practice run has none."""
    if not view["counts"]:
        return say("Just for practice"), say("This run has been played here before."), ""
    options = view["options"]
    scale = ranks.scale(options["decks"], options["voice"], view["old_scale"])
    place = ranks.rank(sum(view["points"]), scale)
    name, words = ranks.RANKS[place]
    further = ""
    if place + 1 < len(scale):
        above = say(ranks.RANKS[place + 1][0])
        further = say("{rank} takes {score}.", rank=above, score=scale[place + 1])
    return say(name), say(words), further


def _answer(play: Play, view: View, verdict: Verdict) -> Screen:
    caught = bool(view["points"][-1])
    rows = [moments.verdict(caught, say("Yes.") if caught else say("No."))]
    choices = [choice(say("What happened"), play.go_to, "verdict")]
    return Screen("case-answer", outcome(view, verdict), rows, choices, bar=True)


def _unmasked(play: Play, view: View, verdict: Verdict) -> Screen:
    murderer = verdict["murderer"]
    grudge = STORIES[view["opening"]].grudges[view["suspects"].index(murderer)]
    rows = [
        moments.role_card(icons.MASK, murderer, say(grudge)),
        spare(moments.face_up(verdict["telling"])),
        text(last_line(view, verdict)),
    ]
    choices = [choice(say("What the clues meant"), play.go_to, "meaning")]
    title, back = say("It was {name}!", name=murderer), action(play.go_to, "answer")
    return Screen("case-verdict", title, rows, choices, bar=True, back=back)


def _meaning(play: Play, view: View, verdict: Verdict) -> Screen:
    asked, meant = len(view["clues"]), verdict["meant"]
    rows = [
        pair(say("You said"), [verdict["accused"]] + verdict["named"]),
        pair(say("The truth"), [verdict["murderer"]] + verdict["solution"]),
    ] + meaning_rows(meant[:asked])
    if meant[asked:]:
        rows += [note(say("You did not ask for these:"))] + meaning_rows(meant[asked:])
    if verdict["alibi"]:
        heading, space = verdict["alibi"]
        words = say(
            "{name} came closest, but has no card for “{clue}”.",
            name=verdict["rival"],
            clue=say("{heading}: {space}", heading=heading, space=space),
        )
        rows.append(text(words))
    onward, back = choice(say("Scores"), play.go_to, "scores"), action(play.go_to, "verdict")
    return Screen("meaning", say("What the clues meant"), rows, [onward], bar=True, back=back)


def _scores(play: Play, view: View) -> Screen:
    cases = zip(view["openings"] + [view["opening"]], view["points"])
    rows = [moments.score(say(STORIES[at].title), str(points)) for at, points in cases]
    for number in range(len(rows) + 1, CASES + 1):
        rows.append(spare(moments.score(say("Case {number}", number=number), "?")))
    if view["to_beat"] and view["counts"]:
        rows.append(spare(note(say("The run to beat: {score}", score=view["to_beat"]))))
    onward = choice(say("Next case"), play.next_case)
    if view["finished"]:
        onward = choice(say("Your rank"), play.go_to, "rank")
    elif view["closed"]:
        onward = choice(say("Home"), play.exits.close)
    title = say("Score: {points}", points=sum(view["points"]))
    back = action(play.go_to, "meaning")
    return Screen("case-scores", title, rows, [onward], bar=True, back=back)


def _rank(play: Play, view: View) -> Screen:
    score, number = sum(view["points"]), view["options"].get("number")
    name, words, further = rank_of(view)
    title = say("Score: {points}", points=score)
    if view["counts"] and score > view["to_beat"]:
        title = say("Your best yet: {points}", points=score)
    rows = [moments.winners(say("Your rank"), [name]), text(words)]
    if not view["counts"]:
        rows[0] = big(name)
    rows += [spare(note(further))] if further else []
    choices = [choice(say("Home"), play.exits.close), choice(say("Another run"), play.another_run)]
    screen = Screen("rank", title, rows, choices, bar=True, back=action(play.go_to, "scores"))
    screen.tag = say("Run {number}", number=number) if number else ""
    return screen
