"""What a screen's rows can do without, in the order that they give it up."""

from __future__ import annotations

from inquest.render.spaces import parted
from inquest.ui import icons
from inquest.ui.screen import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Sets of these say what is left out: spare rows, a spare card's unmarked spaces, and the rows that
# have a stand-in.
_ADVICE, _SPACES, _LONG_FORMS = 1, 2, 4


def with_and_without_advice(rows: Sequence[Row]) -> list[Sequence[Row]]:
    return [_without(rows, 0), _without(rows, _ADVICE)]


def versions(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """The rows with all that they have, then with less and less."""
    has = turns = 0
    for row in rows:
        if row.stand_in:
            has, turns = has | _LONG_FORMS, max(turns, row.stand_in)
        elif row.spare and row.kind == "card":
            has |= _SPACES if row.body[1] else _SPACES | _LONG_FORMS
        elif row.spare:
            has |= _ADVICE
    if not has:
        return [rows]
    steps = [0]
    for step in (_ADVICE, _SPACES, _ADVICE | _SPACES, has):
        if step & has not in steps:
            steps.append(step & has)
    later = [_without(rows, has, turn + 1) for turn in range(1, turns)]
    return [_without(rows, step) for step in steps] + later


def for_sheets(rows: Sequence[Row]) -> list[Row]:
    """Sheets have room for all but the first long forms. What is pinned leads."""
    kept = _without(rows, _ADVICE | _SPACES | _LONG_FORMS)
    return [row for row in kept if row.pinned] + [row for row in kept if not row.pinned]


def shrunk(card: Row) -> Row:
    """A card as just its heading and marked space."""
    return Row("fact", card.lead, parted(card.body)[0], *(card[3:7] + (icons.TOKEN,)))


def _without(rows: Sequence[Row], lacking: int, turn: int = 1) -> Sequence[Row]:
    kept: list[Row | None] = []
    for row in rows:
        if row.stand_in:
            if lacking & _LONG_FORMS and row.stand_in <= turn:
                kept[-1] = row if row.body else None
        elif row.spare and row.kind == "card":
            silent = lacking & _LONG_FORMS and not row.body[1]  # With no marker it says little.
            kept.append(None if silent else shrunk(row) if lacking & _SPACES else row)
        else:
            kept.append(None if row.spare and lacking & _ADVICE else row)
    return [row for row in kept if row]
