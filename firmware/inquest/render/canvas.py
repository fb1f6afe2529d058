"""The frame buffer and the faces of type, with the few ways to draw on it."""

from __future__ import annotations

from framebuf import GS8, MONO_HLSB, FrameBuffer

from inquest.render.font import INK, PAPER, Font, is_ascii
from inquest.render.wide_font import WideFont
from inquest.store.glyphs import Glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__all__ = ["INK", "PAPER", "Canvas"]

ROOMY = 200  # a panel at least this tall gets larger type and margins
_FACES = "small small_bold medium medium_bold body body_bold large_regular large"  # by turns bold
_MOST_MEASURED = 24


class Canvas:
    def __init__(self, width: int, height: int, fonts: str) -> None:
        self.width, self.height = width, height
        self.roomy = height >= ROOMY
        self.frame = bytearray(width // 8 * height)
        self.pixels = FrameBuffer(self.frame, width, height, MONO_HLSB)
        # Seen as bytes, the frame is filled and copied eight pixels at a time.
        self._bytes = FrameBuffer(self.frame, width // 8, height, GS8)
        self.keys, self.art = Font(fonts + "/keys.fnt"), Font(fonts + "/art.fnt")
        self._stored = Glyphs(fonts)
        self._plain = [Font(f"{fonts}/{name}.fnt") for name in _FACES.split()]
        self._wide: list[Font] = [
            WideFont(face, at % 2 == 1, self._stored) for at, face in enumerate(self._plain)
        ]
        self.measured: dict[object, Any] = {}  # hands and strips of clues, as last set
        self.use_faces(self._plain)

    def faces_for(self, texts: Iterable[str]) -> list[Font]:
        """The plain faces, or the wide ones if those cannot draw all of a page's texts."""
        if self._stored.missed:  # The glyph may have been brought since.
            self._stored.missed = False
            self.forget_glyphs()
        wide = self._wide[0]
        plain = all(is_ascii(text) or wide.suited_to(text) is not wide for text in texts)
        return self._plain if plain else self._wide

    def use_faces(self, faces: list[Font]) -> None:
        self.faces = faces
        self.small, self.small_bold, self.medium, self.medium_bold = faces[:4]
        self.body, self.body_bold, self.large_regular, self.large = faces[4:]

    def lacking(self, text: str) -> list[str]:
        """The characters that would be drawn as an empty box."""
        self._stored.reread()
        has, find = self._plain[0].has, self._stored.find
        return [each for each in text if not (has(ord(each)) or find(ord(each), False))]

    def remember(self, key: object, measure: object) -> None:
        if len(self.measured) > _MOST_MEASURED:
            self.measured.clear()
        self.measured[key] = measure

    def forget_glyphs(self) -> None:
        """Empties every cache."""
        self.measured.clear()
        for face in self._plain + self._wide + [self.keys, self.art]:
            face.forget()

    def clear(self) -> None:
        self._bytes.fill(0xFF)

    def erase(self, x: int, y: int, width: int, height: int, colour: int = PAPER) -> None:
        """Clears a box that is about to be drawn again."""
        self.box(x, y, width, height, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int = INK) -> None:
        first, last = (x + 7) // 8, (x + width) // 8  # the whole bytes of each row
        if last - first < 2:
            self.pixels.fill_rect(x, y, width, height, colour)
            return
        self._bytes.fill_rect(first, y, last - first, height, 0xFF * colour)
        self.pixels.fill_rect(x, y, 8 * first - x, height, colour)
        self.pixels.fill_rect(8 * last, y, x + width - 8 * last, height, colour)

    def text(self, font: Font, x: int, y: int, text: str, negative: bool = False) -> None:
        """On paper, or if `negative` on ink that is there already."""
        font.draw(self.pixels, x, y, text, PAPER if negative else INK)

    def icon(self, font: Font, x: int, y: int, slot: int) -> None:
        ink, drop, _ = font.glyph(slot)
        self.pixels.blit(ink, x, y + drop)

    def pattern(self, slot: int, top: int, bottom: int) -> None:
        """Fills the rows from `top` to `bottom` with a square of art, a whole byte at a time."""
        side, across = self.art.height, self.width // 8
        square = bytearray(side // 8 * side)
        FrameBuffer(square, side, side, MONO_HLSB).blit(self.art.glyph(slot)[0], 0, 0)
        band = bytearray(across * side)
        tiled, tile = (
            FrameBuffer(band, across, side, GS8),
            FrameBuffer(square, side // 8, side, GS8),
        )
        for x in range(0, across, side // 8):
            tiled.blit(tile, x, 0)
        size = across * (bottom - top)
        self.frame[across * top : across * bottom] = (bytes(band) * (size // len(band) + 1))[:size]
