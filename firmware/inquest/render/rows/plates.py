"""Draws the pictures that span the panel: an answer, the winners, and a face."""

from __future__ import annotations

from inquest.render import art
from inquest.render.canvas import INK, PAPER
from inquest.render.rows.fitting import fitted, height_of
from inquest.render.shapes import Sketch
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.canvas import Canvas
    from inquest.render.rows.fitting import Fitted
    from inquest.render.shapes import Area
    from inquest.ui.screen import Row


def proclamation(
    canvas: Canvas, row: Row, top: int, height: int, names: Sequence[str]
) -> Sketch | None:
    """An answer or the winners: words on a ribbon and an emblem on a medal, over a backdrop."""
    width = canvas.width - 24
    largest = fitted(canvas.headlines, row.body, width, height // 2, names)
    least = min(largest[0].height if largest else 0, canvas.headline.height)
    for side in art.MEDALS if canvas.roomy else ():
        words = _ribbon_words(canvas, row, width, height - side - 20, names)
        if words and words[-1][0].height >= least:
            band = sum(map(height_of, words)) + 8
            air = height - side - band - 2
            y = top + (air // 2 if air > 40 else air - 5)  # No sliver shows under the ribbon.
            sketch = _backdrop(canvas, row, top, height, y + side // 2)
            _ribbon(sketch, row, words, (12, y + side + 2, width, band))
            _medal(sketch, row, (canvas.width - side) // 2, y, side)
            return sketch
    return _side_by_side(canvas, row, top, height, names)


def _side_by_side(
    canvas: Canvas, row: Row, top: int, height: int, names: Sequence[str]
) -> Sketch | None:
    side, air = (art.MEDAL, 12) if canvas.roomy else (art.SMALL, 4)
    room = canvas.width - side - 4 * air
    words = _ribbon_words(canvas, row, room, height - 2 * air, names)
    if height < side + 2 * air or not words:
        return None
    widest = max(face.width(line) for face, lines in words for line in lines)
    band = max(sum(map(height_of, words)) + 2, 0 if canvas.roomy else side + 2)
    x, middle = (canvas.width - side - air - widest) // 2, top + height // 2
    sketch = _backdrop(canvas, row, top, height, middle)
    _ribbon(sketch, row, words, (x + side + air, middle - band // 2, widest, band))
    if canvas.roomy:
        _medal(sketch, row, x, middle - side // 2, side)
    else:
        sketch.art(x - 2, middle - side // 2, art.bare(row.emblem, side), _lettering(row))
    return sketch


def _ribbon_words(
    canvas: Canvas, row: Row, width: int, height: int, names: Sequence[str]
) -> list[Fitted]:
    """The lead, if any, over the body, which is as large as can be. Empty if they do not fit."""
    words = []
    if row.lead:
        faces = canvas.headlines[-4:] if canvas.roomy else canvas.headlines[-2:]
        if not (lead := fitted(faces, row.lead, width, max(height // 2, 16), names)):
            return []
        words.append(lead)
    room = height - sum(map(height_of, words))
    body = fitted(canvas.headlines, row.body, width, room, names)
    return words + [body] if body else []


def _lettering(row: Row) -> int:
    """A yes is the one that is dark all over, so its ribbon is pale."""
    return INK if row.emblem == icons.YES else PAPER


def _backdrop(canvas: Canvas, row: Row, top: int, height: int, middle: int) -> Sketch:
    sketch = Sketch(canvas)
    name = art.backdrop(row.emblem if row.kind == "verdict" else icons.TROPHY)
    sketch.figure(canvas.scene, 0, top, name, art.BACKDROP_HEIGHT // 2 - (middle - top), height)
    sketch.box(0, top + height - 1, canvas.width, 1)
    return sketch


def _ribbon(sketch: Sketch, row: Row, words: list[Fitted], area: Area) -> None:
    x, y, width, height = area
    colour, across = _lettering(row), sketch.canvas.width
    edge = 3 if sketch.canvas.roomy else 1
    sketch.box(0, y - 2 * edge + 1, across, height + 4 * edge - 2, 1 - colour)
    sketch.box(0, y - edge + 1 - (edge == 1), across, 1, colour)
    sketch.box(0, y + height + edge - 2 + (edge == 1), across, 1, colour)
    y += (height - sum(map(height_of, words))) // 2
    for each in words:
        sketch.words(each[0], each[1], (x, y, width, height_of(each)), colour)
        y += height_of(each)


def _medal(sketch: Sketch, row: Row, x: int, y: int, side: int) -> None:
    sketch.art(x - art.HALO, y - art.HALO, art.halo(side), PAPER)
    sketch.art(x, y, art.medal(row.emblem, side))


def face(canvas: Canvas, row: Row, form: art.Face, tag: str, foot: int) -> Sketch | None:
    """The night sky from the top of the panel down to `foot`, with the title and its line in it."""
    shift, drop = (canvas.width - form.width) // 16 * 8, (foot - form.height) // 2
    if shift < 0 or not canvas.has_art(art.face(row.emblem, form)):
        return None
    x, y, width, height = form.words
    x, y, small = x + shift, y + drop, canvas.small
    beside = small.width(tag) + 6 if tag and form is art.STRIP_FACE else 0
    if tag and not beside and y <= small.height:  # The tag stands over the title.
        y, height = small.height + 1, y + height - small.height - 1
    faces = (canvas.body, canvas.medium, small) if canvas.roomy else (canvas.medium, small)
    line = fitted(faces, row.body, width, faces[0].height)
    if not (line := line or fitted(faces, row.body, width, height // 2)):
        return None
    under = height_of(line) if row.body else 0
    if not (title := fitted(canvas.headlines, row.lead, width - beside, height - under)):
        return None
    sketch, centred, high = Sketch(canvas), form is art.TALL_FACE, height_of(title)
    sketch.box(0, 0, canvas.width, foot)
    sketch.figure(canvas.scene, 0, drop, art.face(row.emblem, form), 0, form.height)
    y += (height - high - under) // 2
    sketch.words(title[0], title[1], (x, y, width, high), PAPER, centred)
    if tag:
        left = x + width - beside + 4 if beside else x
        sketch.box(left - 2, 0, small.width(tag) + 4, small.height + 1)  # over the stars
        sketch.words(small, [tag], (left, 1, width, small.height), PAPER, False)
    sketch.words(line[0], line[1], (x, y + high, width, under), PAPER, centred)
    return sketch
