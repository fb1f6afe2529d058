"""A screen on the canvas: draws it whole, or only what has changed since.

The code that fits, paints and retouches is imported where it is needed, so that it can be shed.
"""

from __future__ import annotations

from inquest.render.canvas import PAPER
from inquest.render.choices import MARKER_ROOM
from inquest.render.font import Font
from inquest.render.plan import Plan
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.choices import Spot
    from inquest.ui.screen import Screen


class Page:
    def __init__(self, canvas: Canvas, screen: Screen, sheet: int = 0, cursor: int = 0) -> None:
        self._canvas, self.screen = canvas, screen
        plan = self._plan = _planned(canvas, screen, sheet, cursor)
        self.labels, self.sheet, self.sheets = plan.labels, plan.sheet, plan.sheets
        self.clues_at = len(self.labels) - 1 if plan.apart else None  # among the labels
        self.clues_sheet, self.clues_sheets = 0, 1
        self._drawn: Screen | None = None  # what the canvas holds, if it can be touched up
        self._marked: Spot | None = None

    def take(self, screen: Screen) -> bool:
        """Becomes the page of a screen that differs only in its header, clock or one short line."""
        if (
            screen is self.screen
            or self.screen is not self._drawn
            or screen.name != self.screen.name
        ):
            return False
        from inquest.render.retouch import adapt

        self._canvas.use_faces(self._plan.faces)
        if adapt(self._plan, screen) and (self._canvas.small.plain or not Font.met_rare):
            self.screen = screen
        return self.screen is screen

    def outgrown_by(self, cursor: int) -> bool:
        """Whether the cursor has moved to other details, which need a plan of their own."""
        return self._plan.stepping and cursor not in (self._plan.cursor, self.clues_at)

    def draw(self, cursor: int) -> None:
        canvas, plan = self._canvas, self._plan
        self._drawn = self._marked = None
        if cursor == self.clues_at:
            from inquest.render.comparison import clue_sheet

            clues = Page(canvas, clue_sheet(self.screen), self.clues_sheet)
            self.clues_sheets = clues.sheets
            clues.draw(0)
            return
        if self.outgrown_by(cursor):
            plan = self._plan = _planned(canvas, self.screen, self.sheet, cursor)
        canvas.use_faces(plan.faces)
        canvas.clear()
        if self.screen.paint:
            self.screen.paint(canvas)
            if Font.met_rare and not canvas.small.plain:
                plan.faces = _rare_faces(canvas)
                self.draw(cursor)
        else:
            from inquest.render.painting import paint

            paint(plan, cursor)
            if plan.spots:
                self._mark(cursor)
            self._drawn = self.screen
        canvas.finish()

    def update(self, cursor: int) -> None:
        """Brings the canvas up to date, with no more drawing than that takes."""
        plan, drawn, was = self._plan, self._drawn, self._marked
        if (
            not drawn
            or cursor == self.clues_at
            or self.outgrown_by(cursor)
            or (was and was[0] != plan.spots[cursor][0])
        ):
            self.draw(cursor)
            return
        if drawn is not self.screen:
            from inquest.render.retouch import touch_up

            touch_up(plan, drawn)
            self._drawn = self.screen
        if was and was is not plan.spots[cursor]:
            self._canvas.box(plan.margin + was[1], self._marker_y(was), MARKER_ROOM, 14, PAPER)
            self._mark(cursor)
        self._canvas.finish()

    move_marker = update

    def _mark(self, cursor: int) -> None:
        canvas, plan = self._canvas, self._plan
        spot = self._marked = plan.spots[cursor]
        canvas.icon(canvas.keys, plan.margin + spot[1], self._marker_y(spot), icons.MARKER)

    def _marker_y(self, spot: Spot) -> int:
        return spot[2] + (self._plan.face.height - 13) // 2


def _planned(canvas: Canvas, screen: Screen, sheet: int, cursor: int) -> Plan:
    """In the plain faces, unless they meet a rare character."""
    last = canvas.faces
    canvas.use_faces(canvas.plain_faces)
    plan = Plan(canvas, screen, sheet, cursor)
    if not Font.met_rare:
        _arrange(plan)
    if not Font.met_rare:
        return plan
    plan = None  # type: ignore[assignment]  # A short heap has no room for two.
    canvas.measured.clear()  # A hand that is not measured again would hide its rare characters.
    canvas.use_faces(last if last[0].plain else _rare_faces(canvas))
    plan = _arrange(Plan(canvas, screen, sheet, cursor))
    if plan.sheets > 1 and not canvas.roomy:
        # Without its two rules, the low panel has a sixth line of Chinese.
        plan = _arrange(Plan(canvas, screen, sheet, cursor, ruled=False))
    return plan


def _rare_faces(canvas: Canvas) -> list[Font]:
    from inquest.render.wide_font import faces_for

    return faces_for(canvas.plain_faces)


def _arrange(plan: Plan) -> Plan:
    if plan.has_cards:
        import inquest.render.hands  # noqa: F401 (first, since each nested import deepens the stack)
    if plan.screen.aside or plan.screen.details:
        from inquest.render.comparison import arrange
    else:
        from inquest.render.layout import arrange
    arrange(plan)
    plan.sheet %= plan.sheets
    return plan
