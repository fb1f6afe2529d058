"""Keeps the glass up with the latest screen, and knows what the table has seen.

A refresh is slow, so none is queued: presses change the page at once, and whatever is current is
drawn when the panel is next free.
"""

from __future__ import annotations

from inquest.render.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.board import Board
    from inquest.render.canvas import Canvas
    from inquest.ui.actions import Choice
    from inquest.ui.prompts import Place
    from inquest.ui.screen import Screen

# Partial refreshes after which ghosts are cleaned away: at a change of screen, and in any case.
CLEAN_AT_A_BREAK = 20
CLEAN_ANYWAY = 60


class Display:
    page: Page
    place: Place
    _running: bool  # the hourglass, on the last screen

    def __init__(self, board: Board, canvas: Canvas) -> None:
        self.board, self.canvas = board, canvas
        canvas.meanwhile = board.buttons.poll
        self.forget()
        self.ready_ms: int | None = None  # since when the present choices have been on the glass
        self.wiped_ms = 0  # when the last wipe ended
        self.wipe_due = False
        self.flashing = self._wiping = True  # A full refresh is under way: the opening's.
        self._secret_of: str | None = None
        self._offer: tuple[str, list[str]] | None = None
        self._stale = self._moved = self._break = self._time_up = False
        self._partials = 0

    @property
    def settled(self) -> bool:
        return self.ready_ms is not None and not (
            self._stale or self._moved or self.board.panel.busy
        )

    @property
    def wiping(self) -> bool:
        return self.wipe_due or self._wiping

    def present(self, screen: Screen, place: Place) -> None:
        running = bool(screen.clock and screen.clock[0])
        self._time_up = self._time_up or bool(self._running and screen.clock and not running)
        self._running = running
        self.canvas.meanwhile()
        if not (self.page and place.sheet == self.page.sheet and self.page.take(screen)):
            self.page = Page(self.canvas, screen, place.sheet, place.cursor)
        self.place = place
        place.cursor = min(place.cursor, max(0, len(self.page.labels) - 1))
        if self._secret_of not in (None, screen.private_to):
            self.wipe_due = True
        offer = (place.key, self.page.labels)
        if offer != self._offer:
            self._break = not self._offer or self._offer[0] != place.key
            self._offer, self.ready_ms = offer, None
        self._stale = True

    def forget(self) -> None:
        """Lets go of the page. A new one must follow."""
        self.page = self.place = None  # type: ignore[assignment]
        self._offer = self.ready_ms = None
        self._running = False
        self.canvas.card_pictures.look_again()

    def move(self, step: int, held: bool = False) -> None:
        """Where the clues have a sheet of their own, holding Up goes there from any choice."""
        page, cursor = self.page, self.place.cursor
        count = len(page.labels)
        if count < 2:
            return
        if held and step < 0 and page.clues_at:
            if cursor != page.clues_at:
                self._go_to(page.clues_at)
                self.place.left_at = (cursor + 1) % page.clues_at  # The hold began with a step up.
        else:
            self._go_to((cursor + step) % count)

    def point_at(self, index: int) -> bool:
        """Puts the cursor on one of the page's labels, as a finger would. False if it has none."""
        if not 0 <= index < len(self.page.labels):
            return False
        self._go_to(index)
        return True

    def choose(self) -> Choice | None:
        """The screen's choice under the cursor. One that the page added is carried out here."""
        cursor, choices, paged = self.place.cursor, self.page.screen.choices, self.page.sheets > 1
        at = cursor - paged
        if cursor == self.page.clues_at:
            self._turn_clues()
        elif 0 <= at < len(choices):
            return choices[at]
        elif paged:
            self._turn(1 if at < 0 else -1)
        return None

    def turn_back(self) -> bool:
        """Leaves the sheet of clues, or goes back a sheet if there is one before this."""
        if self.place.cursor == self.page.clues_at:
            self._leave_clues()
        elif self.page.sheet:
            self.place.cursor = 0
            self._turn(-1)
        else:
            return False
        return True

    def _turn(self, step: int) -> None:
        place, screen, sheets = self.place, self.page.screen, self.page.sheets
        place.sheet = (self.page.sheet + step) % sheets
        if step > 0 and screen.choices and place.sheet == sheets - 1:
            place.cursor = 1
        self.present(screen, place)

    def _turn_clues(self) -> None:
        if self.page.clues_sheet + 1 < self.page.clues_sheets:
            self.page.clues_sheet += 1
            self._moved = True
        else:
            self._leave_clues()

    def _leave_clues(self) -> None:
        # The clues are the last label, and the list may have shrunk meanwhile.
        self._go_to(min(self.place.left_at, self.place.cursor - 1))

    def _go_to(self, cursor: int) -> None:
        page, place = self.page, self.place
        if place.cursor != page.clues_at:
            place.left_at, page.clues_sheet = place.cursor, 0
        place.cursor, self._moved = cursor, True

    def catch_up(self, now: int) -> bool:
        """Notes the end of a refresh. True when that has put new choices on the glass."""
        if self.board.panel.busy:
            return False
        if self._wiping:
            self.wiped_ms = now
        self.flashing = self._wiping = False
        if self.ready_ms is None and not self._stale:
            self.ready_ms = now
            return True
        return False

    def flush(self, may_flash: bool) -> bool:
        """Starts a refresh if one is due and the panel is free, and says whether it did."""
        board, frame = self.board, self.canvas.frame
        if board.panel.busy:
            return False
        if not (self._stale or self._moved):
            if not board.buttons.choosing:
                board.panel.forget()
            elif not board.panel.remembers:  # Nobody waits for this while a finger is down.
                board.panel.remember(frame)
            return False
        screen = self.page.screen
        ghosts = self._partials >= (CLEAN_AT_A_BREAK if self._break else CLEAN_ANYWAY)
        # The whole table sees a flash, so none may tell what happens behind a cover.
        full = self.wipe_due or ((ghosts or self._time_up) and may_flash and not screen.private_to)
        if not (full or board.panel.remembers):
            board.panel.remember(frame)
        board.poll()
        if self.wipe_due:
            self.page.draw(self.place.cursor)
        else:
            self.page.update(self.place.cursor)
        board.poll()
        self._secret_of = screen.private_to
        if full:
            board.panel.full(frame)
        else:
            board.panel.partial(frame)
        self._partials = 0 if full else self._partials + 1
        self.flashing, self._wiping = full, self.wipe_due
        self.wipe_due = self._stale = self._moved = self._break = self._time_up = False
        return True
