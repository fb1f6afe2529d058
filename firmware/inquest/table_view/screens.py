"""The table view on the handheld: turning it on and off, and how to reach it."""

from __future__ import annotations

from inquest.seats.screens import who_has_a_phone
from inquest.store import extras, phones, settings
from inquest.table_view import keys, routes
from inquest.table_view.join_picture import JoinPicture
from inquest.ui.actions import BACK, choice, go_back, opens, prompt
from inquest.ui.screen import Screen, note, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from inquest.table_view.protocols import Host
    from inquest.table_view.service import TableViewService
    from inquest.ui.actions import Choice, Outcome

    class Owner(Host, Protocol):
        table_view: TableViewService | None


def chosen_in_settings(app: Owner) -> Outcome:
    if app.settings.get(keys.SETTING):
        return prompt(_options, app)
    if not extras.folder(routes.PAGE[0]):
        command = "inquest deploy --with " + routes.PAGE[0]
        words = say("Its page is not on this board. Run: {command}", command=command)
        return prompt(_notice, words)
    _store(app, True)
    return prompt(codes, app)


def menu_choices(app: Owner) -> list[Choice]:
    """For the game menu."""
    choices = [opens(say("Table view"), codes, app)]
    return choices + [opens(say("Phones"), who_has_a_phone)] * bool(phones.players())


def codes(app: Owner) -> Screen:
    service = app.table_view
    if not (service and service.address):
        return _notice(_status(service))
    close = [choice(say("Close"), go_back)]
    paint = JoinPicture(service).paint
    return Screen("table-codes", say("Table view"), (), close, paint=paint, pauses=True)


def _options(app: Owner) -> Screen:
    rows = [text(_status(app.table_view)), note(say("Wi-Fi drains a battery many times faster."))]
    choices = [
        opens(say("Show the codes"), codes, app),
        opens(say("Phones"), who_has_a_phone),
        choice(say("Turn it off"), _turn_off, app),
        choice(say("Done"), go_back),
    ]
    return Screen("table-options", say("Table view"), rows, choices)


def _notice(words: str) -> Screen:
    close = [choice(say("Close"), go_back)]
    return Screen("table-notice", say("Table view"), [text(words)], close, pauses=True)


def _status(service: TableViewService | None) -> str:
    return service.status if service else say("Starting the Wi-Fi...")


def _turn_off(app: Owner) -> Outcome:
    _store(app, False)
    if app.table_view:
        app.table_view.stop()
    app.table_view = None
    return BACK


def _store(app: Owner, on: bool) -> None:
    app.settings[keys.SETTING] = on
    settings.save(app.settings)
