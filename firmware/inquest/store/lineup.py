"""Rewrites the whole roster at once, from a form or a file, with everyone keeping what is theirs.

A row is a name (blank for an unnamed seat), whether they play, the id of whoever had the row before
(0 for nobody), and whether it is still that person: True, False, or None if nobody has said.
"""

from __future__ import annotations

from inquest.names import folded
from inquest.store.player import BENCH, GONE, TABLE
from inquest.store.roster import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.store.player import Player

    Row = tuple[str, bool, int, bool | None]


def unclear(roster: Roster, rows: Sequence[Row]) -> list[int]:
    """The rows where someone who has played was either renamed or replaced."""
    written = [folded(row[0]) for row in rows]
    found = []
    for at, (name, _, identity, same) in enumerate(rows):
        before = roster.by_id(identity)
        if name and same is None and before and before.has_played and not before.number:
            is_elsewhere = folded(before.name) in written
            if not (is_elsewhere and roster.named(name)):  # which is a change of seats, or none
                found.append(at)
    return found


def names(roster: Roster, rows: Sequence[Row]) -> list[str]:
    """What each row would be called."""
    return [player.name for player in rewrite(Roster(roster.stored()), rows)]


def rewrite(roster: Roster, rows: Sequence[Row]) -> list[Player]:
    """Returns the player of each row. Whoever has no row any more goes to the bench."""
    known = _recognised(roster, rows)
    others = [player for player in roster.everyone if player not in known]
    for player in roster.playing:
        player.place = BENCH
    for kept in known:
        if kept and not kept.number:
            kept.name = ""  # so that two can swap names
    players = []
    for (name, plays, _, _), kept in zip(rows, known):
        player = kept or roster.add(name, GONE)
        if name:
            roster.rename(player, name)
        player.place = TABLE if plays else BENCH
        players.append(player)
    others = [player for player in others if player in roster.everyone and not player.is_blank]
    roster.everyone = players + others
    roster.trim_bench()
    return players


def _recognised(roster: Roster, rows: Sequence[Row]) -> list[Player | None]:
    """By the table's word first, then by name, and then by the row."""
    known = [roster.by_id(identity) if same and name else None for name, _, identity, same in rows]
    for at, row in enumerate(rows):
        namesake = roster.named(row[0])
        if not known[at] and namesake not in known:
            known[at] = namesake
    for at, (name, _, identity, same) in enumerate(rows):
        before = roster.by_id(identity)
        is_free = before and before not in known and same is None and not known[at]
        if before and is_free and (before.number or (name and not before.has_played)):
            known[at] = before
    return known
