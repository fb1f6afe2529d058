"""Draws text with rare characters. No glyph of theirs is kept: a page's would fill the heap."""

from __future__ import annotations

import framebuf

from inquest.render.canvas import INK, PAPER
from inquest.store.glyphs import BASELINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.render.canvas import Canvas


def draw(canvas: Canvas, face: Any, x: int, y: int, text: str, negative: bool) -> None:
    plain, slots, baseline, left, letter = face.plain, face.slots(text), y + face.ascent, x, 0
    widths = [face.widths[slot] for slot in slots]
    if negative or 0 in widths:  # Only an accent has no width, and it looks for a clean sheet.
        canvas.box(x, y, sum(widths), face.height, INK if negative else PAPER)
    for slot, width in zip(slots, widths):
        glyph = face.glyph(-slot) if slot < 0 else b""
        if not width:
            if glyph and x > left:
                from inquest.render.accents import place_mark

                cell = left, y, x - left, face.height
                at = place_mark(canvas, cell, baseline, letter, glyph, negative)
                _stamp(canvas, at[0], at[1], glyph, False, negative)
            letter = 0
            continue
        if glyph:
            _stamp(canvas, x, baseline + BASELINE - glyph[1], glyph, face.bold, negative)
        else:
            shape = plain.glyphs.get(max(slot, 0)) or canvas.glyph(plain, max(slot, 0))
            _blit(canvas, shape, x, baseline - plain.ascent, negative)
        left, letter = x, slot
        x += width


def _stamp(canvas: Canvas, x: int, y: int, glyph: bytes, bold: bool, negative: bool) -> None:
    width, _, rows = glyph[:3]
    if rows:
        bits = bytearray(glyph[3:])
        shape = framebuf.FrameBuffer(bits, width, rows, framebuf.MONO_HLSB)
        _blit(canvas, shape, x, y, negative)
        if bold:
            _keep_gaps(bits, (width + 7) // 8)
            _blit(canvas, shape, x + 1, y, negative)


def _blit(canvas: Canvas, shape: framebuf.FrameBuffer, x: int, y: int, negative: bool) -> None:
    """Only the ink, so that an accent or a second stroke can lie over what is there."""
    if negative:
        canvas.pixels.blit(shape, x, y, INK, canvas.negative)
    else:
        canvas.pixels.blit(shape, x, y, PAPER)


def _keep_gaps(bits: bytearray, stride: int) -> None:
    """Bold is the glyph drawn again a pixel to the right, less the ink that would close a gap."""
    for at in range(len(bits)):
        following = bits[at + 1] if (at + 1) % stride else 0xFF
        bits[at] |= ~(bits[at] << 2 | following >> 6) & 0xFF
