"""Who a setup will deal to. A number of players moves nobody for good until the deal."""

from __future__ import annotations

from inquest.store import roster
from inquest.store.player import BENCH, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json
    from inquest.store.player import Player

# What the number did to the stored roster, each a list of ids.
MOVES = ("benched", "brought", "added")


class Seating:
    def __init__(self, count: int, on_phones: list[int]) -> None:
        self._on_phones = on_phones
        self.stored: Json = {moved: [] for moved in MOVES}
        self.stored["count"] = count  # 0 once the stored roster says who plays

    def take_up(self, earlier: Json) -> None:
        for moved in MOVES:
            if isinstance(earlier.get(moved), list):
                self.stored[moved] = earlier[moved]

    def playing(self) -> list[Player]:
        known = roster.load()
        if self.stored["count"]:
            known.seat(self.stored["count"], self._on_phones)
        return known.playing

    def settle(self) -> bool:
        """Writes this table to the roster, to be edited or dealt to. True if that moved anyone."""
        if not self.stored["count"]:
            return False
        known = roster.load()
        stored, everyone, before = known.stored(), _ids(known.everyone), _ids(known.playing)
        known.seat(self.stored["count"], self._on_phones)
        if known.stored() != stored:
            roster.save(known)
        after = _ids(known.playing)
        moves = before - after, (after - before) & everyone, after - everyone
        self.stored.update(zip(MOVES, map(sorted, moves)), count=0)
        return before != after

    def take_back(self) -> None:
        """Undoes what the number did, and leaves what the table did by hand."""
        benched, brought, added = [self.stored[moved] for moved in MOVES]
        if not (benched or brought or added):
            return
        known = roster.load()
        for player in known.listed:
            if player.id in benched:
                player.place = TABLE
            elif player.id in brought or (player.id in added and player.is_blank):
                player.place = BENCH
        known.tidy()
        if any(player.is_blank for player in known.playing):  # Or all who play have been named.
            for _ in set(benched) - _ids(known.everyone):
                known.add()
        roster.save(known)


def _ids(players: list[Player]) -> set[int]:
    return {player.id for player in players}
