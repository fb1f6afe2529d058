"""All the phones at the table, kept up with the match and the match with them."""

from __future__ import annotations

from inquest.seats.door import Door, digest_of
from inquest.seats.screens import join_request
from inquest.seats.seat import Seat
from inquest.store import phones, roster
from inquest.ui.actions import prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.seats.protocols import Handheld

_TURNS_A_BOOT = 1 << 12  # Each boot counts turns from elsewhere, so an old request never fits.


class Seats:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self.door = Door(handheld)
        self._seats: dict[str, Seat] = {}  # by the digest of the token
        self._edits = -1
        self._stage: object = None  # the round, or at Home the screen, since names may change there
        self._version = -1  # of the match, as the replies have it

    def find(self, token: str) -> Seat | None:
        """A digest is looked up whole, so the time taken says nothing of a near miss."""
        return self._seats.get(digest_of(token))

    def follow(self) -> None:
        """Call it after each step, and before any reply."""
        handheld = self._handheld
        sitting, screen = handheld.sitting, handheld.display.page.screen
        stage = sitting.match.round if sitting else screen if self._seats else None
        if phones.edits != self._edits or stage is not self._stage:
            self._edits, self._stage, self._version = phones.edits, stage, -1
            self._take_seats()
        version = sitting.match.version if sitting else 0
        if version != self._version:
            self._version = version
            self._publish()
        self._note_holds()
        if self.door.waiting and not (screen.private_to or screen.after):  # A count must not wait.
            handheld.interrupt("join-request", prompt(join_request, self.door))

    def act(self, seat: Seat, act: Callable[[], object]) -> None:
        """Does what a phone has asked. The handheld redraws only if the table may see a change."""
        handheld = self._handheld
        handheld.stay_awake()
        sitting = handheld.sitting
        if not sitting:
            act()
            return
        match = sitting.match
        if match.hourglass:
            match.changed()  # It has run on.
        version, moment, view = match.version, match.moment, match.view
        act()
        handheld.board.poll()
        if match.version != version:
            gave_way = sitting.give_way(seat.name, moment)
            if gave_way or match.view != view:
                handheld.show()
            self._version = match.version
            self._publish(but=seat)
        self._note_holds()

    def _note_holds(self) -> None:
        if sitting := self._handheld.sitting:
            now = self._handheld.board.now()
            sitting.match.on_hold = any([seat.holds_the_game(now) for seat in self._seats.values()])

    def _take_seats(self) -> None:
        handheld, seats = self._handheld, {}
        stored = phones.load()
        known = roster.load() if stored else None
        for digest in sorted(stored):
            if player := known and known.by_id(stored[digest]):
                seats[digest] = self._seats.get(digest) or Seat(player.id, self._first_turn())
                seats[digest].sit(player, handheld.sitting)
        changed, self._seats = set(seats) != set(self._seats), seats
        if handheld.sitting and handheld.sitting.match.seat_phones():
            changed = True
        if changed and handheld.display.page.screen.phase != "asleep":
            handheld.show()

    def _first_turn(self) -> int:
        return int.from_bytes(self._handheld.noise()[:2], "big") * _TURNS_A_BOOT

    def _publish(self, but: Seat | None = None) -> None:
        sitting = self._handheld.sitting
        opened = sitting and sitting.handover.open
        in_use_by = opened[0] if opened else ""
        if sitting and not (but or opened) and sitting.match.options.get("clues") == "table":
            in_use_by = sitting.match.game.lead  # With real tiles, that work lies under no cover.
        for seat in self._seats.values():
            if seat is not but:
                seat.follow(in_use_by)
                self._handheld.board.poll()  # Ten replies take long enough to miss a tap.
