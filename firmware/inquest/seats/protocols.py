"""All that the seats ask of the handheld."""

from typing import Protocol

from inquest.device.board import Board
from inquest.match.sitting import Sitting
from inquest.render.display import Display
from inquest.ui.actions import Prompt


class Handheld(Protocol):
    board: Board
    display: Display
    sitting: Sitting | None

    def noise(self) -> bytes: ...
    def show(self) -> None: ...
    def stay_awake(self) -> None: ...
    def interrupt(self, name: str, question: Prompt) -> None: ...
