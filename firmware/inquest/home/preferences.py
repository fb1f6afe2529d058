"""The Settings screen."""

from __future__ import annotations

from inquest import VERSION
from inquest.home import selftest
from inquest.home.language_choice import language_label, language_screen
from inquest.home.pack_choice import one_pack, pack_label
from inquest.store import settings
from inquest.table_view.screens import chosen_in_settings
from inquest.ui.actions import choice, go_back, opens
from inquest.ui.screen import Screen, note
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.ui.actions import Choice


def preferences(app: Device) -> Screen:
    choices = [
        opens(language_label(), language_screen, app.slot, app.settings),
        opens(pack_label(app.slot, app.settings), one_pack, app.slot, app.settings),
        _switch(app, "unseen_first", say("New cards first: on"), say("New cards first: off")),
        _switch(app, "pictures", say("Pictures: on"), say("Pictures: off")),
    ]
    rows = []
    if app.board.profile["speaker"]:
        choices.append(_switch(app, "sound", say("Sound: on"), say("Sound: off")))
    if app.board.profile["native_usb"]:
        choices.append(_switch(app, "usb", say("USB mode: on"), say("USB mode: off")))
        rows.append(note(say("USB mode keeps it awake for a computer, and drains the battery.")))
    if app.board.profile.get("radio", True):  # A browser has none, and opens a window instead.
        on = app.settings.get("table_view")
        label = say("Table view: on") if on else say("Table view: off")
        choices.append(choice(label, chosen_in_settings, app))
    choices += [opens(say("Self-test"), selftest.first_screen, app), choice(say("Done"), go_back)]
    return Screen("settings", say("Settings"), rows, choices, tag="Inquest " + VERSION)


def _switch(app: Device, key: str, on: str, off: str) -> Choice:
    return choice(on if app.settings[key] else off, _flip, app, key)


def _flip(app: Device, key: str) -> None:
    app.settings[key] = not app.settings[key]
    settings.save(app.settings)
