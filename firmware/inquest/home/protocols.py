"""All that the screens outside a game may ask of the app."""

from typing import Protocol

from inquest.device.board import Board
from inquest.match.protocols import Host
from inquest.match.rulebook import Json
from inquest.render.display import Display
from inquest.table_view.screens import Owner


class Device(Host, Owner, Protocol):
    board: Board
    display: Display
    settings: Json

    def resume(self, reviewing: bool = False) -> None: ...
