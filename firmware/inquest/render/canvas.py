"""The frame buffer and the faces of type, with the few ways to draw on it."""

from __future__ import annotations

from framebuf import GS8, MONO_HLSB, FrameBuffer

from inquest import memo
from inquest.render import art
from inquest.render.font import INK, NEGATIVE, PAPER, Font, is_ascii
from inquest.render.font_file import FontFile
from inquest.render.wide_font import WideFont
from inquest.store.glyphs import Glyphs
from inquest.store.pictures import CardPictures, PictureFile, inflated
from inquest.ui.screen import CROSSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from inquest.store.pictures import Bitmap

__all__ = ["INK", "PAPER", "Canvas"]

_FACES = "small small_bold medium medium_bold body body_bold large_regular large"  # by turns bold
_DISPLAY_FACES = "poster headline heading title"  # from the largest; they have only Latin letters
_MOST_MEASURED = 80


class Canvas:
    def __init__(self, width: int, height: int, fonts: str) -> None:
        self.width, self.height = width, height
        self.roomy = height >= art.ROOMY
        self.frame = bytearray(width // 8 * height)
        self.pixels = FrameBuffer(self.frame, width, height, MONO_HLSB)
        # Seen as bytes, the frame is filled and copied eight pixels at a time.
        self._bytes = FrameBuffer(self.frame, width // 8, height, GS8)
        self.keys = _face(fonts, "keys")
        self._display = [_face(fonts, name) for name in _DISPLAY_FACES.split()]
        self.poster, self.headline, self.heading, self.title = self._display
        self._art, self.card_pictures = PictureFile(f"{fonts}/{art.FILE}"), CardPictures()
        self._stored = Glyphs(fonts)
        self._plain = [_face(fonts, name) for name in _FACES.split()]
        self._wide: list[Font] = [
            WideFont(face, at % 2 == 1, self._stored) for at, face in enumerate(self._plain)
        ]
        self.measured: dict[object, Any] = {}  # hands, tiles and strips of clues, as last set
        # Called as a page is set and drawn, which may take long enough to miss a tap.
        self.meanwhile: Callable[[], None] = lambda: None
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
        # For words that should be as large as can be. A display face may lack their letters.
        self.headlines = self._display[:3] + [self.large, self.title] + faces[5::-2]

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
        memo.forget_all()
        for face in self._plain + self._wide + self._display + [self.keys]:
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
        if CROSSED in text:
            self._strike(font, x, y, text, PAPER if negative else INK)

    def sign(self, x: int, y: int, slot: int, colour: int = INK) -> None:
        """One of the small signs that stand in a line of type."""
        ink, drop, _ = self.keys.glyph(slot)
        self._stamp(ink[:3], x, y + drop, colour)

    def rounded(self, x: int, y: int, width: int, height: int, colour: int = INK) -> None:
        self.box(x, y + 2, width, height - 4, colour)
        for inset, down in ((2, 0), (1, 1)):
            for line in (y + down, y + height - 1 - down):
                self.pixels.hline(x + inset, line, width - 2 * inset, colour)

    def framed(self, x: int, y: int, width: int, height: int, edge: int) -> None:
        """A rounded frame, with paper inside it."""
        self.box(x + edge, y + edge, width - 2 * edge, height - 2 * edge, PAPER)
        self.outline(x, y, width, height, edge)

    def outline(
        self, x: int, y: int, width: int, height: int, edge: int, colour: int = INK
    ) -> None:
        fill = self.pixels.fill_rect
        for top in (y, y + height - edge):
            fill(x + 2, top, width - 4, edge, colour)
        for left in (x, x + width - edge):
            fill(left, y + 2, edge, height - 4, colour)
        for top in (y + 1, y + height - 1 - edge):
            for left in (x + 1, x + width - 1 - edge):
                fill(left, top, edge, edge, colour)

    def has_art(self, name: str) -> bool:
        return bool(self._art.place_of(name))

    def art(self, x: int, y: int, name: str, colour: int = INK) -> None:
        self._stamp(_read_art(self._art, name), x, y, colour)

    def has_picture(self, card: str) -> bool:
        """Asked of the size on a role card, so that no role is the first to read its index."""
        self.meanwhile()
        return self.card_pictures.has(_uncrossed(card), art.LARGE if self.roomy else art.SMALL)

    def card_picture(self, x: int, y: int, card: str, side: int) -> None:
        picture = self.card_pictures.read(_uncrossed(card), side)
        sound = picture and picture[1:] == (side, side)
        self._stamp(picture if sound else _read_art(self._art, art.lozenge(side)), x, y, INK)

    def scene(self, _x: int, y: int, name: str, first: int, rows: int) -> None:
        """Some rows of a wide picture, in the middle of the panel, a whole byte at a time."""
        if picture := _read_art(self._art, name):
            across = picture[1] // 8
            part = memoryview(picture[0])[across * first : across * (first + rows)]
            source: Any = part, across, len(part) // across, GS8
            self._bytes.blit(source, (self.width // 8 - across) // 2, y)

    def pattern(self, name: str, top: int, bottom: int) -> None:
        """Fills the rows from `top` to `bottom` with a square of art, a whole byte at a time."""
        if square := _read_art(self._art, name):
            side, across = square[1], self.width // 8
            band = bytearray(across * side)
            tiled = FrameBuffer(band, across, side, GS8)
            source: Any = square[0], side // 8, side, GS8
            for x in range(0, across, side // 8):
                tiled.blit(source, x, 0)
            size = across * (bottom - top)
            rows = bytes(band) * (size // len(band) + 1)
            self.frame[across * top : across * bottom] = rows[:size]

    def _strike(self, font: Font, x: int, y: int, text: str, colour: int) -> None:
        """A line through each item that a player has crossed out."""
        y += font.ascent * 2 // 3
        for item in text.split("\t"):
            if item.startswith(CROSSED):
                sign = font.width(CROSSED)
                self.box(x + sign, y, font.width(item) - sign, 1 + font.height // 24, colour)
            x += font.width(item) + font.width("\t")

    def _stamp(self, picture: Bitmap | None, x: int, y: int, colour: int) -> None:
        """Only its ink is drawn, in that colour."""
        if picture:
            source: Any = picture + (MONO_HLSB,)
            self.pixels.blit(source, x, y, 1 - colour, NEGATIVE if colour == PAPER else None)


def _face(fonts: str, name: str) -> Font:
    return Font(FontFile(f"{fonts}/{name}.fnt", inflated))


def _uncrossed(card: str) -> str:
    return card[1:] if card.startswith(CROSSED) else card


@memo.remembered
def _read_art(file: PictureFile, name: str) -> Bitmap | None:
    """Cards' pictures are not kept, or the solution would be drawn sooner than other cards."""
    return file.read(name)
