"""The evening's standings, Cold Case's best runs, and the start of a new evening."""

from __future__ import annotations

from inquest.games.cold_case.bests import best_rows
from inquest.store import phones, standings
from inquest.ui.actions import BACK, choice, go_back, opens
from inquest.ui.screen import Screen, note, pair, question, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.actions import Outcome


def standings_screen() -> Screen:
    rows = [pair(player.name, standings.in_words(player)) for player in standings.ranked()]
    choices = [choice(say("Close"), go_back)]
    if rows or phones.players():
        choices.append(opens(say("New evening"), _new_evening))
    if not rows:
        rows.append(text(say("The table has not finished a game this evening.")))
        rows.append(note(say("Wins will be counted here.")))
    rows += best_rows()
    return Screen("standings", say("Standings"), rows, choices, bar=True)


def _new_evening() -> Screen:
    words = say(
        "The standings go back to zero, and all cards are shuffled back. Game records are kept."
    )
    if phones.players():
        words += "\n" + say("Phones will have to join again.")
    clear = choice(say("Clear them"), _clear)
    return question("new-evening", say("A new evening?"), words, clear, say("Keep them"))


def _clear() -> Outcome:
    standings.new_evening()
    return BACK
