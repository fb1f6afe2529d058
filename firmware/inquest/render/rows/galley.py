"""The lines of a page as they are being set at one scale of type, and the ways to add words."""

from __future__ import annotations

from inquest.render.rows.fitting import evened
from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.shapes import MARKER_WIDTH, Figure
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.rows.scales import Scale
    from inquest.render.shapes import Line
    from inquest.ui.screen import Row


class Galley:
    """Each sheet runs from `top` down to `room`. With `wanted` None there may be only one."""

    def __init__(
        self,
        canvas: Canvas,
        scale: Scale,
        width: int,
        room: int,
        wanted: int | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.canvas, self.scale, self.width, self.room = canvas, scale, width, room
        self.wanted, self.names = wanted, names
        self.rows: Sequence[Row] = ()
        self.lines: list[Line] = []
        self.block: list[Line] = []  # the lines of the row being set
        self.tops: list[int] = []  # where each row begins
        self.top = self.bottom = self.sheet = 0
        self.left = 0  # kept clear for the marker
        self.column = 0  # where values line up
        self.name_column = 0  # where the cards of hands do, once one has been set
        self.flag = 0  # what a fresh row's flag has taken from the width of its first line
        self.pen = 0  # where the last run of items ended
        self.keeping = True  # the row being set falls on the wanted sheet
        self.alone = False  # a hand may spread out, in a column for each kind
        self.centred = False
        self.cards_height = 0  # what a row of cards face up may take; with 0 it takes none
        self.dense = scale.value is canvas.small_bold  # the smallest type, where rows run on

    def words(self, kind: str, lead: str, words: str, y: int, marked: bool = False) -> int:
        """Sets words after their label, if they have one, and a marker if there is room."""
        x, face = self.left, self._face_of(kind)
        if kind == "big" and face is self.canvas.large:
            display = self.canvas.headline if self.scale.value is face else self.canvas.heading
            face = display if display.can_draw(words) else face
        if not lead:
            return self.flow(face, x, y, words, self.centred, True)
        lead_face = self.scale.bold if kind == "pair" else self.scale.text
        start = max(self.column, x + lead_face.width(lead) + GUTTER)
        if self.centred and self.cards_height and kind == "fact":  # over or under cards
            both = lead_face.width(lead) + GUTTER + face.width(words)
            x = max(x, (self.width - both) // 2)
            start = x + lead_face.width(lead) + GUTTER
        wraps = kind == "pair" and start == self.column
        if wraps or ("\n" not in words and start + face.width(words) <= self.width):
            self.block.append((lead_face, x, y + face.ascent - lead_face.ascent, lead))
            if wraps:
                return self.flow(face, start, y, words)
            if marked and words and start + MARKER_WIDTH + face.width(words) <= self.width:
                marker = Figure(self.canvas.sign, icons.TOKEN)
                self.block.append((self.canvas.small, start, y + (face.height - 13) // 2, marker))
                start += MARKER_WIDTH
            self.block.append((face, start, y, words))
            return y + face.height
        if kind == "fact" and face is not self.scale.bold:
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
        if centred:
            lines = evened(face, lines, words, self.width - x, self.names)
        for line in lines:
            if centred:
                x = (self.width - face.width(line)) // 2
            used = face.suited_to(line) if alone else face
            self.block.append((used, x, y, line))
            y += used.height
        return y if lines else UNFIT

    def run(self, face: Font, items: str, x: int, y: int, indent: int) -> int:
        """Sets whole items from x on, and later lines from `indent`. Returns the last line's y."""
        if x + face.width(items) <= self.width:
            self.block.append((face, x, y, items))
            self.pen = x + face.width(items)
            return y
        codes, start, end = face.codes(items), 0, len(items)
        while True:
            reach = face.reach(codes, start, end, self.width - x)
            stop = end if reach >= end else items.rfind("\t", start, reach + 1)
            if stop < 0 and x <= indent:  # One item is wider than a line.
                if not self.dense:
                    return UNFIT
                stop = face.last_break(items, start, reach)
                stop = stop if stop > start else reach
            if stop >= 0:
                self.block.append((face, x, y, items[start:stop]))
                if stop == end:
                    self.pen = self.width - (reach - end)
                    return y
                start = stop + (items[stop] in "\t ")
            x, y = indent, y + face.height

    def _face_of(self, kind: str) -> Font:
        scale = self.scale
        faces = {"strong": scale.bold, "big": scale.headline, "fact": scale.value}
        face: Font = self.canvas.small if kind == "note" else faces.get(kind, scale.text)
        return face
