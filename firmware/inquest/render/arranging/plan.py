"""Where everything on a page goes: the layout fills it in, and painting.py draws it."""

from __future__ import annotations

from inquest.render import hourglass
from inquest.render.header import Header
from inquest.render.rows.clue_strip import head_with
from inquest.render.rows.typesetter import Typesetter
from inquest.ui.moments import in_plain_rows
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.arranging.choices import Spot
    from inquest.render.canvas import Canvas
    from inquest.render.rows.scales import Scale
    from inquest.render.shapes import Area, Line
    from inquest.ui.screen import Screen

CORNER_ICON = 16


class Plan:
    sizes: tuple[Scale, ...] = ()  # of type, the largest first
    sheets = 1
    headed = True  # by the title bar, and not by a face
    rings: Sequence[Area] = ()  # what the cursor rings, for the first choices, if they are cards
    preview: Area | None = None  # where the picture of the card under the cursor shows
    barred = False  # the choices run along the bottom
    named = 0  # how many of the first choices are named by their own rows
    stepping = False  # only the details of the choice under the cursor show
    apart = False  # the clues have a sheet of their own, which is the last label
    hourglass: tuple[int, int] | None = None  # where it is drawn
    header_moved = False  # by more than its clock, since the plan was drawn

    def __init__(
        self, canvas: Canvas, screen: Screen, sheet: int, cursor: int, ruled: bool = True
    ) -> None:
        self.canvas, self.screen, self.sheet, self.cursor = canvas, screen, sheet, cursor
        self.labels: list[str] = [choice[0] for choice in screen.choices]
        self.staged = [row for row in screen.rows if row.kind != "legend"]
        self.rows = in_plain_rows(self.staged)
        self.strip = screen.aside  # the clues, while they share the screen
        self.hands = len([row for row in self.rows if row.kind == "hand"])
        # Hands need every line, so there the large panel too gives its footer to the choices.
        roomy = canvas.roomy
        self.airy = roomy and not (screen.details or self.hands > 1)
        self.margin = 10 if self.airy else 6 + 2 * bool(screen.private_to) if roomy else 3
        self.header = Header(canvas, screen, self.margin, ruled)
        self.top = self.header.height + (6 if self.airy else 3 * roomy)
        self.hints = canvas.height - canvas.small.height - 3 * roomy  # the footer's words
        self.footer = self.hints - (3 if roomy else ruled)
        self.width = self.label_room = canvas.width - 2 * self.margin
        self.measure = self.width  # of the rows
        if screen.clock and roomy and screen.hourglass:
            self.hourglass = canvas.width - 10 - hourglass.WIDTH, self.header.height + 12
            self.measure -= hourglass.WIDTH + 8
        self.lines: list[Line] = []  # placed from `top`
        self.spots: list[Spot] = []  # placed from the top of the panel
        self.face = canvas.small_bold  # of the choices

    def galley(self, scale: Scale, room: int, wanted: int | None = None) -> Typesetter:
        """An empty one, but for the clues if they share the screen."""
        galley = Typesetter(self.canvas, scale, self.measure, room, wanted, self.screen.names)
        if self.strip:
            head_with(galley, self.strip)
        return galley

    def corner(self) -> tuple[str, int]:
        """The one hint that a bar must leave room for, and that room."""
        if not (self.apart or (self.screen.undoes and not self.airy)):
            return "", 0
        words = say("Hold: clues") if self.apart else say("Undo")
        return words, self.canvas.small_bold.width(words) + CORNER_ICON
