"""Measures what heads a page. Drawing it is chrome.py's work, which fitting has no need of."""

from __future__ import annotations

from inquest.ui.screen import KIND, LEGEND
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.ui.screen import Screen

HOURGLASS_WIDTH = 68
LAST_SECONDS = 10


def clock_text(seconds: int) -> str:
    return "%d:%02d" % divmod(seconds, 60)


class HeaderPlan:
    """The title, a hand's legend and the tag. As time runs out, it is the banner."""

    def __init__(self, canvas: Canvas, screen: Screen, margin: int, ruled: bool = True) -> None:
        self.canvas, self.margin, self.ruled = canvas, margin, ruled
        clock = screen.clock
        self.tag_face, self.tag = canvas.small, screen.tag
        face = canvas.body_bold if canvas.roomy else canvas.small_bold
        self.urgent = bool(clock and (not clock[0] or (clock[0] <= LAST_SECONDS and not clock[2])))
        self.has_clock = self.urgent or not (canvas.roomy and screen.hourglass)
        self.sand = False
        if clock and self.has_clock:
            self.tag_face, self.sand = face, not self.urgent
            self.tag = clock_text(clock[0]) if clock[0] else say("TIME IS UP")
            if clock[2] and clock[0]:
                self.tag = say("Paused {time}", time=self.tag)
        room = canvas.width - 2 * margin - (16 if self.sand else 6)
        self.face: Font = face
        self.lines = [screen.title]
        tag_width = self.tag_face.width(self.tag)
        if clock and clock[0] and self.has_clock and not clock[2]:
            tag_width = face.width("0:00" if clock[0] < 600 else "00:00")  # so a tick moves nothing
        self.spare = room - tag_width - face.width(screen.title)
        if self.spare < 0:
            # Smaller type and the tag's first part, before the title takes a second line.
            self.face, first = canvas.small_bold, self.tag.split(",")[0].split("，")[0]
            if first != self.tag:
                self.tag, tag_width = first, self.tag_face.width(first)
            self.lines = self.face.wrap(screen.title, room - tag_width, screen.names)
        self.tag_x = canvas.width - margin - tag_width
        self.legend = [row[2] for row in screen.rows if row[0] & KIND == LEGEND]
        pad = 4 if canvas.roomy else 0
        self.baseline = pad + face.ascent
        self.height = 2 * pad + face.height + self.face.height * (len(self.lines) - 1) + ruled
        if ruled and face.plain and not canvas.roomy:
            self.height += 1  # Chinese fills its line to the last row, and would touch the rule.
