"""Decides what the page is told of the screen: its description, its picture, or neither."""

import binascii

from inquest_sim.frontends.browser import description
from inquest_sim.frontends.real_time import GlassWatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest_sim.handheld import Handheld

    Json = dict[str, object]


def in_hex(picture: bytes) -> str:
    # Not base64: this build's encoder is written in Python, and takes seconds over one picture.
    return binascii.hexlify(picture).decode()


class Reporter:
    """Make it before the handheld is powered on."""

    def __init__(self, handheld: "Handheld") -> None:
        self._handheld, self._watcher = handheld, GlassWatcher(handheld)
        self._phone = False
        self._view: Json = {}  # as of the last refresh
        self._view_is_new = False
        self._reader: object = None  # who has asked to hear their open secret
        self._dropped: str | None = None  # a button whose press came too soon
        handheld.panel.on_refresh.append(self._note_view)
        handheld.on_boot.append(self._watch_presses)

    def start_over(self, phone: bool) -> None:
        """The next news has all that this look needs."""
        self._phone, self._view_is_new = phone, bool(self._view)
        self._watcher = GlassWatcher(self._handheld)
        app = self._handheld.app
        if app and app.display.settled:
            self._note_view()  # The hourglass has run on since.

    def read_secret(self) -> None:
        self._reader, self._view_is_new = self._view["private_to"], True

    def news(self) -> "Json":
        view = self._view
        news: Json = {"dropped": self._dropped}
        if self._phone and not view.get("needs_handheld"):
            self._watcher = GlassWatcher(self._handheld)
        elif picture := self._watcher.change():
            news["picture"] = in_hex(picture)
        if self._view_is_new:
            may_tell = self._phone or view["private_to"] == self._reader
            news["view"] = view if may_tell else description.withheld(view)
        self._view_is_new, self._dropped = False, None
        return news

    def _note_view(self, _refresh: object = None) -> None:
        handheld = self._handheld
        if not handheld.app:  # The opening wipe shows no screen.
            return
        self._view = description.describe(handheld.app, handheld.runtime.module)
        self._view_is_new = True
        if self._view["private_to"] != self._reader:
            self._reader = None

    def _watch_presses(self, app: "App") -> None:
        press = app.press

        def noting_press(button: str, held: bool, began_ms: int) -> bool:
            counted: bool = press(button, held, began_ms)
            if not counted:
                self._dropped = button
            return counted

        app.press = noting_press  # type: ignore[method-assign]
