"""Tries a screen's rows as the pieces of a game: cards face up, badges, tiles, a score board."""

from __future__ import annotations

from inquest.render.arranging.bar import place_bar, room_over_bar
from inquest.render.rows.omissions import versions
from inquest.ui import icons
from inquest.ui.moments import LEADING
from inquest.ui.screen import new_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from inquest.render.arranging.plan import Plan
    from inquest.render.rows.scales import Scale
    from inquest.render.rows.typesetter import Typesetter
    from inquest.ui.screen import Row


def with_cards_or_badges(plan: Plan) -> bool:
    """Only if no word has to go, and the choices suit a bar. Cards shrink before the type does."""
    kinds, roomy = [row.kind for row in plan.staged], plan.canvas.roomy
    if not ("face_up" in kinds or "badges" in kinds) or kinds[0] in LEADING:
        return False
    if len(plan.labels) > 3 and not plan.screen.bar:
        return False
    rows, room = versions(plan.staged)[0], room_over_bar(plan)
    for sizes in (plan.sizes[:2], plan.sizes[2:]):
        for least in (136, 88, 58) if roomy else (48, 32):
            for scale in sizes:
                galley = plan.galley(scale, room)
                strip = len(galley.lines)
                if with_cards_laid(galley, rows, least, room, "face_up" in kinds and len(rows) < 5):
                    place_bar(plan, plan.labels)
                    drop = (room - galley.bottom) // 2
                    lower = [(face, x, y + drop, what) for face, x, y, what in galley.lines[strip:]]
                    plan.lines = galley.lines[:strip] + lower
                    return True
    return False


def with_cards_laid(
    galley: Typesetter, rows: Sequence[Row], least: int, most: int, centred: bool
) -> bool:
    """Sets the rows, and gives their cards face up the height that the words leave."""
    lines, count = galley.lines[:], len([row for row in rows if row.kind == "face_up"])
    if not galley.add(rows, centred):
        return False
    if not count:
        return True
    galley.lines, galley.cards_height = lines, min(most, (galley.room - galley.bottom) // count - 1)
    return galley.cards_height >= least and galley.add(rows, centred)


def with_tiles_or_scores(plan: Plan, rows: Sequence[Row], room: int) -> bool:
    if any(map(_is_score, rows)):
        return _grouped(plan, rows, "scores", _is_score, plan.sizes, room)
    # In the largest type, one or two cards lay out all their spaces, which cards.py does.
    least = 1 if plan.screen.private_to else 3
    if not plan.canvas.roomy or len([row for row in rows if _is_tile(row)]) < least:
        return False
    sizes = plan.sizes[:3]
    return any(
        _grouped(plan, rows, kind, _is_tile, sizes, room) for kind in ("tiles", "slim tiles")
    )


def _grouped(
    plan: Plan,
    rows: Sequence[Row],
    kind: str,
    belongs: Callable[[Row], bool],
    sizes: Sequence[Scale],
    room: int,
) -> bool:
    """Sets each run of the rows that belong together as one row of that kind."""
    grouped: list[Row] = []
    for row in rows:
        if not belongs(row):
            grouped.append(row)
        elif grouped and grouped[-1].kind == kind:
            grouped[-1].body.append(row)
        else:
            grouped.append(new_row(kind, "", [row]))
    for scale in sizes:
        galley = plan.galley(scale, room)
        if galley.add(grouped):
            place_bar(plan, plan.labels)
            plan.lines = galley.lines
            return True
    return False


def _is_tile(row: Row) -> bool:
    return bool(row.kind == "card" or (row.kind == "fact" and row.emblem == icons.TOKEN))


def _is_score(row: Row) -> bool:
    return bool(row.kind == "fact" and row.emblem == icons.TROPHY)
