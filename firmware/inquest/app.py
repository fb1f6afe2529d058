"""The loop: input, move, save, draw. A `step()` waits for nothing, and says how long to sleep."""

from __future__ import annotations

import gc
import json

from inquest import modules
from inquest.console import Console
from inquest.device.board import Board
from inquest.device.panel import PanelError
from inquest.render.canvas import Canvas
from inquest.render.display import Display
from inquest.ui.actions import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.match.rulebook import Json
    from inquest.stages import Screens
    from inquest.table_view.service import Broadcast
    from inquest.ui.actions import Choice

# With less heap free than this, glyphs and screens are read from flash each time they are needed.
SHORT_HEAP = 128 * 1024


class App(Console):
    def __init__(self, slot: str) -> None:
        self.slot = slot
        with open(slot + "/board.json") as file:
            profile = json.load(file)
        try:
            board = Board(profile)
        except PanelError as error:
            print("Inquest:", error)
            raise
        canvas = Canvas(board.width, board.height, slot + "/inquest/render/fonts")
        super().__init__(board, Display(board, canvas))
        self.fault: Exception | None = None  # the last unexpected exception, while its notice shows
        self.broadcast: Broadcast | None = None  # while the table view is on
        self._core = modules.loaded()
        self.resident = self._core[:]  # the modules that a short heap keeps
        self._tidy_heap()
        self.resume()

    @property
    def settled(self) -> bool:
        return self.display.settled and not (self.due or self.guarded or self.board.buttons.moving)

    def run(self) -> None:
        while True:
            self.turn()

    def turn(self) -> None:
        wait = self.step()
        self.board.rest(wait, bool(self.settings.get("usb")))

    def step(self) -> int:
        try:
            return self._step()
        except PanelError as error:
            print("Inquest:", error)
            raise
        except Exception as error:
            try:
                self._recover(error)
            except Exception:
                # Not even the notice can be shown, but no secret may stay on the glass.
                self.display.canvas.clear()
                self.board.panel.full(self.display.canvas.frame)
                self.board.panel.finish()
                raise
            return 0

    def noise(self) -> bytes:
        return self.board.noise()

    def menu_choices(self) -> list[Choice]:
        if not self.broadcast:
            return []
        from inquest.table_view.screens import codes_choice

        return [codes_choice(self)]

    def clear(self) -> None:
        super().clear()
        self.resident[:] = self._core
        modules.keep_only(self._core)

    def begin(
        self, game: str, players: list[str], options: Json, roles: Json | None = None
    ) -> None:
        def change() -> Screens:
            from inquest.stages import begin

            return begin(self, game, players, options, roles)

        self._change_stage(change)

    def resume(self, reviewing: bool = False) -> None:
        """With `reviewing`, it shows the result of a game that the table has left."""

        def change() -> Screens:
            from inquest.stages import resume

            return resume(self, reviewing)

        self._change_stage(change)

    def go_home(self) -> None:
        def change() -> Screens:
            from inquest.stages import home

            return home(self)

        self._change_stage(change)

    def switch_off(self) -> None:
        def change() -> Screens:
            from inquest.stages import sleep

            return sleep(self)

        self._change_stage(change)

    def _step(self) -> int:
        board, display = self.board, self.display
        while self.due:
            due, self.due = self.due, None
            due[0](*due[1:])
        board.poll()
        now = board.now()
        if display.catch_up(now) and display.page.screen.signal:
            board.signal(display.page.screen.signal, self.settings["sound"])
        self.keep_time(now)
        while not self.due and (event := board.buttons.take()):
            self.press(*event)
        if self.due:
            return 0
        hourglass = self.match and self.match.hourglass
        if display.flush(not (hourglass and hourglass.live) or display.page.screen.pauses):
            self._tidy_heap()  # while the ink moves, and nobody waits for the processor
        if self.settings.get("table_view") and self._broadcast():
            return 0
        return self.keep_time(board.now())

    def _broadcast(self) -> bool:
        if not self.broadcast:
            from inquest.table_view.service import Broadcast

            self.broadcast = Broadcast(self)
        return self.broadcast.step()

    def _recover(self, error: Exception) -> None:
        if self.fault:
            raise error
        self.clear()
        self.display.wipe_due = True
        from inquest.notices import after_failure, is_flash_full

        self.fault = None if is_flash_full(error) else error
        self.due = action(self.rest_on, after_failure(self, error))

    def _tidy_heap(self) -> None:
        gc.collect()
        if not self.thrift and gc.mem_free() < SHORT_HEAP:
            from inquest.thrift import Thrift

            self.thrift = Thrift(self.resident)
        if self.thrift:
            self.display.economise(self.thrift.shed)

    def _change_stage(self, change: Callable[[], Screens]) -> None:
        """It waits for the next step, when nothing holds the old stage's code any more."""
        self.fault, self.due = None, action(self._enter, change)

    def _enter(self, change: Callable[[], Screens]) -> None:
        screens = change()
        self._tidy_heap()
        self.rest_on(*screens)
