"""What surrounds a screen's rows: the title, the footer, the hourglass and a cover's pattern."""

from __future__ import annotations

from inquest.ui import icons
from inquest.ui.canvas import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.canvas import Canvas
    from inquest.ui.font import Font
    from inquest.ui.screen import Screen

HOURGLASS_WIDTH = 68
_BULB = 42  # rows in each half of the hourglass


def clock_text(seconds: int) -> str:
    return "%d:%02d" % divmod(seconds, 60)


class Header:
    """The title and its tag. When time is up, it is the banner."""

    def __init__(self, canvas: Canvas, screen: Screen, margin: int) -> None:
        self._canvas, self._margin, self._clock = canvas, margin, screen.clock
        self._tag_face, self._tag = canvas.small, screen.tag
        face = canvas.body_bold if canvas.roomy else canvas.small_bold
        self._banner = bool(screen.clock and not screen.clock[0])
        self._sand = False
        if self._banner:
            self._tag_face, self._tag = face, "TIME IS UP"
        elif screen.clock and not (canvas.roomy and screen.hourglass):
            self._tag_face, self._sand = face, True
            self._tag = ("Paused " if screen.clock[2] else "") + clock_text(screen.clock[0])
        room = canvas.width - 2 * margin - (16 if self._sand else 6)
        self._face: Font = face
        self._lines = [screen.title]
        tag_width = self._tag_face.width(self._tag)
        if face.width(screen.title) + tag_width > room:
            # Smaller type and the tag's first part, before the title takes a second line.
            self._face, self._tag = canvas.small_bold, self._tag.split(",")[0]
            tag_width = self._tag_face.width(self._tag)
            self._lines = self._face.wrap(screen.title, room - tag_width)
        self._tag_x = canvas.width - margin - tag_width
        self._pad = 4 if canvas.roomy else 0
        self._baseline = self._pad + face.ascent
        self.height = 2 * self._pad + face.height + self._face.height * (len(self._lines) - 1) + 1

    def draw(self) -> None:
        canvas, face = self._canvas, self._face
        if self._banner:
            canvas.box(0, 0, canvas.width, self.height)
        y = self._baseline - face.ascent
        for line in self._lines:
            canvas.text(face, self._margin, y, line, self._banner)
            y += face.height
        y = self._baseline - self._tag_face.ascent
        if self._tag:
            canvas.text(self._tag_face, self._tag_x, y, self._tag, self._banner)
        if self._sand:
            canvas.icon(canvas.keys, self._tag_x - 12, self._baseline - 12 + 1, icons.SAND)
        rule = 2 if canvas.roomy else 1
        canvas.box(0, self.height - rule, canvas.width, rule)


def draw_footer(canvas: Canvas, y: int, margin: int, hints: list[tuple[int, str]]) -> None:
    """What each button does now. The last hints give way on a narrow panel."""
    x = margin
    for icon, words in hints:
        start = x + canvas.keys.widths[icon] + 3
        end = start + canvas.small.width(words)
        if end <= canvas.width - margin:
            canvas.icon(canvas.keys, x, y, icon)
            canvas.text(canvas.small, start, y, words)
            x = end + (16 if canvas.roomy else 9)


def draw_hourglass(canvas: Canvas, x: int, y: int, clock: tuple[int, int, bool]) -> None:
    left, total, paused = clock
    middle, waist = x + HOURGLASS_WIDTH // 2, y + 4 + _BULB
    above = (left * (_BULB - 8) + total - 1) // total
    below = (_BULB - 8 - above) * 3 // 4
    for row in range(_BULB):  # counted from the waist
        rise = min(row, 28)
        half = 3 + rise * (56 - rise) // 36
        heap = min(half - 3, (row - _BULB + below + 6) * 3) if below else 0
        for line, sand in ((waist - 1 - row, half - 3 if row < above else 0), (waist + row, heap)):
            canvas.box(middle - half - 1, line, 2, 1)
            canvas.box(middle + half - 1, line, 2, 1)
            if sand > 0:
                canvas.box(middle - sand, line, 2 * sand, 1)
        if left and not paused and row % 4 < 2:
            canvas.box(middle - 1, waist + row, 2, 1)
    for line in (y, waist + _BULB):
        canvas.box(middle - 30, line, 60, 4)
    y = waist + _BULB + 8
    for face, words in ((canvas.large, clock_text(left)), (canvas.body, "Paused" * paused)):
        if words:
            canvas.text(face, middle - face.width(words) // 2, y, words)
        y += face.height


def draw_envelope(canvas: Canvas, top: int, bottom: int) -> None:
    """Dense ink where a secret was, or will be, so that no ghost of it can be read."""
    tile = canvas.art.height
    for y in range(top, bottom, tile):
        for x in range(0, canvas.width, tile):
            canvas.icon(canvas.art, x, y, icons.ENVELOPE)
    canvas.box(0, bottom, canvas.width, min(tile, canvas.height - bottom), PAPER)
    canvas.box(0, bottom, canvas.width, 1)
