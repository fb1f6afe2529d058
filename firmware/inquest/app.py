"""The loop: input, move, save, draw. One `step()` never blocks, and says how long it may sleep."""

from __future__ import annotations

import json

from inquest import modules
from inquest.device.board import Board
from inquest.device.panel import PanelError
from inquest.games import GAMES_BY_NAME
from inquest.store import documents, records, settings
from inquest.table.dice import Dice
from inquest.table.handover import Handover
from inquest.table.match import new_save
from inquest.table.rulebook import RuleError
from inquest.ui.canvas import Canvas
from inquest.ui.display import Display
from inquest.ui.prompts import Place, Prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.table.match import Match
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Screen

IDLE_MS = 600_000
LOW_BATTERY = 15  # percent


class App:
    def __init__(self, slot: str) -> None:
        self.slot = slot
        with open(slot + "/board.json") as file:
            profile = json.load(file)
        try:
            self.board = Board(profile)
        except PanelError as error:
            print("Inquest:", error)
            raise
        canvas = Canvas(self.board.width, self.board.height, slot + "/inquest/ui/fonts")
        self.display = Display(self.board, canvas)
        self.settings: Json = {}
        self.match: Match | None = None
        self.fault: Exception | None = None  # the last unexpected exception, while its notice shows
        self._handover: Handover | None = None
        self._prompts = Prompts(())
        self._cursors: Dice | None = None
        self._scene: Call | None = (self._resume,)  # a change of scene that is due
        self._touched_ms = 0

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
            if self.fault:
                raise  # Not even the notice can be shown.
            self._clear_stage()
            self.display.wipe_due = True
            notices = modules.load("inquest.notices")
            self.fault = None if notices.is_flash_full(error) else error
            self._scene = (self._rest_on, notices.after_failure(self, error))
            return 0

    # Changes of scene wait until the press that asked for them has let go of the old scene's code.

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

    def stay(self) -> None:
        """The action that does nothing."""

    def _step(self) -> int:
        board, display = self.board, self.display
        board.poll()
        now = board.now()
        if not self._scene:
            if display.catch_up(now) and display.page.screen.signal:
                board.signal(display.page.screen.signal, self.settings["sound"])
            self._keep_time(now)
        while not self._scene and (event := board.buttons.take()):
            self._touched_ms = now
            self._press(*event)
        while self._scene:
            scene, self._scene = self._scene, None
            scene[0](*scene[1:])
        glass = self.match and self.match.glass
        display.flush(not (glass and glass.live) or display.page.screen.pauses)
        return self._keep_time(board.now())

    def _press(self, button: str, held: bool, began_ms: int) -> None:
        display = self.display
        page, place, screen = display.page, display.place, display.page.screen
        if display.wiping or began_ms < display.wiped_ms:
            return
        if button in ("up", "down"):
            display.move(1 if button == "down" else -1)
        elif button == "back":
            self._back(screen, held)
        elif display.ready_ms is None or not page.labels:
            return  # Nobody has seen what this would choose.
        elif screen.cover and not (held and began_ms >= display.ready_ms):
            return
        elif page.sheets > 1 and place.cursor == 0:
            place.sheet = (page.sheet + 1) % page.sheets
            place.cursor = int(place.sheet == page.sheets - 1 and bool(screen.choices))
            self._show()
        else:
            self._follow(screen.choices[place.cursor - (page.sheets > 1)][1:])

    def _back(self, screen: Screen, held: bool) -> None:
        prompts = self._prompts
        if held and self.match:
            menu = modules.load("inquest.table.menu").game_menu
            while prompts.is_open(menu):
                prompts.close()
            prompts.open((menu, self.match))
        elif self.display.page.sheet:
            self.display.place.sheet, self.display.place.cursor = self.display.page.sheet - 1, 0
        elif screen.back:
            prompts.follow(screen.back)
        elif prompts.depth:
            prompts.close()
            while screen.cover and prompts.depth and prompts.top.screen().private_to:
                prompts.close()
        elif screen.private_to and self._handover:
            self._handover.close()
        else:
            return
        self._show()

    def _follow(self, call: Call) -> None:
        self._prompts.follow(call)
        self.board.poll()  # Saving is slow enough to miss a tap.
        self._show()

    def _keep_time(self, now: int) -> int:
        """Does what is due, and returns the wait until the next thing is."""
        display, match = self.display, self.match
        screen = display.page.screen
        waits = []
        if match and match.glass:
            glass, before = match.glass, match.glass.reading
            wait = glass.run(now, screen.pauses or display.wiping or display.flashing)
            if glass.reading != before:
                self._touched_ms = now  # A running glass keeps the device awake.
                if not glass.left_ms:
                    match.commit()
                    self.board.signal("time_up", self.settings["sound"])
                self._show()
                return 0
            waits += [wait] if wait else []
        if display.ready_ms is not None and not self._scene:
            quiet = now - max(self._touched_ms, display.ready_ms)
            if screen.after:
                waits.append(display.ready_ms + screen.after[0] - now)
                if waits[-1] <= 0:
                    self._follow(screen.after[1])
            elif screen.private_to and self._handover:
                waits.append(screen.patience_ms - quiet)
                if waits[-1] <= 0:
                    self._handover.close()
                    self._show()
            else:
                waits.append(IDLE_MS - quiet)
                if waits[-1] <= 0:
                    self.switch_off()
        return max(0, min(waits + [IDLE_MS]))

    def _show(self) -> None:
        """Makes the screen again from the state, and hands it to the display."""
        if self._scene:
            return
        prompts, match = self._prompts, self.match
        screen = prompts.top.screen()
        if documents.set_aside:
            prompts.open(modules.load("inquest.notices").about_set_aside())
            screen = prompts.top.screen()
        place = prompts.top
        if match and self._handover:
            guarded = self._handover.guard(screen)
            if guarded is not screen:
                screen, place = guarded, Place()
            screen.phase = screen.phase or match.phase
            screen.tag = screen.tag or match.tag
            if match.glass and not screen.pauses:
                screen.clock = match.glass.reading
        hints = ["Back"] if screen.back or prompts.depth else []
        hints += ["hold for menu" if hints else "Hold for menu"] if match else []
        screen.back_hint = screen.back_hint or ", ".join(hints)
        charge = None if screen.private_to else self.board.battery()
        if charge is not None and charge <= LOW_BATTERY:
            screen.tag = "Battery low"
        key = f"{screen.name} {screen.title}"
        if key != place.key:
            place.key, place.cursor, place.sheet = key, screen.start, 0
            if screen.scatter:
                self._cursors = self._cursors or Dice(self.board.noise())
                place.cursor = self._cursors.below(screen.scatter)
        self.display.present(screen, place)

    def _rest_on(self, call: Call) -> None:
        self._prompts = Prompts(call)
        self._show()

    def _clear_stage(self) -> None:
        self.match = self._handover = None
        self._prompts = Prompts(())
        self.display.forget()
        modules.unload("inquest.home")
        modules.unload("inquest.games.")

    def _seat(self, save: Json) -> Match:
        folder = GAMES_BY_NAME[save["game"]][2]
        play: Any = modules.load(f"inquest.games.{folder}.play").Play
        match: Match = play(self, save)
        self.match, self._handover = match, Handover(match)
        return match

    def _begin(self, game: str, players: list[str], options: Json, roles: Json | None) -> None:
        self._clear_stage()
        self.settings = self.settings or settings.load()
        match = self._seat(new_save(game, players, options, self.settings))
        match.deal(None, roles)
        records.forget_rounds()
        self._rest_on((match.screen,))

    def _resume(self) -> None:
        self._clear_stage()
        self.settings = settings.load()
        save = documents.load("game")
        try:
            match = self._seat(save) if save else None
        except (RuleError, LookupError, TypeError):
            documents.reject("game", "damaged")
            match = None
        if match:
            match.keep_results()  # in case the power went between the save and the record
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
