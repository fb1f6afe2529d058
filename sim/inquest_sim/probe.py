"""Looks over the firmware's shoulder: what is on the glass, in words, and the game's record."""

import binascii
import hashlib
import io
import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld

    Json = dict[str, Any]


class Probe:
    """Make it before the handheld is powered on. `start` is a record whose game begins at once."""

    def __init__(self, handheld: "Handheld", start: "Json | None" = None) -> None:
        self._handheld, self._start = handheld, start
        self.drawn: list[tuple[Any, int, int, str]] = []  # face, x, y, text
        self._next = 0  # where in `drawn` the next text belongs: one redrawn keeps its place
        self._page: Any = None
        self._table: Json = {}  # its code, once the table view has been on
        self._last_record: Json | None = None
        handheld.on_boot.append(self._attach)

    def report(self) -> "Json":
        """The headless protocol's reply. An exception that the firmware caught is raised here."""
        handheld = self._handheld
        app = handheld.app
        if app and app.fault:
            raise app.fault
        return self.describe()

    def describe(self) -> "Json":
        handheld, page = self._handheld, self._page
        app, screen = handheld.app, page.screen
        choices = list(page.labels) if app else []
        if app and app.table_view and app.table_view.codes.code:
            self._table = {"code": app.table_view.codes.code}
        return self._table | {
            "screen": screen.name,
            "phase": screen.phase or "menu",
            "private_to": screen.private_to,
            "text": [text.replace("\t", " · ") for _, _, _, text in self.drawn],
            "choices": choices,
            "selected": app.display.place.cursor if choices else None,
            "now_ms": handheld.now_ms,
            "refreshes": dict(handheld.panel.refreshes),
            "glass": binascii.hexlify(hashlib.sha256(handheld.panel.glass).digest()[:16]).decode(),
        }

    def record(self) -> "Json | None":
        """The current or just finished game, from the save, as the device would write it."""
        if self._handheld.app:
            module = self._handheld.runtime.module
            save = module("inquest.store.saves").load()
            self._last_record = None
            if save:
                text = io.StringIO()
                module("inquest.store.records").write(save, text)
                self._last_record = json.loads(text.getvalue())
        return self._last_record

    def _attach(self, app: "Any") -> None:
        canvas, board = app.display.canvas, app.board
        clear, erase, text, power_off = canvas.clear, canvas.erase, canvas.text, board.power_off

        def noting_clear() -> None:
            self.drawn, self._next, self._page = [], 0, app.display.page
            clear()

        def noting_erase(x: int, y: int, width: int, height: int, colour: int = 1) -> None:
            for at in range(len(self.drawn) - 1, -1, -1):
                _, left, top, _ = self.drawn[at]
                if x <= left < x + width and y <= top < y + height:
                    del self.drawn[at]
                    self._next = at
            erase(x, y, width, height, colour)

        def noting_text(face: "Any", x: int, y: int, words: str, negative: bool = False) -> None:
            if words:
                self.drawn.insert(self._next, (face, x, y, words))
                self._next += 1
            text(face, x, y, words, negative)

        def noting_power_off() -> None:
            self.record()  # There is no firmware to ask while the chip sleeps.
            power_off()

        canvas.clear, canvas.erase, canvas.text = noting_clear, noting_erase, noting_text
        board.power_off = noting_power_off
        start, self._start = self._start, None
        if start:
            deal = (start.get("moves") or [{}])[0]
            # A role is any key of the deal that names a player.
            roles = {
                key: deal[key] for key in deal if key != "do" and deal[key] in start["players"]
            }
            app.begin(start["game"], start["players"], start.get("options") or {}, roles)
