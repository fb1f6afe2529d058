"""An accusation's two cards, a beat, and then yes or no."""

from __future__ import annotations

from inquest.games.deception.cards import in_words, pair_row
from inquest.ui.actions import NOTHING, action, choice
from inquest.ui.moments import verdict
from inquest.ui.screen import Screen, big, note
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.match.rulebook import Json

BEAT_MS = 2000


def beat(play: Play, accusation: Json) -> Screen:
    """The accusation is judged only when this ends, so nothing anywhere can tell the answer."""
    accused = accusation["accused"]
    rows = [
        big(say("Was it {name}?", name=accused)),
        pair_row(play, accused, (accusation["means"], accusation["clue"])),
    ]
    title, after = say("{name} accuses", name=accusation["by"]), (BEAT_MS, action(play.judge))
    return Screen("accusation", title, rows, back=NOTHING, pauses=True, after=after)


def answer(play: Play, view: View) -> Screen:
    """A no is the same whichever part was wrong: it is made from the question and one bit."""
    accusation, right = view["accusations"][-1]
    rows = [verdict(right, say("Yes.") if right else say("No."))]
    if "accused" in accusation:
        rows.append(note(in_words(play, accusation)))
    if not right:
        rows.append(note(say("Badges left: {count}", count=len(view["badges"]))))
    choices = [choice(say("Continue"), play.heard)]
    if not (right or "accused" in accusation or view["finished"]):
        choices.append(choice(say("That was a slip"), play.undo_spoken_no))
    title = say("The answer for {name}", name=accusation["by"])
    return Screen("answer", title, rows, choices, bar=True, pauses=True)
