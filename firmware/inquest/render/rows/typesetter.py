"""Sets a screen's rows one after another, on one sheet or several."""

from __future__ import annotations

from inquest.render import art
from inquest.render.rows.badges import set_badges
from inquest.render.rows.cards import flag_width, set_card, set_flag
from inquest.render.rows.galley import Galley
from inquest.render.rows.hands import set_hand
from inquest.render.rows.pictured import FaceUp
from inquest.render.rows.scales import GUTTER, UNFIT
from inquest.render.rows.scores import set_scores
from inquest.render.rows.tiles import set_tiles
from inquest.render.shapes import Figure
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.ui.screen import Row

_SLOW_ROWS = ("hand", "card", "tiles", "slim tiles", "face_up", "badges")


def is_centred(rows: Sequence[Row]) -> bool:
    return bool(rows) and rows[0].kind in ("art", "big")


class Typesetter(Galley):
    """Keeps only the lines that fall on the wanted sheet."""

    def add(self, rows: Sequence[Row], centred: bool = False) -> bool:
        """False if they do not fit."""
        gap, block = self.scale.gap, self.block
        self.rows, self.centred = rows, centred or is_centred(rows)
        self.column, self.name_column = self._column(rows), 0
        y = self.top
        for row in rows:
            if row.kind == "note" and y > self.top and not self.centred:
                y -= gap // 2  # A note belongs to the row above it.
            self.keeping = self.sheet == (self.wanted or 0)
            if row.kind in _SLOW_ROWS:
                self.canvas.meanwhile()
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
            y = bottom + gap + (gap // 2 if row.kind == "strong" else 0)
        return True

    def set(self, row: Row, y: int) -> int:
        """Puts a row in the block, and returns where it ends."""
        width, first = self.width, len(self.block)
        self.flag = flag_width(self.canvas) if row.fresh else 0
        self.width -= self.flag
        if row.kind == "hand":
            bottom = set_hand(self, row, y)
        elif row.kind == "card":
            bottom = set_card(self, row, y)
        elif row.kind == "art":
            bottom = self._art(row.body, y)
        elif row.kind in ("tiles", "slim tiles"):
            bottom = set_tiles(self, row, y)
        elif row.kind == "pair" and row.emblem and self.canvas.roomy and self.scale.gap > 2:
            bottom = self._beside_emblem(row, y)
        elif row.kind == "scores":
            bottom = set_scores(self, row.body, y)
        elif row.kind == "badges":
            bottom = set_badges(self, row, y)
        elif row.kind == "face_up":
            bottom = self._face_up(row, y)
        else:
            bottom = self.words(row.kind, row.lead, row.body, y, row.emblem == icons.TOKEN)
        if row.fresh:
            worded = [line for line in self.block[first:] if not isinstance(line[3], Figure)]
            for face, _, top, _ in worded[:1]:
                set_flag(self, face, width - self.flag, top)
        self.width = width
        return bottom

    def _art(self, emblem: int, y: int) -> int:
        """As a medal over the largest type, and bare and smaller over the rest."""
        canvas = self.canvas
        side = art.SMALL
        name = art.bare(emblem, side)
        if canvas.roomy and self.scale.headline is canvas.large:
            side = art.MEDAL
            name = art.medal(emblem, side)
        x = (self.width - side) // 2 if self.centred else self.left
        self.block.append((canvas.small, x, y, Figure(canvas.art, name)))
        return y + side

    def _beside_emblem(self, row: Row, y: int) -> int:
        canvas, x = self.canvas, self.left + art.SMALL + 2 * GUTTER
        emblem = Figure(canvas.art, art.bare(row.emblem, art.SMALL))
        self.block.append((canvas.small, self.left + 4, y + 6, emblem))
        face = canvas.heading if canvas.heading.can_draw(row.lead) else canvas.large
        bottom = self.flow(self.scale.text, x, self.flow(face, x, y, row.lead), row.body)
        return max(bottom, y + art.SMALL + 4) + 6

    def _face_up(self, row: Row, y: int) -> int:
        if not self.cards_height:
            return y
        labels = row.lead.split("\t") if row.lead else []
        laid = FaceUp(self.canvas, row.body.split("\t"), labels, row.emblem)
        air = 3 * self.canvas.roomy
        if not laid.lay((self.left, y + air, self.width - self.left, self.cards_height - 2 * air)):
            return UNFIT
        self.block += laid.lines
        return laid.bottom + air

    def _on_new_sheets(self, row: Row, turn: bool) -> int:
        """Sets the row again from the top of a sheet, running over as many as it needs."""
        self.sheet += turn
        self.keeping, rise = True, 0
        self.block.clear()
        bottom = self.set(row, self.top)
        for face, x, y, what in self.block:
            if y - rise + face.height > self.room:
                self.sheet, rise = self.sheet + 1, y - self.top
            if self.sheet == self.wanted:
                self.lines.append((face, x, y - rise, what))
        return bottom - rise

    def _column(self, rows: Sequence[Row]) -> int:
        """Past the widest lead that leaves the values a fair share of the line."""
        column = 2 * GUTTER
        for row in rows:
            if row.lead and row.kind not in ("hand", "face_up"):
                face, share = (self.scale.bold, 38) if row.kind == "pair" else (self.scale.text, 60)
                end = face.width(row.lead) + GUTTER
                if column < end <= self.width * share // 100:
                    column = end
        return self.left + column
