"""Sets a hand: the name in negative, the first kind of card in bold, and the second not."""

from __future__ import annotations

from inquest.render.typeset import GUTTER, UNFIT, Galley
from inquest.ui.screen import HAND, KIND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.font import Font
    from inquest.ui.screen import Row

_MOST_MEASURED = 24


class HandGalley(Galley):
    alone = False  # a hand may spread out, in a column for each kind
    indent = 0  # where the later lines of a run of items begin
    pen = 0  # where the last run of items ended
    _measured: object = None  # the rows whose names end at `_names_end`
    _names_end = 0

    def set_hand(self, row: Row, y: int) -> int:
        _, name, cards = row
        if self.dense and self.wanted is not None:
            return self._hand_among_sheets(row, y)
        return (self.alone and self._hand_alone(name, cards, y)) or self._hand(name, cards, y)

    def _hand_among_sheets(self, row: Row, y: int) -> int:
        """Hands last a whole game, so each is set once, where heap is ample."""
        key = row, (self.scale[1], self.width)
        height, set_at, lines = self.canvas.measured.get(key) or (0, None, ())
        if height and not (self.keeping and (y == self.top or y + height <= self.room)):
            return y + height  # It falls on another sheet.
        if set_at == y:
            self.block += lines
            return y + height
        first = len(self.block)
        height = self._hand(row[1], row[2], y) - y
        self.remember(key, (height, y, self.block[first:]))
        return y + height

    def remember(self, key: object, measure: object) -> None:
        measured = self.canvas.measured
        if len(measured) > _MOST_MEASURED:
            measured.clear()
        if not self.canvas.short_heap:
            measured[key] = measure

    def _hand(self, name: str, cards: str, y: int) -> int:
        """The kinds line up in a column, each on its own line. In the smallest type they run on."""
        regular, bold = self.scale[0], self.scale[1]
        indent = self.indent = self.left + (GUTTER if self.dense else self._name_column())
        x = self.left + bold.width(name) + GUTTER + 2
        if x > self.width:
            return UNFIT
        self.block.append((bold, self.left, y, (name,)))
        turn, size = cards.find("\n"), len(cards)
        if turn < 0:
            turn = size
        if x > indent and not (self.dense or self._runs_on(bold, cards, 0, turn, x)):
            x, y = indent, y + bold.height
        end = self.run(bold, cards, 0, turn, max(x, indent), y)
        if turn + 1 < size:
            x = self.pen + GUTTER
            if self.dense and end > y and self._runs_on(regular, cards, turn + 1, size, x):
                end = self.run(regular, cards, turn + 1, size, x, end)
            else:
                end = self.run(regular, cards, turn + 1, size, indent, end + bold.height)
        return end + bold.height

    def _name_column(self) -> int:
        """Past the widest name that leaves the cards a fair share of the line."""
        if self._measured is not self.rows:
            names = [row[1] for row in self.rows if row[0] & KIND == HAND]
            ends = [self.scale[1].width(name) + GUTTER + 2 for name in names]
            self._names_end = max([2 * GUTTER] + [end for end in ends if end <= self.width // 4])
            self._measured = self.rows
        return self._names_end

    def _runs_on(self, face: Font, items: str, start: int, end: int, x: int) -> bool:
        """False if starting at x would split items that the next line could hold together."""
        spare = face.reach(face.slots(items), start, end, self.width - self.indent) - end
        return spare < 0 or spare >= x - self.indent

    def run(self, face: Font, items: str, start: int, end: int, x: int, y: int) -> int:
        """Sets whole items from x on, and returns the y of the last line."""
        slots, indent = face.slots(items), self.indent
        while True:
            reach = face.reach(slots, start, end, self.width - x)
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

    def _hand_alone(self, name: str, cards: str, y: int) -> int:
        """A column for each kind, under the name. Returns 0 where there is no room for that."""
        regular, bold = self.scale[:2]
        first, _, second = cards.partition("\n")
        firsts, seconds = first.split("\t"), second.split("\t")
        least = max([bold.width(each) for each in firsts]) + 2 * GUTTER
        most = self.width - max([regular.width(each) for each in seconds])
        top = y + bold.height + 2 * self.canvas.roomy
        bottom = top + bold.height * max(len(firsts), len(seconds))
        if least > most or bottom > self.room or bold.width(name) + GUTTER > self.width:
            return UNFIT if bold is self.canvas.large else 0
        self.block.append((bold, 0, y, (name,)))
        middle = min(most, max(least, self.width // 2 + GUTTER))
        for face, x, column in ((bold, 0, firsts), (regular, middle, seconds)):
            for line, each in enumerate(column):
                self.block.append((face, x, top + line * face.height, each))
        return bottom
