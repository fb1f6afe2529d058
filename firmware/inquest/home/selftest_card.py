"""The self-test's card, on which a shifted, mirrored or noisy picture is plain to see."""

from inquest.render.canvas import INK, PAPER, Canvas
from inquest.words import say


def paint_card(canvas: Canvas) -> None:
    width, height, face = canvas.width, canvas.height, canvas.small_bold
    # The outermost pixels, a gap, and a second frame: a shift of one pixel shows.
    for inset, colour in ((0, INK), (1, PAPER), (3, INK), (5, PAPER)):
        canvas.box(inset, inset, width - 2 * inset, height - 2 * inset, colour)
    for y, on_left, on_right in (
        (8, say("Top left"), say("Top right")),
        (height - 8 - face.height, say("Bottom left"), say("Bottom right")),
    ):
        canvas.text(face, 10, y, on_left)
        canvas.text(face, width - 10 - face.width(on_right), y, on_right)
    middle = height // 2
    for step, side in enumerate((1, 2, 4, 8)):
        left = width // 2 - 96 + 50 * step
        for y in range(0, 24, side):
            for x in range(y // side % 2 * side, 40, 2 * side):
                canvas.box(left + x, middle - 30 + y, side, side)
    y = middle
    advice = say("Look for a double line on all four edges,\nthen press OK.")
    for line in canvas.small.wrap(advice, width - 20):
        canvas.text(canvas.small, (width - canvas.small.width(line)) // 2, y, line)
        y += canvas.small.height
