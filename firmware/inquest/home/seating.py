"""Who a setup will deal to. A number of players moves nobody for good until the deal."""

from __future__ import annotations

from inquest.store import roster
from inquest.store.player import BENCH, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json
    from inquest.store.player import Player


class Seating:
    def __init__(self, count: int) -> None:
        # The count is 0 once the stored roster says who plays. The lists hold the ids of those whom
        # that sent to the bench or brought to the table.
        self.stored: Json = {"count": count, "benched": [], "brought": []}

    def playing(self) -> list[Player]:
        known = roster.load()
        if self.stored["count"]:
            known.seat(self.stored["count"])
        return known.playing

    def settle(self) -> None:
        """Writes this table to the roster, where it can be edited or dealt to."""
        if not self.stored["count"]:
            return
        known = roster.load()
        stored, before = known.stored(), {player.id for player in known.playing}
        known.seat(self.stored["count"])
        after = {player.id for player in known.playing}
        if known.stored() != stored:
            roster.save(known)
        moved = {"benched": sorted(before - after), "brought": sorted(after - before)}
        self.stored.update(moved, count=0)

    def take_back(self) -> None:
        """Undoes what the number did, and leaves what the table did by hand."""
        benched, brought = self.stored["benched"], self.stored["brought"]
        if benched or brought:
            known = roster.load()
            for player in known.listed:
                if player.id in benched:
                    player.place = TABLE
                elif player.id in brought:
                    player.place = BENCH
            known.tidy()
            roster.save(known)
