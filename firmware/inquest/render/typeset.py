"""Sets a screen's rows in lines, at one scale of type, on one sheet or several."""

from __future__ import annotations

from inquest.ui.screen import (
    ART,
    BIG,
    CARD,
    FACT,
    HAND,
    KIND,
    NOTE,
    PAIR,
    SPARE,
    STRONG,
    TEXT,
    is_poster,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.ui.screen import Row

    # A face, x, y, and a text, an icon, (a text in negative,) or a rule's (width, height).
    Line = tuple[Font, int, int, Any]
    Scale = tuple[Font, Font, Font, Font, int]  # text, bold, value, headline, gap between rows

GUTTER = 8
NARROWEST = 4  # pixels a letter, on average, in any real text
_OTHERS = CARD + 1  # among the counts of lines
UNFIT = 9999  # the height of a row that this scale does not suit


def scales(canvas: Canvas) -> tuple[Scale, ...]:
    """From the largest type to the smallest."""
    small, small_bold, large = canvas.small, canvas.small_bold, canvas.large
    body, bold = canvas.body, canvas.body_bold
    air = 4 if canvas.roomy else 1
    return (
        (body, bold, large, large, 2 * air),
        (body, bold, bold, large, air),
        (canvas.medium, canvas.medium_bold, bold, bold, air // 2),
        (small, small_bold, bold, bold, air // 4),
        (small, small_bold, small_bold, small_bold, air // 4),
    )


def shrunk(row: Row) -> Row:
    """A card as just its heading and marked space."""
    spaces, marked = row[2]
    start, end = space_span(spaces, marked) if marked else (0, 0)
    return row[0] - CARD + FACT, row[1], spaces[start:end]


def space_span(spaces: str, number: int) -> tuple[int, int]:
    """Where one of a card's spaces begins and ends."""
    start = 0
    for _ in range(number - 1):
        start = spaces.find("\t", start) + 1
    end = spaces.find("\t", start)
    return start, len(spaces) if end < 0 else end


class Galley:
    """Takes rows one after another, and keeps the lines that fall on the `wanted` sheet.

    With `wanted` None there may be only one sheet. Each sheet runs from `top` down to `room`.
    """

    left = 0  # kept clear for the marker
    top = 0
    rows: Sequence[Row] = ()
    keeping = True  # the row being set falls on the wanted sheet

    def __init__(
        self,
        canvas: Canvas,
        scale: Scale,
        width: int,
        room: int,
        wanted: int | None,
        names: Sequence[str] = (),
    ) -> None:
        self.canvas, self.scale, self.width, self.room = canvas, scale, width, room
        self.wanted, self.names = wanted, names
        self.lines: list[Line] = []
        self.block: list[Line] = []  # the lines of the row being set
        self.tops: list[int] = []  # where each row begins
        self.sheet = self.bottom = self.column = 0
        self._poster = False
        self.dense = scale[2] is canvas.small_bold  # the smallest type, where rows run on

    def add(self, rows: Sequence[Row]) -> bool:
        """False if they do not fit."""
        gap, block = self.scale[4], self.block
        self.rows, self._poster = rows, is_poster(rows)
        self.column = self._column(rows)
        y = self.top
        for row in rows:
            kind = row[0] & KIND
            if kind == NOTE and y > self.top and not self._poster:
                y -= gap // 2  # A note belongs to the row above it.
            self.keeping = self.sheet == (self.wanted or 0)
            bottom = self.set(row, y)
            if bottom <= self.room:
                if self.keeping:
                    self.lines += block
            elif self.wanted is None or bottom >= UNFIT:
                return False
            else:
                bottom = self._on_new_sheets(row, y > self.top)
            block.clear()
            self.tops.append(y)
            self.bottom = bottom
            y = bottom + gap + (gap // 2 if kind == STRONG else 0)
        return True

    def set(self, row: Row, y: int) -> int:
        """Puts a row in the block, and returns where it ends."""
        kind, lead, words = row
        kind &= KIND
        canvas, x = self.canvas, self.left
        regular, bold, value, headline, _ = self.scale
        face = (regular, bold, canvas.small, headline, regular, value, canvas.art)[kind]
        if kind == ART:
            x = (self.width - face.widths[words]) // 2 if self._poster else x
            self.block.append((face, x, y, words))
            return y + face.height
        if not lead:
            return self.flow(face, x, y, words, self._poster, True)
        lead_face = bold if kind == PAIR else regular
        start = max(self.column, x + lead_face.width(lead) + GUTTER)
        wraps = kind == PAIR and start == self.column
        if wraps or ("\n" not in words and start + face.width(words) <= self.width):
            self.block.append((lead_face, x, y + face.ascent - lead_face.ascent, lead))
            if wraps:
                return self.flow(face, start, y, words)
            self.block.append((face, start, y, words))
            return y + face.height
        if kind == FACT and face is not bold:
            return UNFIT  # A smaller value on its label's line reads better.
        return self.flow(face, x + 2 * GUTTER, self.flow(lead_face, x, y, lead), words)

    def flow(
        self, face: Font, x: int, y: int, words: str, centred: bool = False, alone: bool = False
    ) -> int:
        """Only the smallest type may break an item, a name or a word.

        A line that stands `alone` is no higher than its own characters need.
        """
        whole = face is not self.canvas.small and face is not self.canvas.small_bold
        lines = face.wrap(words, self.width - x, self.names, whole)
        for line in lines:
            if centred:
                x = (self.width - face.width(line)) // 2
            used = face.suited_to(line) if face.plain and alone else face
            self.block.append((used, x, y, line))
            y += used.height
        return y if lines else UNFIT

    def _on_new_sheets(self, row: Row, turn: bool) -> int:
        """Sets the row again from the top of a sheet, running over as many as it needs."""
        self.sheet += turn
        self.keeping, rise = self.sheet == self.wanted, 0
        self.block.clear()
        bottom = self.set(row, self.top)
        if bottom > self.room and not self.block:
            self.keeping = True
            self.set(row, self.top)
        for face, x, y, what in self.block:
            if y - rise + face.height > self.room:
                self.sheet, rise = self.sheet + 1, y - self.top
            if self.sheet == self.wanted:
                self.lines.append((face, x, y - rise, what))
        return bottom - rise

    def _column(self, rows: Sequence[Row]) -> int:
        """Where values line up: past the widest lead that leaves them a fair share of the line."""
        regular, bold, column = self.scale[0], self.scale[1], 2 * GUTTER
        for kind, lead, _ in rows:
            kind &= KIND
            if lead and kind != HAND:
                end = (bold if kind == PAIR else regular).width(lead) + GUTTER
                if column < end <= self.width * (38 if kind == PAIR else 60) // 100:
                    column = end
        return self.left + column


def typeset(
    canvas: Canvas, rows: Sequence[Row], scale: Scale, width: int, room: int, wanted: int | None
) -> tuple[list[Line], int, int] | None:
    """The lines of the `wanted` sheet, the height used on the last, and the number of sheets."""
    galley = Galley(canvas, scale, width, room, wanted)
    return (galley.lines, galley.bottom, galley.sheet + 1) if galley.add(rows) else None


def fewest_lines(rows: Sequence[Row], width: int) -> list[int]:
    """How many lines each kind of row takes at the very least, and last, how many gaps."""
    counts = [0] * (_OTHERS + 2)
    for kind, _, words in rows:
        if kind & (KIND | SPARE) == CARD | SPARE and words[1]:  # a fact, and a note of the others
            kind, words = FACT, ""
            counts[_OTHERS] += 1
        kind &= KIND
        counts[kind] += 1
        counts[-1] += kind != NOTE
        if kind == HAND:
            counts[kind] += 1
        elif kind < ART and len(words) > 32:
            counts[kind] += max(words.count("\n"), len(words) * NARROWEST // width)
    return counts


def might_fit(canvas: Canvas, counts: list[int], scale: Scale, room: int) -> bool:
    """A quick no, from counting lines, that spares measuring a page of letters."""
    if canvas.small.plain:  # Its lines with no rare character are lower than it is.
        room = room * canvas.small.height // canvas.small.plain.height
    return (
        (counts[TEXT] + counts[PAIR] + counts[HAND] + counts[CARD]) * scale[0].height
        + counts[STRONG] * scale[1].height
        + counts[FACT] * scale[2].height
        + counts[BIG] * scale[3].height
        + (counts[NOTE] + counts[_OTHERS]) * canvas.small.height
        + counts[ART] * canvas.art.height
        + (counts[-1] - 1) * scale[4]
        + counts[NOTE] * (scale[4] // 2)
    ) <= room
