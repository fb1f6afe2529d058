"""Turns presses and the passing of time into screens, for whatever the app has put on stage."""

from __future__ import annotations

from inquest.match.dice import Dice
from inquest.notices import about_set_aside
from inquest.store import set_aside
from inquest.ui.actions import action, action_of
from inquest.ui.prompts import Place, Prompts
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.board import Board
    from inquest.match.match import Match
    from inquest.match.rulebook import Json
    from inquest.match.sitting import Sitting
    from inquest.protocols import Cause
    from inquest.render.display import Display
    from inquest.ui.actions import Action, Choice, Prompt
    from inquest.ui.screen import Screen

IDLE_MS = 600_000
DOUBLE_TAP_MS = 400  # An OK this soon after the last is a slip, however fast the panel.
LOW_BATTERY = 15  # percent


class Console:
    def __init__(self, board: Board, display: Display) -> None:
        self.board, self.display = board, display
        self.settings: Json = {}
        self.sitting: Sitting | None = None  # while a game is on
        self.due: Action | None = None  # for the next step; nothing is shown until it is done
        self.idle_ms = IDLE_MS
        self._prompts = Prompts(())
        self._cursors: Dice | None = None
        self._touched_ms = 0
        self._move_began_ms = -1
        self.guarded = False  # an OK now would be a double tap
        self._guarded_ms = 0  # until when

    @property
    def match(self) -> Match | None:
        return self.sitting.match if self.sitting else None

    @property
    def hourglass_held(self) -> bool:
        """By the screen, by a refresh that hides it, or by someone choosing on a phone."""
        display, match = self.display, self.match
        hidden = display.wiping or display.flashing
        return display.page.screen.pauses or hidden or bool(match and match.on_hold)

    def switch_off(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        """Lets go of the game and of every screen."""
        self.sitting, self._prompts = None, Prompts(())
        self.display.forget()

    def rest_on(self, resting: Prompt, *over: Prompt) -> None:
        self._prompts = Prompts(resting)
        for each in over:
            self._prompts.open(each)
        self.show()

    def sit_at(self, sitting: Sitting) -> None:
        self.sitting, self._prompts = sitting, sitting.prompts
        self.show()

    def interrupt(self, name: str, question: Prompt) -> None:
        """Opens the screen of this name over whatever shows, unless it is open already."""
        if not self._prompts.is_open(name):
            self._prompts.open(question)
            self.show()

    def cover(self, cause: Cause = "away") -> None:
        """Puts an open secret back under its cover."""
        if self.sitting:
            self.sitting.handover.close(cause)
            self.show()

    def stay_awake(self) -> None:
        """Someone is there: a secret's time-out and the wait for sleep begin again."""
        self._touched_ms = self.board.now()

    @property
    def can_go_back(self) -> bool:
        screen = self.display.page.screen
        return self._goes_back(screen) or bool(screen.back is None and screen.private_to)

    def press(self, button: str, held: bool, began_ms: int) -> bool:
        """False if it came too early to count."""
        display = self.display
        self.stay_awake()
        if button == "ok" and not self._may_choose(began_ms, held):
            return False
        if display.wiping or began_ms < display.wiped_ms:
            return False
        if button in ("up", "down"):
            repeat, self._move_began_ms = began_ms == self._move_began_ms, began_ms
            display.move(1 if button == "down" else -1, held or repeat)
        elif button == "back":
            self._back(held)
        elif (held or not display.page.screen.cover) and (chosen := display.choose()):
            self._follow(action_of(chosen))
        return True

    def touch(self, index: int) -> bool:
        """A finger on one of the page's labels. Like a tap on OK, it opens no cover."""
        display = self.display
        if not self._may_choose(self.board.now()):
            return False
        if not display.page.screen.cover and display.point_at(index):
            self._follow_soon(display.choose())
        return True

    def pick(self, index: int) -> bool:
        """The same for one of the screen's own choices, where a front end has no pages."""
        if not self._may_choose(self.board.now()):
            return False
        screen = self.display.page.screen
        if not screen.cover and 0 <= index < len(screen.choices):
            self._follow_soon(screen.choices[index])
        return True

    def keep_time(self, now: int) -> int:
        """Does what is due, and returns the wait until the next thing is."""
        self.guarded = now < self._guarded_ms
        wait = min(self._run_hourglass(now), self._guarded_ms - now if self.guarded else IDLE_MS)
        if not wait:
            self.show()
        elif self.display.ready_ms is not None and not self.due:
            at_ms, then = self._when_left_alone(self.display.ready_ms)
            wait = max(0, min(wait, at_ms - now))
            if not wait:
                self._follow(then)
        return wait

    def show(self) -> None:
        """Makes the screen again from the state, and hands it to the display."""
        if self.due:
            return
        prompts = self._prompts
        screen = self._screen()
        if set_aside:
            prompts.open(about_set_aside())
            screen = self._screen()
        screen.back_hint = screen.back_hint or self._back_hint(screen)
        tag_matters = screen.private_to or screen.cover or screen.phase == "asleep"
        charge = None if tag_matters else self.board.battery()
        if charge is not None and charge <= LOW_BATTERY:
            screen.tag = say("Battery low")
        place = Place() if screen.cover else prompts.top  # A secret keeps its cursor.
        key = f"{screen.name} {screen.title}"
        if key != place.key:
            place.key, place.cursor, place.sheet = key, screen.start, 0
            if screen.scatter:
                place.cursor = self._random_row(screen.scatter)
        self.display.canvas.card_pictures.shown = self.settings.get("pictures", False)
        self.display.present(screen, place)

    def _run_hourglass(self, now: int) -> int:
        """The wait until its reading changes, which is 0 if it just has."""
        match = self.match
        if not (match and match.hourglass):
            return IDLE_MS
        hourglass, before = match.hourglass, match.hourglass.reading
        wait = hourglass.run(now, self.hourglass_held)
        if hourglass.reading == before:
            return wait or IDLE_MS
        self._touched_ms = now  # A running hourglass keeps the device awake.
        if not hourglass.left_ms:
            match.commit()
            self._prompts.rest.cursor = 0  # on what comes next
            self.board.signal("time_up", self.settings["sound"])
        return 0

    def _when_left_alone(self, ready_ms: int) -> tuple[int, Action]:
        """What happens if nobody presses anything, and when."""
        screen, quiet_since = self.display.page.screen, max(self._touched_ms, ready_ms)
        if screen.after:
            return ready_ms + screen.after[0], screen.after[1]
        if screen.private_to and self.sitting:
            return quiet_since + screen.timeout_ms, action(self.sitting.handover.close, "timeout")
        return quiet_since + self.idle_ms, action(self.switch_off)

    def _screen(self) -> Screen:
        if not self.sitting:
            return self._prompts.top.screen()
        if self.sitting.match.hourglass:
            self.sitting.match.changed()  # It has run on.
        return self.sitting.screen()

    def _random_row(self, rows: int) -> int:
        if not self._cursors:
            self._cursors = Dice(self.board.noise())
        return self._cursors.below(rows)

    def _may_choose(self, began_ms: int, held: bool = False) -> bool:
        """Only what was on the glass when the press began can be chosen, and by no double tap."""
        self.stay_awake()
        ready_ms, double_tap = self.display.ready_ms, began_ms < self._guarded_ms
        self._guarded_ms = (self._touched_ms if held else began_ms) + DOUBLE_TAP_MS
        unseen = self.due or self.display.wiping or ready_ms is None or began_ms < ready_ms
        return not (unseen or double_tap)

    def _goes_back(self, screen: Screen) -> bool:
        return bool(self._prompts.depth if screen.back is None else screen.back)

    def _back_hint(self, screen: Screen) -> str:
        if self._goes_back(screen):
            return say("Back, hold for menu") if self.match else say("Back")
        return say("Hold for menu") if self.match else ""

    def _back(self, held: bool) -> None:
        prompts, sitting = self._prompts, self.sitting
        back, covered = self.display.page.screen.back, self.display.page.screen.cover
        if held and sitting:
            sitting.open_menu()
        elif self.display.turn_back() or back == ():
            return
        elif back:
            prompts.follow(back)
        elif prompts.depth:
            prompts.close()
            while covered and prompts.depth and self._screen().cover:
                prompts.close()
        elif sitting and sitting.handover.open:
            sitting.handover.close("back")
        else:
            return
        self.show()

    def _follow_soon(self, chosen: Choice | None) -> None:
        """In the next step, where a failure is caught like that of any press."""
        if chosen:
            self.due = action(self._follow, action_of(chosen))

    def _follow(self, chosen: Action) -> None:
        if self.sitting:
            self.sitting.follow(chosen)
        else:
            self._prompts.follow(chosen)
        self.board.poll()  # Saving is slow enough to miss a tap.
        self.show()
