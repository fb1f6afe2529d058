"""The Settings screen."""

from __future__ import annotations

from inquest import VERSION, modules
from inquest.store import packs, settings
from inquest.ui.screen import BACK, Screen, go_back, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest.ui.screen import Call


def preferences(app: App) -> Screen:
    stored = app.settings
    pack = packs.Pack(app.slot, stored["pack"]).name or "Standard"
    choices: list[Call] = [(f"Pack: {pack}", _packs, app)]
    rows = []
    if app.board.profile["speaker"]:
        choices.append(_switch(app, "Sound", "sound"))
    if app.board.profile["native_usb"]:
        choices.append(_switch(app, "USB mode", "usb"))
        rows.append(note("USB mode keeps it awake for a computer, and drains the battery."))
    choices += [
        ("Self-test", modules.call, "inquest.home.selftest", "first_screen", app),
        ("Done", go_back),
    ]
    return Screen("settings", "Settings", rows, choices, tag="Inquest " + VERSION)


def _switch(app: App, label: str, key: str) -> Call:
    on = app.settings[key]
    return f"{label}: {'on' if on else 'off'}", _set, app, key, not on, None


def _packs(app: App) -> Screen:
    paths = packs.installed(app.slot)
    choices = [(packs.Pack(app.slot, path).name, _set, app, "pack", path, BACK) for path in paths]
    rows = [note("A game in progress keeps the pack it began with.")]
    start = paths.index(app.settings["pack"]) if app.settings["pack"] in paths else 0
    return Screen("packs", "Card pack", rows, choices, start=start)


def _set(app: App, key: str, value: object, then: int | None) -> int | None:
    app.settings[key] = value
    settings.save(app.settings)
    return then
