"""Draws a role card. Its frame, medal and cards lie in the same places whatever the role."""

from __future__ import annotations

from inquest.render import art
from inquest.render.canvas import INK, PAPER
from inquest.render.rows.fitting import fitted
from inquest.render.rows.pictured import FaceUp
from inquest.render.shapes import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.shapes import Area
    from inquest.ui.screen import Row

_CARDS_HEIGHT = 86
_SPINE = 46  # the black edge that bears the emblem on a low panel


class RoleCard(Sketch):
    """`left` is the area inside the frame that remains for the screen's other rows."""

    def __init__(self, canvas: Canvas, role: Row, names: Sequence[str]) -> None:
        super().__init__(canvas)
        self._role, self._names = role, names
        self.left: Area = (0, 0, 0, 0)
        self.line_shown = False  # Otherwise the role's line is the first of the other rows.

    def draw(self, top: int, bottom: int, cards: Row | None, whole: bool) -> bool:
        """With `whole`, there are no other rows to make room for, so the card may spread out."""
        if not self.canvas.roomy:
            return self._in_miniature(top, bottom, cards, whole)
        width, rounded = self.canvas.width, self.canvas.rounded
        self.box(0, top, width, bottom - top)
        self.figure(rounded, 8, top + 4, width - 16, bottom - top - 8, PAPER)
        self.figure(self.canvas.outline, 11, top + 7, width - 22, bottom - top - 14, 1)
        self.left, self.line_shown = (20, top + 11, width - 40, bottom - top - 20), True
        if not cards:
            return self._centred(whole)
        return self._beside_medal() and self._cards(
            cards, self.left[3] - 4 if whole else _CARDS_HEIGHT, whole
        )

    def _centred(self, whole: bool) -> bool:
        canvas, side = self.canvas, art.GRAND_MEDAL if whole else art.MEDAL
        x, y, width, _ = self._take(side + 4)
        self.art(x + (width - side) // 2, y + 3, art.medal(self._role.emblem, side))
        wing = (width - side) // 2 - 18
        for at, short in enumerate((24, 0, 24)):
            down = y + side // 2 - 3 + 5 * at
            for left in (x + 8 + short, x + width - 8 - wing):
                self.box(left, down, wing - short, 1 + (not short))
        return self._words(canvas.headlines[1:], self._role.lead, self._take(42)) and self._words(
            (canvas.body, canvas.medium, canvas.small), self._role.body, self._take(42)
        )

    def _beside_medal(self) -> bool:
        canvas = self.canvas
        x, y, width, _ = self._take(art.MEDAL + 4)
        self.art(x - 2, y, art.medal(self._role.emblem, art.MEDAL))
        x, width = x + art.MEDAL + 8, width - art.MEDAL - 8
        self.box(x, y + 41, width, 1)
        name, line = (x, y - 1, width, 41), (x, y + 42, width, 42)
        return self._words(canvas.headlines[1:], self._role.lead, name, False) and self._words(
            (canvas.body, canvas.medium, canvas.small), self._role.body, line, False
        )

    def _in_miniature(self, top: int, bottom: int, cards: Row | None, whole: bool) -> bool:
        """The emblem and the name stand on ink, of which every role then has about as much."""
        canvas, high = self.canvas, bottom - top
        faces = canvas.headlines[(5 if cards and not whole else 2 if whole and not cards else 4) :]
        band, width = faces[0].height, canvas.width - _SPINE - 3
        self.box(0, top + 1, canvas.width, high - 1)
        self.box(_SPINE, top + band + 1, width, high - band - 3, PAPER)
        self.art(3, top + (high - art.SMALL) // 2, art.bare(self._role.emblem, art.SMALL), PAPER)
        self.left = _SPINE + 3, top + band + 1, width - 5, high - band - 3
        name = _SPINE + 2, top + 1, width, band
        if not self._words(faces, self._role.lead, name, False, PAPER):
            return False
        if not (cards and whole):
            two_lines = 2 * canvas.small.height + 5  # which hold any name, in any alphabet
            return not cards or self._cards(cards, two_lines, whole)
        self.line_shown = True
        line = self._words((canvas.medium, canvas.small), self._role.body, self._take(17), False)
        return line and self._cards(cards, self.left[3] - 1, whole)

    def _cards(self, cards: Row, height: int, whole: bool) -> bool:
        labels = cards.lead.split("\t") if cards.lead else []
        x, y, width, _ = self._take(height + 1 + self.canvas.roomy)
        for shown in (labels, []):
            laid = FaceUp(self.canvas, cards.body.split("\t"), shown, cards.emblem)
            laid.secret = not whole
            if laid.lay((x, y + 1, width, height)):
                self.lines += laid.lines
                return True
        return False

    def _words(
        self, faces: Sequence[Font], words: str, area: Area, centred: bool = True, colour: int = INK
    ) -> bool:
        if found := fitted(faces, words, area[2], area[3], self._names):
            self.words(found[0], found[1], area, colour, centred)
        return bool(found)

    def _take(self, height: int) -> Area:
        x, y, width, room = self.left
        self.left = x, y + height, width, room - height
        return x, y, width, height
