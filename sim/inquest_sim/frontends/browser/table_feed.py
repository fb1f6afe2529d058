"""Reads the firmware's table view with no network between."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table_view.feed import Feed
    from inquest_sim.handheld import Handheld


class TableFeed:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._feed: Feed | None = None
        self._boots = self._ran_ms = 0
        self._answer = ('""', '{"format":1,"title":"Inquest","seats":[]}', 0, False)
        handheld.chip.on_state.append(self._note_running)

    def look(self) -> str:
        """As JSON: the view's tag, the view, the time left and whether that is running out."""
        handheld = self._handheld
        if handheld.app and handheld.app.display.page:  # Asleep, the last view stands.
            handheld.runtime.call(self._follow)
        return json.dumps(dict(zip(("tag", "body", "leftMs", "running"), self._answer)))

    def _follow(self) -> None:
        handheld = self._handheld
        if not self._feed or self._boots != handheld.boots:
            self._boots = handheld.boots
            self._feed = handheld.runtime.module("inquest.table_view.feed").Feed(handheld.app)
        feed = self._feed
        feed.follow()
        left_ms, running = feed.clock
        if running:  # The firmware reads its hourglass only when it wakes.
            left_ms = max(0, left_ms - (handheld.now_ms - self._ran_ms))
        self._answer = feed.tag, feed.body.decode(), left_ms, running

    def _note_running(self, _state: str) -> None:
        self._ran_ms = self._handheld.now_ms
