"""Sets clue cards and tiles, the flag on a fresh row, and the strip of clues over a screen."""

from __future__ import annotations

from inquest.render.canvas import CHIP_PAD
from inquest.render.hands import HandGalley
from inquest.render.typeset import GUTTER, UNFIT, shrunk, space_span
from inquest.ui.screen import CARD, FACT, FRESH, HAND, KIND, SPARE
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.font import Font
    from inquest.render.typeset import Line
    from inquest.ui.screen import Row

_GRAND_CARD = 180  # the height that one card needs to be shown in the largest type


class CardGalley(HandGalley):
    _flag = 0  # the room that a fresh row's flag takes from the width

    def set(self, row: Row, y: int) -> int:
        kind, lead, words = row
        if kind & FRESH:
            return self._flagged((kind - FRESH, lead, words), y)
        if kind & KIND == HAND:
            return self.set_hand(row, y)
        if kind & KIND != CARD:
            return super().set(row, y)
        canvas, (spaces, marked) = self.canvas, words
        largest = self.scale[2] is canvas.large
        cards = len([row for row in self.rows if row[0] & KIND == CARD]) if largest else 0
        if kind & SPARE and marked and not 0 < cards < 3:
            start, end = space_span(spaces, marked)
            others = spaces[: start - 1] + spaces[end:] if start else spaces[end + 1 :]
            y = super().set((FACT, lead, spaces[start:end]), y)
            self.width += self._flag
            return self.flow(canvas.medium if largest else canvas.small, self.left, y, others)
        if largest:
            grand = cards == 1 and self.room - y >= _GRAND_CARD
            return self._card_face(lead, spaces.split("\t"), marked, y, grand)
        return self._card(lead, spaces, marked, y)

    def _flagged(self, row: Row, y: int) -> int:
        width, face, first = self.width, self.canvas.small_bold, len(self.block)
        self._flag = self._flag_width()
        x = self.width = width - self._flag
        bottom = self.set(row, y)
        for beside, _, top, _ in self.block[first : first + 1]:
            self.block.append(
                (face, x + CHIP_PAD, top + beside.ascent - face.ascent, (say("New"),))
            )
        self.width, self._flag = width, 0
        return bottom

    def _flag_width(self) -> int:
        return self.canvas.small_bold.width(say("New")) + 3 * CHIP_PAD

    def _card_face(
        self, heading: str, spaces: list[str], marked: int | None, y: int, grand: bool
    ) -> int:
        """The card as it would lie on the table: its spaces in a grid, and the marked one large."""
        canvas, left = self.canvas, self.left
        best = (canvas.large_regular, 2) if grand else (canvas.body, 3)
        for regular, across in (best, (canvas.body, 2)):
            faces = [canvas.large if at + 1 == marked else regular for at in range(len(spaces))]
            columns = [0] * across
            for at, space in enumerate(spaces):
                columns[at % across] = max(columns[at % across], faces[at].width(space) + GUTTER)
            air = self.width + self._flag - left - sum(columns)
            if air >= 0:
                break
        else:
            return UNFIT
        fits = grand and canvas.large.width(heading) <= self.width - left
        y = self.flow(canvas.large if fits else canvas.body_bold, left, y, heading) + 1
        self.width += self._flag
        self.block.append((regular, left, y, (self.width - left, 1)))
        y += 3
        pitch = 42 if grand else canvas.large.height if marked else regular.height + 3
        for at, space in enumerate(spaces):
            face, place = faces[at], at % across
            x = left + sum(columns[:place]) + air * place // across
            top = y + at // across * pitch + (pitch - face.height) // 2
            self.block.append((face, x, top, space if face is regular else (space,)))
        return y + (len(spaces) + across - 1) // across * pitch

    def _card(self, heading: str, spaces: str, marked: int | None, y: int) -> int:
        """The heading, then the spaces in their order. In the smallest type they run on from it."""
        regular, bold = self.scale[0], self.scale[1]
        x = indent = self.indent = self.left + GUTTER
        y = self.flow(bold, self.left, y, heading)
        if self.dense:
            x, y = indent + bold.width(heading), y - bold.height
        else:
            self.width += self._flag
        after = 0
        if marked:
            start, end = space_span(spaces, marked)
            if start:
                y = self.run(regular, spaces, 0, start - 1, x, y)
                x = self.pen + 5
            space, after = spaces[start:end], end + 1
            wide = bold.width(space) + 2 * CHIP_PAD
            if x + wide > self.width:
                x, y = indent, y + bold.height
            if x + wide > self.width:
                return UNFIT
            self.block.append((bold, x, y, (space,)))
            x += wide + 5
        if after < len(spaces):
            y = self.run(regular, spaces, after, len(spaces), x, y)
        return y + regular.height

    def head_with(self, clues: Sequence[Row]) -> None:
        """Screen after screen has the same clues, so they are set once."""
        key = tuple(clues), (self.scale, self.width, say("New"))
        strip = self.canvas.measured.get(key) or self._strip(clues)
        self.remember(key, strip)
        self.lines += strip[0]
        self.bottom = self.top = strip[1]

    def _strip(self, rows: Sequence[Row]) -> tuple[list[Line], int]:
        """The clues, two to a line where they fit, and a rule; and the height that takes."""
        canvas, value = self.canvas, self.scale[1]
        few = self.scale[2] is canvas.large and len(rows) < 3
        y = self._pairs(rows, self.scale[0] if few else canvas.small, value)
        if y > (len(rows) + 1) // 2 * value.height and value is not canvas.small_bold:
            self.block.clear()  # A size smaller, for the sake of the cards below.
            value = canvas.small_bold if value is canvas.medium_bold else canvas.medium_bold
            y = self._pairs(rows, canvas.small, value)
        lines, self.block = self.block, []
        lines.append((value, 0, y + canvas.roomy, (self.width, 1)))
        return lines, y + (5 if canvas.roomy else 2)

    def _pairs(self, rows: Sequence[Row], label: Font, value: Font) -> int:
        block, width, flag_face = self.block, self.width, self.canvas.small_bold
        x = y = 0
        for row in rows:
            kind, lead, words = shrunk(row) if row[0] & (KIND | SPARE) == CARD | SPARE else row
            start = label.width(lead) + GUTTER - 3
            end = start + value.width(words) if kind & KIND == FACT else UNFIT
            needs = end + (self._flag_width() if kind & FRESH else 0)
            if x and x + needs > width:
                x, y = 0, y + value.height
            if needs > width:
                y = self.set((kind, lead, words), y)
                continue
            block.append((label, x, y + value.ascent - label.ascent, lead))
            block.append((value, x + start, y, words))
            if kind & FRESH:
                top = y + value.ascent - flag_face.ascent
                block.append((flag_face, x + end + CHIP_PAD, top, (say("New"),)))
            x = width if x else max(needs + 12, width // 2)
        return y + (value.height if x else 0)
