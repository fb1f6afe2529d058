"""The frame buffer, the faces, and a cache of the glyphs in use."""

from __future__ import annotations

import framebuf

from inquest.render.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INK = 0
PAPER = 1
ROOMY = 200  # a panel at least this tall gets larger type and margins
CHIP_PAD = 3  # ink either side of a word in negative
FEW_GLYPHS = 24
_FACES = "small small_bold medium medium_bold body body_bold large_regular large keys art"


class Canvas:
    short_heap = False  # so it keeps few glyphs, and nothing that was measured

    def __init__(self, width: int, height: int, fonts: str) -> None:
        self.width, self.height = width, height
        self.roomy = height >= ROOMY
        self.frame = bytearray(width // 8 * height)
        self.pixels = framebuf.FrameBuffer(self.frame, width, height, framebuf.MONO_HLSB)
        self._blit = self.pixels.blit
        # Seen as bytes, the frame clears with one memset in place of a loop over its pixels.
        self._bytes = framebuf.FrameBuffer(self.frame, width // 8, height, framebuf.GS8)
        self.negative = framebuf.FrameBuffer(bytearray(b"\x80"), 2, 1, framebuf.MONO_HLSB)
        faces = self._faces = [Font(f"{fonts}/{name}.fnt") for name in _FACES.split()]
        self.measured: dict[object, Any] = {}  # hands' heights and strips of clues, as last set
        self.keys, self.art = faces[-2:]
        self._files: dict[Font, Any] = {}
        self.faces = self.plain_faces = faces[:-2]
        self.use_faces(self.faces)

    def use_faces(self, faces: list[Font]) -> None:
        """The plain ones, or those that can draw rare characters too."""
        self.faces[0].close()
        self.faces, Font.met_rare = faces, False
        (
            self.small,
            self.small_bold,
            self.medium,
            self.medium_bold,
            self.body,
            self.body_bold,
            self.large_regular,
            self.large,
        ) = faces

    def clear(self) -> None:
        self._bytes.fill(0xFF)

    def erase(self, x: int, y: int, width: int, height: int, colour: int = PAPER) -> None:
        """Clears a box that is about to be drawn again."""
        self.box(x, y, width, height, colour)

    def finish(self) -> None:
        """Ends a page by closing the font files."""
        while self._files:
            font, file = self._files.popitem()
            font.offsets = b""
            file.close()
        self.faces[0].close()

    def forget_glyphs(self) -> None:
        self.measured.clear()
        for face in self._faces:
            face.glyphs.clear()

    def box(self, x: int, y: int, width: int, height: int, colour: int = INK) -> None:
        if width == self.width:
            self._bytes.fill_rect(0, y, width // 8, height, 0xFF * colour)
        else:
            self.pixels.fill_rect(x, y, width, height, colour)

    def text(self, font: Font, x: int, y: int, text: str, negative: bool = False) -> None:
        if font.plain:
            font.draw(self, x, y, text, negative)  # type: ignore[attr-defined]
            return
        slots = font.slots(text)
        glyphs, widths = font.glyphs, font.widths
        blit, palette = self._blit, self.negative if negative else None
        at = x
        try:
            if negative:
                for slot in slots:
                    blit(glyphs[slot], at, y, -1, palette)
                    at += widths[slot]
            else:
                for slot in slots:
                    blit(glyphs[slot], at, y)
                    at += widths[slot]
        except KeyError:  # Rare, so the loop does not stop to ask.
            for slot in slots:
                blit(glyphs.get(slot) or self.glyph(font, slot), x, y, -1, palette)
                x += widths[slot]

    def chip(self, font: Font, x: int, y: int, text: str) -> None:
        """A word in negative, with its first letter at x + CHIP_PAD."""
        self.box(x, y, CHIP_PAD, font.height)
        self.text(font, x + CHIP_PAD, y, text, True)
        self.box(x + CHIP_PAD + font.width(text), y, CHIP_PAD - 1, font.height)
        if font.plain:  # The lowest strokes of Chinese would run into the paper.
            self.box(x, y + font.height, font.width(text) + 2 * CHIP_PAD - 1, 1)

    def icon(self, font: Font, x: int, y: int, slot: int) -> None:
        self.pixels.blit(font.glyphs.get(slot) or self.glyph(font, slot), x, y)

    def glyph(self, font: Font, slot: int) -> framebuf.FrameBuffer:
        """Reads a glyph from flash into the cache."""
        if self.short_heap and sum([len(face.glyphs) for face in self._faces]) >= FEW_GLYPHS:
            self.forget_glyphs()
        if font not in self._files:
            self._files[font] = open(font.path, "rb")
        bits = font.bitmap(self._files[font], slot)
        glyph = framebuf.FrameBuffer(bits, font.widths[slot], font.height, framebuf.MONO_HLSB)
        font.glyphs[slot] = glyph
        return glyph
