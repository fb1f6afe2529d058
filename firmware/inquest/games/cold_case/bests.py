"""The best runs, as Standings lists them."""

from __future__ import annotations

from inquest.games.cold_case import ranks, runs
from inquest.ui.screen import pair, strong
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.screen import Row


def best_rows() -> list[Row]:
    """Those from 0.2.0 stand apart, with the ranks that they earned then."""
    rows, old = _rows(False), _rows(True)
    if old:
        rows += [strong(say("From before the cases grew harder"))] + old
    return [strong(say("Cold Case: best runs"))] + rows if rows else []


def _rows(old_scale: bool) -> list[Row]:
    rows = []
    for decks, game in (("singing-bone", say("Singing Bone")), ("deception", say("Deception"))):
        for voice, clues in (("subtle", say("clues|normal")), ("plain", say("clues|easy"))):
            if score := runs.best(decks, voice, old_scale):
                rank, _ = ranks.RANKS[ranks.rank(score, ranks.scale(decks, voice, old_scale))]
                label = say("{decks}, {clues}", decks=game, clues=clues)
                rows.append(pair(label, [str(score), say(rank)]))
    return rows
