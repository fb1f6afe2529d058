"""The loop: input, move, save, draw. A `step()` waits for nothing, and says how long to sleep."""

from __future__ import annotations

from inquest import bundle, notices, stages, words
from inquest.console import Console
from inquest.device import heap
from inquest.device.panel import PanelError
from inquest.opening import Opening
from inquest.render.canvas import Canvas
from inquest.render.display import Display
from inquest.store import chores, documents, packs, phones, saves
from inquest.store.settings import STANDARD_PACK
from inquest.table_view.screens import menu_choices
from inquest.table_view.service import TableViewService
from inquest.ui.actions import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Action, Choice


class App(Console):
    def __init__(self, slot: str, opening: Opening | None = None) -> None:
        # An update replaces main.py last, and that of 0.2.0 makes no opening.
        opening = opening or Opening(slot)
        self.slot, board = slot, opening.board
        canvas = Canvas(board.width, board.height, opening.fonts)
        canvas.frame[:] = opening.frame
        super().__init__(board, Display(board, canvas))
        self.fault: Exception | None = None  # the last unexpected exception, while its notice shows
        self.behind = False  # A failure may have lost a write that follows from the save.
        self.table_view: TableViewService | None = None  # while it is on
        saves.draft.allowed = not board.has_fat  # FAT loses an open file's room in a power cut.
        chores.later(self._get_ready)
        self.resume()

    @property
    def settled(self) -> bool:
        return self.display.settled and not (self.due or self.guarded or self.board.buttons.moving)

    def run(self) -> None:
        try:
            while True:
                self.turn()
        finally:
            saves.draft.let_go()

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
                self.recover(error)
            except Exception:
                # Not even the notice can be shown, but no secret may stay on the panel.
                self.display.canvas.clear()
                self.board.panel.full(self.display.canvas.frame)
                self.board.panel.finish()
                raise
            return 0

    def recover(self, error: Exception) -> None:
        """Lets go of the game as it is in memory, and tells the table."""
        self.behind = chores.drop() or isinstance(error, OSError) or self.behind
        if not self.fault:
            self.fault = None if notices.is_flash_full(error) else error
        elif words.catalogues:  # The notice itself has failed, perhaps for its language.
            words.speak_plain_english()
        else:
            raise error
        self.clear()
        self.display.wipe_due = True
        self.due = action(self.rest_on, notices.after_failure(self, error))

    def noise(self) -> bytes:
        return self.board.noise()

    def watch_buttons(self) -> None:
        self.board.buttons.poll()

    def on_phones(self) -> list[str]:
        return phones.names_in_game() if self.settings.get("table_view") else []

    def menu_choices(self) -> list[Choice]:
        return menu_choices(self) if self.table_view else []

    def begin(
        self, game: str, players: list[str], options: Json, roles: Json | None = None
    ) -> None:
        self._change_stage(action(stages.begin, self, game, players, options, roles))

    def resume(self, reviewing: bool = False) -> None:
        """With `reviewing`, it shows the result of a game that the table has left."""
        self._change_stage(action(stages.resume, self, reviewing))

    def go_home(self) -> None:
        self._change_stage(action(stages.home, self))

    def switch_off(self) -> None:
        self._change_stage(action(stages.sleep, self))

    def _change_stage(self, change: Action) -> None:
        """It waits for the next step, so that the press which asked for it can end first."""
        self.fault, self.due = None, change

    def _step(self) -> int:
        board, display = self.board, self.display
        while self.due:
            chores.finish()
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
            heap.after_refresh(display.wiping)
        chores.finish()
        # The notice of a failure leaves the table view alone, since that may be what failed.
        if self.settings.get("table_view") and not self.fault and self._serve_the_table():
            return 0
        return self.keep_time(board.now())

    def _get_ready(self) -> None:
        """Does under the opening wipe what the first presses would otherwise wait for."""
        bundle.release()
        documents.make_folder(documents.DATA)  # On a new board, this is the slowest of writes.
        _ = packs.opened(self.slot, STANDARD_PACK).content
        heap.after_refresh(True)

    def _serve_the_table(self) -> bool:
        self.table_view = self.table_view or TableViewService(self)
        return self.table_view.step()
