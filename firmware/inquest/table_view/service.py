"""Keeps the table view on the air: the network, the server on it, and when they must stop."""

from __future__ import annotations

from inquest.device import optional
from inquest.seats.code_check import CodeCheck
from inquest.seats.seats import Seats
from inquest.store import documents, settings
from inquest.table_view import keys, routes, seat_routes
from inquest.table_view.feed import Feed
from inquest.table_view.request import LONGEST_BODY, json_reply
from inquest.table_view.server import Server
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table_view.protocols import Host
    from inquest.table_view.request import Request
    from inquest.table_view.server import Reply

STARTING, HOSTING, JOINING, JOINED, BATTERY_LOW, FAILED = range(6)

WATCHED_IDLE_MS = 3_600_000
WATCHED_FOR_MS = 60_000  # after a poll
JOINING_MS = 20_000
REJOINING_MS = 60_000  # A router that restarts should not cost the TV its picture for good.
CHECK_MS = 1000
MOST_FAILURES = 2  # in a row; after that, it would keep the table from the game
LOW_BATTERY, RECHARGED = 15, 30  # percent; a cell's voltage recovers once the load is off


class TableViewService:
    def __init__(self, host: Host) -> None:
        self._host, self.feed = host, Feed(host)
        self._radio = host.board.radio
        self.seats, self.codes = Seats(host), CodeCheck()
        self._server: Server | None = None
        self.state = STARTING
        self.address: str | None = None
        self.own_name = self.own_key = self.home_name = ""
        self._usual_idle_ms = host.idle_ms
        self._check_ms = self._give_up_ms = self._watched_ms = 0
        self._failures = 0

    @property
    def is_hosting(self) -> bool:
        """It is on a network of its own."""
        return self.state == HOSTING

    @property
    def status(self) -> str:
        if self.state == BATTERY_LOW:
            return say("The battery is low, so the Wi-Fi is off until it is charged.")
        if self.state == FAILED:
            return say("The Wi-Fi would not start. Turn the table view off and on again.")
        if self.state == JOINING:
            return say("Joining {name}...", name=self.home_name)
        if self.state == STARTING:
            return say("Starting the Wi-Fi...")
        if self.is_hosting and self.home_name:
            return say(
                "{home} could not be joined. It is on {name}.",
                home=self.home_name,
                name=self.own_name,
            )
        return say("It is on {name}.", name=self.home_name or self.own_name)

    def step(self) -> bool:
        """True if it has changed the screen."""
        if self._failures >= MOST_FAILURES:
            if self.state != FAILED:
                self.stop(FAILED)
            return False
        self._failures += 1  # unless this step comes to its end
        host = self._host
        now, before, screen = host.board.now(), (self.state, self.address), host.display.page.screen
        self.seats.follow()
        self.feed.follow()
        if now >= self._check_ms:
            self._check_ms = now + CHECK_MS
            try:
                self._check(now)
            except Exception:  # The game matters more than its second display.
                self.stop(FAILED)
        self.serve()
        host.idle_ms = WATCHED_IDLE_MS if now < self._watched_ms else self._usual_idle_ms
        if before != (self.state, self.address) and screen.name.startswith("table-"):
            host.show()
        self._failures = 0
        return host.display.page.screen is not screen

    def serve(self) -> None:
        if self._server:
            self._server.serve(self._host.board.now(), self._pressed)

    def stop(self, state: int = STARTING) -> None:
        if self._server:
            with optional.RADIO:
                self._server.close()
        self._radio.off()
        self._watched_ms, self._host.idle_ms = 0, self._usual_idle_ms
        self.state, self.address, self._server = state, None, None

    def _check(self, now: int) -> None:
        charge = self._host.board.battery()
        if charge is not None and charge <= (
            RECHARGED if self.state == BATTERY_LOW else LOW_BATTERY
        ):
            self.stop(BATTERY_LOW)
        elif self.state in (STARTING, BATTERY_LOW):
            self._start(now)
        elif self.state in (JOINING, JOINED):
            self.address = self._radio.address
            self.state = JOINED if self.address else JOINING
            if self.address:
                self._give_up_ms = now + REJOINING_MS
            elif now >= self._give_up_ms:
                self._open_own_network()

    def _start(self, now: int) -> None:
        stored = self._host.settings
        if not keys.is_ticket(stored[keys.SETTING]):
            stored[keys.SETTING] = keys.ticket(self._radio.noise(keys.LENGTH))
            settings.save(stored)
        self.own_name, self.own_key = keys.name_and_key(stored[keys.SETTING])
        self.codes.code = keys.table_code(stored[keys.SETTING])
        home = documents.load(keys.HOME_NETWORK, {"name": "", "password": ""})
        if not home:
            self._open_own_network()
            return
        self.home_name = home["name"]
        try:
            self._radio.join(home["name"], home["password"])
        except (OSError, RuntimeError):
            self._open_own_network()
            return
        self.state, self._give_up_ms, self._server = JOINING, now + JOINING_MS, Server(self._answer)

    def _open_own_network(self) -> None:
        self.stop()
        self._radio.host(self.own_name, self.own_key)
        self.state, self.address, self._server = HOSTING, self._radio.address, Server(self._answer)

    def _answer(self, request: Request) -> Reply:
        now = self._host.board.now()
        if request.is_foreign:
            return json_reply(403, {"message": "Open the address that the handheld shows."}), None
        if request.length > LONGEST_BODY:
            return json_reply(413, {"message": f"A body has at most {LONGEST_BODY} bytes."}), None
        if request.path in (routes.VIEW, seat_routes.SEAT):
            self._watched_ms = now + WATCHED_FOR_MS
        if request.path not in seat_routes.PATHS:
            return routes.answer(request, self.feed)
        reply = seat_routes.answer(request, self.seats, self.codes, now)
        self.feed.follow()
        return reply, None

    def _pressed(self) -> bool:
        buttons = self._host.board.buttons
        buttons.poll()
        return buttons.moving
