"""The loop: input, move, save, draw. One `step()` never blocks, and says how long it may sleep."""

from __future__ import annotations

import gc
import json

from inquest import modules
from inquest.console import Console
from inquest.device.board import Board
from inquest.device.panel import PanelError
from inquest.games import GAMES_BY_NAME
from inquest.store import documents, settings
from inquest.table.handover import Handover
from inquest.table.rulebook import RuleError
from inquest.ui.canvas import Canvas
from inquest.ui.display import Display
from inquest.ui.prompts import Prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.table.match import Match
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call

# With less heap free than this, glyphs and screens are read from flash each time they are needed.
SHORT_HEAP = 128 * 1024
SHORT_HEAP_GARBAGE = 4096  # between collections, so that what lives long stays packed together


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
        canvas = Canvas(board.width, board.height, slot + "/inquest/ui/fonts")
        super().__init__(board, Display(board, canvas))
        self.fault: Exception | None = None  # the last unexpected exception, while its notice shows
        self._core = self._resident = modules.loaded()
        self.resume()

    @property
    def settled(self) -> bool:
        return self.display.settled and not (self._scene or self.board.buttons.moving)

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

    # A change of scene waits for the next step, when nothing holds the old scene's code any more.

    def begin(
        self, game: str, players: list[str], options: Json, roles: Json | None = None
    ) -> None:
        self._scene = (self._begin, game, players, options, roles)

    def resume(self) -> None:
        self.fault, self._scene = None, (self._resume,)

    def go_home(self) -> None:
        self.fault, self._scene = None, (self._go_home,)

    def switch_off(self) -> None:
        self._scene = (self._switch_off,)

    def _step(self) -> int:
        board, display = self.board, self.display
        while self._scene:
            scene, self._scene = self._scene, None
            scene[0](*scene[1:])
        board.poll()
        now = board.now()
        if display.catch_up(now) and display.page.screen.signal:
            board.signal(display.page.screen.signal, self.settings["sound"])
        self._keep_time(now)
        while not self._scene and (event := board.buttons.take()):
            self.press(*event)
        if self._scene:
            return 0
        glass = self.match and self.match.glass
        if display.flush(not (glass and glass.live) or display.page.screen.pauses):
            self._tidy_heap()  # while the ink moves, and nobody waits for the processor
        return self._keep_time(board.now())

    def _recover(self, error: Exception) -> None:
        if self.fault:
            raise error
        self._clear_stage()
        self.display.wipe_due = True
        notices = modules.load("inquest.notices")
        self.fault = None if notices.is_flash_full(error) else error
        self._scene = (self._rest_on, notices.after_failure(self, error))

    def _tidy_heap(self) -> None:
        gc.collect()
        if gc.mem_free() < SHORT_HEAP:
            gc.threshold(SHORT_HEAP_GARBAGE)
            self.display.canvas.forget_glyphs()
            modules.keep_only(self._resident)

    def _rest_on(self, call: Call) -> None:
        self._prompts = Prompts(call)
        self.show()

    def _clear_stage(self) -> None:
        self.match = self._handover = None
        self._prompts = Prompts(())
        self.display.forget()
        self._resident = self._core
        modules.keep_only(self._core)

    def _seat(self, save: Json) -> Match | None:
        """None if the moves do not replay. Any later failure is ours, and must cost no save."""
        game = GAMES_BY_NAME.get(str(save.get("game")))
        if not game:
            return None
        play: Any = modules.load(f"inquest.games.{game[2]}.play").Play
        self._resident = modules.loaded()
        try:
            match: Match = play(self, save)
        except (RuleError, LookupError, TypeError, AttributeError, ValueError):
            return None
        self.match, self._handover = match, Handover(match)
        return match

    def _begin(self, game: str, players: list[str], options: Json, roles: Json | None) -> None:
        self._clear_stage()
        self.settings = self.settings or settings.load()
        save = modules.call(
            "inquest.table.opening", "new_save", game, players, options, self.settings
        )
        match = self._seat(save)
        assert match, "the setup is not legal"
        match.deal(None, roles)
        modules.call("inquest.store.records", "forget_rounds")
        self._tidy_heap()
        self._rest_on((match.screen,))

    def _resume(self) -> None:
        self._clear_stage()
        self.settings = settings.load()
        save = documents.load("game", {"closed": False})
        while save and not self._seat(save):
            documents.reject("game", "damaged", with_fallback=False)
            save = documents.load("game", {"closed": False})
        match = self.match
        if match:
            match.keep_results()  # in case the power went between the save and the record
        if not save and documents.set_aside:
            modules.call("inquest.notices", "set_rounds_aside")
        if match and not save["closed"]:
            self._rest_on((match.screen,))
        else:
            self.go_home()

    def _go_home(self) -> None:
        self._clear_stage()
        start = modules.load("inquest.home.start")
        self._rest_on((start.home, self, start.game_in_progress()))

    def _switch_off(self) -> None:
        if self.match:
            self.match.commit()
        self._clear_stage()
        self.display.wipe_due = True
        self._rest_on((modules.load("inquest.notices").asleep, self))
