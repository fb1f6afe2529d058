"""The title bar, with a hand's legend and the tag. It is black over a secret, and as time ends."""

from __future__ import annotations

from inquest.render.canvas import INK, PAPER
from inquest.render.hourglass import clock_text
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.ui.screen import Screen

LAST_SECONDS = 10
_LOCK_ROOM = 14


class Header:
    def __init__(self, canvas: Canvas, screen: Screen, margin: int, ruled: bool = True) -> None:
        self.canvas, self.margin, self.ruled = canvas, margin, ruled
        clock = screen.clock
        self.tag_face, self.tag = canvas.small, screen.tag
        face = canvas.body_bold if canvas.roomy else canvas.small_bold
        self.urgent = bool(clock and (not clock[0] or (clock[0] <= LAST_SECONDS and not clock[2])))
        self.has_clock = self.urgent or not (canvas.roomy and screen.hourglass)
        self.locked = bool(screen.private_to)
        self.dark, self.sand = self.urgent or self.locked, False
        self.left = margin + _LOCK_ROOM * self.locked
        if clock and self.has_clock:
            self.tag_face, self.sand = face, not self.urgent
            self.tag = clock_text(clock[0]) if clock[0] else say("TIME IS UP")
            if clock[2] and clock[0]:
                self.tag = say("Paused {time}", time=self.tag)
        room = canvas.width - margin - self.left - (16 if self.sand else 6)
        self.legend = [row.body for row in screen.rows if row.kind == "legend"]
        self.face: Font = face
        self.lines = [screen.title]
        tag_width = self.tag_face.width(self.tag)
        if clock and clock[0] and self.has_clock and not clock[2]:
            tag_width = face.width("0:00" if clock[0] < 600 else "00:00")  # so a tick moves nothing
        self.spare = room - tag_width - face.width(screen.title)
        if canvas.roomy and canvas.title.can_draw(screen.title):
            spare = room - tag_width - canvas.title.width(screen.title)
            if spare >= (canvas.small_bold.width(self.legend[0]) + 16 if self.legend else 0):
                self.face, self.spare = canvas.title, spare
        if self.spare < 0:
            # Smaller type and the tag's first part, before the title takes a second line.
            self.face, first = canvas.small_bold, self.tag.split(",")[0].split("，")[0]
            if first != self.tag:
                self.tag, tag_width = first, self.tag_face.width(first)
            self.lines = self.face.wrap(screen.title, room - tag_width, screen.names)
        self.tag_x = canvas.width - margin - tag_width
        pad = 4 if canvas.roomy else 0
        self.baseline = pad + face.ascent
        self.height = 2 * pad + face.height + self.face.height * (len(self.lines) - 1) + ruled
        if ruled and face.is_wide and not canvas.roomy:
            self.height += 1  # Chinese fills its line to the last row, and would touch the rule.

    def draw(self) -> None:
        canvas, face = self.canvas, self.face
        canvas.erase(0, 0, canvas.width, self.height, INK if self.dark else PAPER)
        y = self.baseline - face.ascent
        for line in self.lines:
            canvas.text(face, self.left, y, line, self.dark)
            y += face.height
        self._draw_tag()
        if self.locked:
            canvas.sign(self.margin, self.baseline - 12, icons.LOCK, PAPER)
        if self.sand:
            canvas.sign(
                self.tag_x - 12, self.baseline - 11, icons.SAND, PAPER if self.dark else INK
            )
        if self.legend:
            self._draw_legend(*self.legend[0].split("\n"))
        rule = 2 if canvas.roomy else self.ruled
        canvas.box(0, self.height - rule, canvas.width, rule)

    def redraw_tag(self) -> None:
        canvas, face = self.canvas, self.tag_face
        y, width = self.baseline - face.ascent, canvas.width - self.margin - self.tag_x
        canvas.erase(self.tag_x, y, width, face.height, INK if self.dark else PAPER)
        self._draw_tag()

    def _draw_tag(self) -> None:
        y = self.baseline - self.tag_face.ascent
        self.canvas.text(self.tag_face, self.tag_x, y, self.tag, self.dark)

    def _draw_legend(self, first: str, second: str) -> None:
        canvas = self.canvas
        bold, regular = canvas.small_bold, canvas.small
        step = bold.width(first) + 8
        air = self.spare - step - regular.width(second)
        if air >= 12:
            x = self.tag_x - 12 * self.sand - self.spare + air // 2
            y = self.baseline - regular.ascent
            canvas.text(bold, x, y, first, self.dark)
            canvas.text(regular, x + step, y, second, self.dark)
