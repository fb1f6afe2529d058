"""What a screen's rows can do without, in the order that they give it up."""

from __future__ import annotations

from inquest.render.typeset import shrunk
from inquest.ui.screen import CARD, KIND, PINNED, SPARE, STAND_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.render.plan import Plan
    from inquest.ui.screen import Row

_ADVICE, _SPACES, _LONG_FORMS = 1, 2, 4


def versions_to_try(plan: Plan, rows: Sequence[Row]) -> list[Sequence[Row]]:
    """On a small panel the clues can move to their own sheet, so they displace only advice."""
    if plan.strip and not plan.canvas.roomy:
        return [_without(rows, 0), _without(rows, _ADVICE)]
    return versions(rows)


def versions(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """The rows with all that they have, then with less and less."""
    has = turns = 0
    for kind, _, data in rows:
        if kind & STAND_IN:
            has, turns = has | _LONG_FORMS, max(turns, kind // (2 * STAND_IN))
        elif kind & SPARE:
            has |= _ADVICE if kind & KIND != CARD else _SPACES if data[1] else _SPACES | _LONG_FORMS
    if not has:
        return [rows]
    steps = [0]
    for step in (_ADVICE, _SPACES, _ADVICE | _SPACES, has):
        if step & has not in steps:
            steps.append(step & has)
    later = [_without(rows, has, turn + 1) for turn in range(turns)]
    return [_without(rows, step) for step in steps] + later


def for_sheets(rows: Sequence[Row]) -> list[Row]:
    """Sheets have room for all but the first long forms. What is pinned leads."""
    kept = _without(rows, _ADVICE | _SPACES | _LONG_FORMS)
    return [row for row in kept if row[0] & PINNED] + [row for row in kept if not row[0] & PINNED]


def _without(rows: Sequence[Row], lacking: int, turn: int = 0) -> Sequence[Row]:
    kept: list[Any] = []
    for row in rows:
        kind = row[0]
        if kind & STAND_IN:
            if lacking & _LONG_FORMS and kind // (2 * STAND_IN) <= turn:
                kept[-1] = row[2] and row
        elif kind & SPARE and kind & KIND == CARD:
            silent = (
                lacking & _LONG_FORMS and not row[2][1]
            )  # A heading with no marker says little.
            kept.append(None if silent else shrunk(row) if lacking & _SPACES else row)
        else:
            kept.append(None if kind & SPARE and lacking & _ADVICE else row)
    return [row for row in kept if row]
