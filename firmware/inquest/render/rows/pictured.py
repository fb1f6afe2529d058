"""Lays cards face up: each in a frame, with its picture where there is room, and its name."""

from __future__ import annotations

from inquest.render import art
from inquest.render.canvas import INK, PAPER
from inquest.render.shapes import Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.render.shapes import Area

    Names = tuple[Font, list[list[str]]]  # one face for all the cards, and each one's lines

_SHADOW = 2
_WIDEST, _WIDEST_UPRIGHT, _TALLEST, _TALLEST_FLAT = 190, 132, 156, 96


class FaceUp(Sketch):
    """Some cards, all alike in size and form. `areas` is empty until they have been laid."""

    def __init__(
        self, canvas: Canvas, cards: Sequence[str], labels: Sequence[str] = (), emblem: int = 0
    ) -> None:
        super().__init__(canvas)
        self._cards, self._labels, self._emblem = cards, labels, emblem
        self.areas: list[Area] = []
        self.secret = False  # If so, neither a long name nor a lack of pictures changes the form.
        self.gap = 10 if canvas.roomy else 4
        self.pale_from = len(cards)  # the cards of a hand's second kind bear their names in ink
        self._edge = 2 if canvas.roomy else 1

    @property
    def bottom(self) -> int:
        return self.areas[-1][1] + self.areas[-1][3]

    def lay(self, area: Area, columns: Sequence[int] = (), pictures_only: bool = False) -> bool:
        """With the largest pictures that leave every name whole; failing that, with none."""
        for side in self._sides() + ([] if pictures_only else [0]):
            for across in columns or (len(self._cards),):
                for upright in (True, False) if side and not self.secret else (False,):
                    if self._try(area, across, side, upright):
                        return True
        return False

    def _sides(self) -> list[int]:
        sides = list(art.SIDES) if self.canvas.roomy else [art.SMALL]
        has_any = any(map(self.canvas.has_picture, self._cards))
        return (
            sides
            if (has_any or self._emblem or self.secret) and self.canvas.card_pictures.shown
            else []
        )

    def _try(self, area: Area, across: int, side: int, upright: bool) -> bool:
        x, y, width, height = area
        gap, count, pad = self.gap, len(self._cards), self._edge + 1
        down = (count + across - 1) // across
        wide = min((width + gap) // across - gap, _WIDEST_UPRIGHT if upright else _WIDEST)
        high = min((height + gap) // down - gap, _TALLEST if upright else _TALLEST_FLAT)
        inside, tall = wide - _SHADOW - 2 * pad, high - _SHADOW - 2 * pad
        label = self.canvas.small.height if self._labels else 0
        if min(inside, tall) < side:
            return False
        if upright:
            room = inside, min(tall - side - label - 2 * self._edge, 40)
        else:
            room = inside - (side + 2 * pad if side else 2), tall - label + 2
        if any(self.canvas.small.width(each) > room[0] for each in self._labels):
            return False
        if not (names := self._names(room[0], room[1], not side)):
            return False
        if upright:
            band = names[0].height * max(map(len, names[1])) + 2 * pad
            high = min(high, label + side + side // 3 + band + 2 * pad + _SHADOW)
        for at in range(count):
            in_row = min(across, count - at // across * across)
            left = x + (width + gap - in_row * (wide + gap)) // 2 + at % across * (wide + gap)
            self.areas.append((left, y + at // across * (high + gap), wide, high))
            self._frame(self.areas[-1])
            (self._upright if upright else self._flat)(at, side, names)
        return True

    def _names(self, width: int, height: int, alone: bool) -> Names | None:
        canvas = self.canvas
        faces = [canvas.body_bold, canvas.medium_bold, canvas.small_bold, canvas.small]
        for face in [canvas.large] * (alone and canvas.roomy) + faces:
            if face.height <= height:
                whole = not (self.secret and face is canvas.small)
                lines = [face.wrap(card, width, (), whole) for card in self._cards]
                if all(lines) and max(map(len, lines)) * face.height <= height:
                    return face, lines
        return None

    def _frame(self, area: Area) -> None:
        x, y, width, height = area
        width, height, rounded = width - _SHADOW, height - _SHADOW, self.canvas.rounded
        self.figure(rounded, x + _SHADOW, y + _SHADOW, width, height, INK)
        self.figure(self.canvas.framed, x, y, width, height, self._edge)

    def _inside(self, at: int) -> Area:
        x, y, width, height = self.areas[at]
        edge = self._edge
        return x + edge, y + edge, width - _SHADOW - 2 * edge, height - _SHADOW - 2 * edge

    def _upright(self, at: int, side: int, names: Names) -> None:
        """The label, the picture, and the name on a band across the foot."""
        x, y, width, height = self._inside(at)
        face, small, pale = names[0], self.canvas.small, at >= self.pale_from
        band = face.height * max(map(len, names[1])) + 2
        foot = y + height - band
        self.box(x, foot - 1, width, 1 if pale else band + 1)
        self.words(face, names[1][at], (x, foot, width, band), INK if pale else PAPER)
        if self._labels:
            self.words(small, [self._labels[at]], (x, y + 2, width, small.height))
            y += small.height + 1
        self._picture(at, side, x + (width - side) // 2, (y + foot - side) // 2)

    def _flat(self, at: int, side: int, names: Names) -> None:
        """The picture, and beside it the label over the name."""
        x, y, width, height = self._inside(at)
        face, lines, small = names[0], names[1][at], self.canvas.small
        if side:
            step = side + 2 * self._edge + 2
            self._picture(at, side, x + (step - side) // 2, y + (height - side) // 2)
            x, width = x + step, width - step
        colour = PAPER if side and at < self.pale_from else INK
        if side:
            self.box(x, y, width if colour == PAPER else 1, height)
        label = small.height if self._labels else 0
        y += (height - label - face.height * len(lines)) // 2
        self.words(small, list(self._labels[at : at + 1]), (x, y, width, label), colour)
        self.words(face, lines, (x, y + label, width, face.height * len(lines)), colour)

    def _picture(self, at: int, side: int, x: int, y: int) -> None:
        if self._emblem:
            self.art(x, y, art.bare(self._emblem, side))
        else:
            self.figure(self.canvas.card_picture, x, y, self._cards[at], side)
