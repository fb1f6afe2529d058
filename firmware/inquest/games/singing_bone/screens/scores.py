"""What follows a reveal: the scores, the next round, and the winners of the game."""

from __future__ import annotations

from inquest.games.singing_bone.screens.board import seal_rows
from inquest.games.singing_bone.screens.seats import seats
from inquest.match.screens.resting import winners_row
from inquest.ui.actions import action, choice, go_back, opens
from inquest.ui.moments import score
from inquest.ui.screen import Screen, note, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import View
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row


def score_sheet(play: Play) -> Screen:
    view = play.view
    rows = [text(say("This game is played without scoring. Wins are under Standings, at Home."))]
    if view["options"]["scoring"]:
        rows = _score_rows(view) + seal_rows(view, False)
    choices = [choice(say("Close"), go_back)]
    return Screen("scores", say("Scores"), rows, choices, bar=True, pauses=True)


def next_round(play: Play) -> list[Choice]:
    return [choice(say("Next round"), play.next_round), opens(say("Players"), seats, play)]


def round_scores(play: Play, view: View) -> Screen:
    choices = next_round(play)
    if view["finished"]:
        choices = [choice(say("Who won?"), play.go_to, "winners")]
    elif view["closed"]:
        choices = [choice(say("Home"), play.exits.close)]
    back = action(play.go_to, "revealed")
    return Screen("round-scores", so_far(view), _score_rows(view), choices, bar=True, back=back)


def so_far(view: View) -> str:
    rounds = view["options"]["rounds"]
    return say("Scores, {number} of {total} played", number=view["round"], total=rounds)


def game_winners(play: Play, view: View) -> Screen:
    winners = view["winners"]
    rows = [winners_row(winners), text(say("Score: {points}", points=view["scores"][winners[0]]))]
    choices = [
        choice(say("Home"), play.exits.close),
        choice(say("Rematch"), play.exits.rematch),
        opens(say("Scores"), score_sheet, play),
    ]
    back = action(play.go_to, "scores")
    return Screen("winners", say("The game is over"), rows, choices, bar=True, back=back)


def ranking(view: View) -> list[tuple[str, str]]:
    """Each player and their score in words, the best first."""
    scores, points = view["scores"], view["outcome"] and view["outcome"]["points"]
    ranked = sorted([(-scores[name], seat, name) for seat, name in enumerate(view["players"])])
    return [
        (name, f"{-total} (+{points[name]})" if points else str(-total))
        for total, _, name in ranked
    ]


def _score_rows(view: View) -> list[Row]:
    scores, rows = view["scores"], [score(*each) for each in ranking(view)]
    away = [f"{name} {scores[name]}" for name in sorted(scores) if name not in view["players"]]
    return rows + [note(say("Gone from the table: {list}", list="\t".join(away)))] * bool(away)
