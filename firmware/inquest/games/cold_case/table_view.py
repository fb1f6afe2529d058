"""What Cold Case adds to the table view: the story, the stake, the scores and the last line."""

from __future__ import annotations

from inquest.games.cold_case import CASES, CLUES
from inquest.games.cold_case.screens.closing import last_line, rank_of
from inquest.games.cold_case.screens.crossing import as_noted
from inquest.games.cold_case.stories import STORIES
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.views import Verdict, View
    from inquest.table_view.content import Content


def lay_out(content: Content, view: View) -> None:
    story = STORIES[view["opening"]]
    content.headline, content.places = say(story.title), CLUES
    content.round = say("Case {number} of {total}", number=view["round"], total=CASES)
    lines = [say("Score: {points}", points=sum(view["points"]))]
    if "number" in view["options"]:
        lines.insert(0, say("Run {number}", number=view["options"]["number"]))
    if view["to_beat"] and view["counts"]:
        lines.append(say("The run to beat: {score}", score=view["to_beat"]))
    if view["verdict"]:
        _close_the_case(content, view, view["verdict"])
    elif view["clues"]:
        _cross_out(content, view)
        lines.append(say("A right accusation wins {points}.", points=view["worth"]))
    else:
        content.post(say(story.title), [say(story.opening)])
    content.post(say("This run"), lines)


def _cross_out(content: Content, view: View) -> None:
    for name, seat in content.seats.items():
        seat["cards"] = [[as_noted(view, name, card) for card in row] for row in seat["cards"]]


def _close_the_case(content: Content, view: View, verdict: Verdict) -> None:
    murderer = verdict["murderer"]
    content.unmask(murderer, say("Murderer"), True)
    content.give(verdict["accused"], "point", say("Accused"))
    content.explain(verdict["meant"])
    seat = content.seats[murderer]
    for row, card in enumerate(verdict["solution"]):
        seat["singled_out"].append((row, seat["cards"][row].index(card)))
    if view["stage"] == "rank":
        content.announce(*rank_of(view)[:2], kind="win", emblem=icons.TROPHY)
    else:
        content.announce(
            say("It was {name}!", name=murderer),
            last_line(view, verdict),
            kind="unmasking",
            emblem=icons.MASK,
            cards=verdict["solution"],
        )
