"""A screen on the canvas: draws it whole, or only what has changed since."""

from __future__ import annotations

from inquest.render import retouch
from inquest.render.arranging import card_choices, comparison, keypad, layout, staging
from inquest.render.arranging.plan import Plan
from inquest.render.cursor import draw_cursor
from inquest.render.painting import paint
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.ui.screen import Screen


class Page:
    def __init__(self, canvas: Canvas, screen: Screen, sheet: int = 0, cursor: int = 0) -> None:
        self._canvas, self.screen = canvas, screen
        self._faces = canvas.faces_for(_texts(screen))
        plan = self._plan = self._planned(sheet, cursor)
        self.labels, self.sheet, self.sheets = plan.labels, plan.sheet, plan.sheets
        self.clues_at = len(self.labels) - 1 if plan.apart else None  # among the labels
        self.clues_sheet, self.clues_sheets = 0, 1
        self._drawn: Screen | None = None  # what the canvas holds, if it can be touched up
        self._marked: int | None = None  # the choice that the canvas shows the cursor on

    def take(self, screen: Screen) -> bool:
        """Becomes the page of a screen that differs only in its title bar or its clock."""
        old, canvas = self.screen, self._canvas
        if screen is old or old is not self._drawn or screen.name != old.name:
            return False
        canvas.use_faces(self._faces)
        if canvas.faces_for(_texts(screen)) is self._faces and retouch.adapt(self._plan, screen):
            self.screen = screen
        return self.screen is screen

    def draw(self, cursor: int) -> None:
        canvas = self._canvas
        self._drawn = self._marked = None
        if cursor == self.clues_at:
            clues = Page(canvas, comparison.clue_sheet(self.screen), self.clues_sheet)
            self.clues_sheets = clues.sheets
            clues.draw(0)
            return
        if self._shows_other_details(cursor):
            self._plan = self._planned(self.sheet, cursor)
        canvas.use_faces(self._faces)
        canvas.clear()
        if self.screen.paint:
            self.screen.paint(canvas)
            return
        paint(self._plan, cursor)
        if self._plan.spots:
            self._mark(cursor)
        self._drawn = self.screen

    def update(self, cursor: int) -> None:
        """Brings the canvas up to date, with no more drawing than that takes."""
        plan, drawn, was = self._plan, self._drawn, self._marked
        if (
            not drawn
            or cursor == self.clues_at
            or self._shows_other_details(cursor)
            or (was is not None and plan.spots[was][0] != plan.spots[cursor][0])
        ):
            self.draw(cursor)
            return
        if drawn is not self.screen:
            retouch.touch_up(plan, drawn)
            self._drawn = self.screen
        if was is not None and was != cursor:
            draw_cursor(plan, was, False)
            self._mark(cursor)

    def _planned(self, sheet: int, cursor: int) -> Plan:
        canvas, screen = self._canvas, self.screen
        canvas.use_faces(self._faces)
        arrange = comparison.arrange if screen.aside or screen.details else layout.arrange
        if screen.pad:
            arrange = keypad.arrange
        plan = Plan(canvas, screen, sheet, cursor)
        if staging.arrange(plan):
            return plan
        arrange(plan)
        if (plan.sheets > 1 or screen.pad) and canvas.small.is_wide and not canvas.roomy:
            # Without its two rules, the low panel has a sixth line of Chinese.
            plan = Plan(canvas, screen, sheet, cursor, ruled=False)
            arrange(plan)
        plan.sheet %= plan.sheets
        card_choices.add_preview(plan)
        return plan

    def _shows_other_details(self, cursor: int) -> bool:
        return self._plan.stepping and cursor != self._plan.cursor

    def _mark(self, cursor: int) -> None:
        draw_cursor(self._plan, cursor, True)
        self._marked = cursor


def _texts(screen: Screen) -> list[str]:
    """All that the page may have to draw. One of the footer's words speaks for the language."""
    texts = [screen.title, screen.tag, screen.back_hint, say("Move")]
    texts += [chosen[0] for chosen in screen.choices]
    for rows in [screen.rows, screen.aside] + list(screen.details):
        for row in rows:
            body = row.body[0] if row.kind == "card" else row.body
            texts += (row.lead, body if isinstance(body, str) else "")
    return texts
