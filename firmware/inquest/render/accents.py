"""Sets a combining accent on the letter before it, by looking at the ink already on the canvas."""

from __future__ import annotations

from inquest.render.canvas import INK, PAPER
from inquest.render.font import slot_of
from inquest.store.glyphs import BASELINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas

_DOTTED = [slot_of(letter) for letter in "ijįịɨіј"]
_OVER = 7  # A mark whose foot is this far above the baseline goes over its letter.


def place_mark(
    canvas: Canvas,
    cell: tuple[int, int, int, int],
    baseline: int,
    letter: int,
    mark: bytes,
    negative: bool,
) -> tuple[int, int]:
    """Where the mark goes, within the letter's cell. An i gives up its dot to it."""
    left, top, width, height = cell
    ink = PAPER if negative else INK
    rise, rows = mark[1] - BASELINE, mark[2]
    x = left + (width - mark[0]) // 2
    if rise - rows < _OVER:
        return x, min(baseline - rise, top + height - rows)
    inked = [
        any(canvas.pixels.pixel(left + across, top + down) == ink for across in range(width - 1))
        for down in range(baseline - top)
    ] + [True, False, True]
    head = inked.index(True)
    gap = inked.index(False, head)
    if letter in _DOTTED and gap < baseline - top:
        canvas.box(left, top, width, gap, 1 - ink)
        head = inked.index(True, gap)
    return x, top + max(0, head - 1 - rows)
