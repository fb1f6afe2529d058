"""Draws shapes, icons and plain text on a PDF page. Lengths are millimetres, type sizes points."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from fpdf import FPDF
from fpdf.drawing import PaintedPath
from fpdf.drawing_primitives import Transform
from fpdf.enums import PathPaintRule
from fpdf.svg import svg_path_converter

from inquest.render.wide_font import is_mark, is_square
from inquest_tools import card_pictures
from inquest_tools.printing.geometry import Box, Point
from inquest_tools.printing.pdf_fonts import INTER, Run, Typecase
from inquest_tools.printing.wrapping import LEADING, MM_PER_POINT, fit
from inquest_tools.resources import FONTS

Align = Literal["left", "centre", "right"]

PROSE_LEADING = 1.36
ACCENTED_LEADING = 1.3  # keeps Chinese, and the accents of capitals, clear of the line above
CAP_HEIGHT = 0.727  # of Inter, in ems
BOLDING = 0.028  # the stroke that makes a font bold when it has no bold of its own, in ems
SMALLEST_BOLDED = 8  # points; in smaller Chinese the strokes would run together
ICON_MIDDLE = 0.375  # how far above its baseline an icon's centre lies, in ems
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_PAINT_RULES = {"nonzero": PathPaintRule.FILL_NONZERO, "evenodd": PathPaintRule.FILL_EVENODD}


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    def tint(self, strength: float) -> "Colour":
        return Colour(*(round(255 - (255 - part) * strength) for part in self))


INK = Colour(28, 26, 34)
GREY = Colour(100, 98, 108)
WHITE = Colour(255, 255, 255)


class Icon(StrEnum):
    """The glyphs of fonts/PrintIcons.ttf, at their Material Design Icons code points."""

    BADGE = "\U000f1167"
    BOLT = "\U000f140b"
    BONE = "\U000f00b9"
    CLEF = "\U000f0f70"
    EYE = "\U000f0208"
    FINGERPRINT = "\U000f0237"
    HAMMER = "\U000f08ea"
    KEY = "\U000f030b"
    LENS = "\U000f0349"
    MASK = "\U000f05f9"
    PIN = "\U000f034e"
    SKULL = "\U000f068c"
    STAR = "\U000f04ce"
    TARGET = "\U000f04fe"
    TREE = "\U000f0405"


class Type(NamedTuple):
    size: float
    colour: Colour = INK
    bold: bool = False
    tracking: float = 0  # between letters, in ems


@contextmanager
def new_pen(writing: str = "") -> Iterator["Pen"]:
    """A pen on an empty PDF, with type ready for the `writing`, and for any other on demand."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pdf = FPDF(unit="mm")
        typecase = Typecase(pdf, Path(folder), writing)
        pdf.add_font("icons", "", FONTS / "PrintIcons.ttf")
        yield Pen(pdf, typecase)


class Pen:
    def __init__(self, pdf: FPDF, typecase: Typecase | None = None) -> None:
        self.pdf = pdf
        self._type = typecase
        self._ems: dict[tuple[str, bool], float] = {}

    @contextmanager
    def turned(self, degrees: float, about: Point) -> Iterator[None]:
        """Turns what is drawn inside anticlockwise."""
        with self.pdf.rotation(degrees, *about):
            yield

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        # On its own, rect_clip leaves fpdf2 believing in colours that ended with the clip.
        with self.pdf.local_context(stroke_cap_style="round"), self.pdf.rect_clip(*box):
            yield

    def line(self, points: Sequence[Point], colour: Colour, weight: float, dash: float = 0) -> None:
        self._style(None, colour, weight)
        self.pdf.set_dash_pattern(dash, dash)
        self.pdf.polyline(points)
        self.pdf.set_dash_pattern()

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        edge: Colour | None = None,
        weight: float = 0.3,
    ) -> None:
        self.pdf.polygon(points, style=self._style(fill, edge, weight))

    def rectangle(
        self,
        box: Box,
        fill: Colour | None = None,
        edge: Colour | None = None,
        weight: float = 0.3,
        radius: float = 0,
    ) -> None:
        style = self._style(fill, edge, weight)
        self.pdf.rect(*box, style=style, round_corners=radius > 0, corner_radius=radius)

    def disc(
        self,
        centre: Point,
        diameter: float,
        fill: Colour | None = None,
        edge: Colour | None = None,
        weight: float = 0.3,
    ) -> None:
        self.pdf.ellipse(*Box.around(centre, diameter, diameter), self._style(fill, edge, weight))

    def icon(self, icon: Icon, centre: Point, side: float, colour: Colour) -> None:
        # Lying flat, the bone looks like a dumbbell.
        with self.turned(40, centre) if icon is Icon.BONE else nullcontext():
            self.pdf.set_font("icons", "", side / MM_PER_POINT)
            self.pdf.set_text_color(*colour)
            self.pdf.text(centre[0] - side / 2, centre[1] + side * ICON_MIDDLE, icon.value)

    def picture(self, name: str, centre: Point, side: float, colour: Colour) -> None:
        picture = card_pictures.catalogue()[name]
        corner = centre[0] - side / 2, centre[1] - side / 2
        for outline in picture.paths:
            path = PaintedPath()
            svg_path_converter(path, outline)
            path.transform = Transform.scaling(side / card_pictures.SIDE).translate(*corner)
            path.style.fill_color = "#{:02x}{:02x}{:02x}".format(*colour)
            path.style.paint_rule = _PAINT_RULES[picture.fill_rule]
            with self.pdf.drawing_context() as context:
                context.add_item(path, False)

    def width(self, text: str, face: Type) -> float:
        for letter in text:
            if (letter, face.bold) not in self._ems:
                family = self._type.family_of(letter) if self._type else INTER
                self.pdf.set_font(family, "B" if face.bold else "", 1 / MM_PER_POINT)
                self._ems[letter, face.bold] = self.pdf.get_string_width(letter)
        ems = sum(self._ems[letter, face.bold] for letter in text)
        return (ems + face.tracking * (len(text) - 1)) * face.size * MM_PER_POINT

    def label(
        self, text: str, at: Point, face: Type, align: Align = "centre", within: float = math.inf
    ) -> None:
        """One line, shrunk to be `within` a width, with its capitals centred on `at`'s height."""
        if (width := self.width(text, face)) > within:
            face = face._replace(size=face.size * within / width)
        x = at[0] - self.width(text, face) * _SHARE_LEFT[align]
        em = face.size * MM_PER_POINT
        for run in self._type.runs(text, face.bold) if self._type else [Run(text, INTER)]:
            right, up = run.shift
            self._write(run, (x + right * em, at[1] + (CAP_HEIGHT / 2 - up) * em), face)
            x += self.width(run.text, face) + face.tracking * em

    def fitted(
        self, text: str, box: Box, face: Type, align: Align = "centre", leading: float = LEADING
    ) -> None:
        """Wraps and shrinks text to fit the box, halfway down it."""
        if any(map(_is_tall, text)):
            leading = max(leading, ACCENTED_LEADING)
        size, lines = self._fit(text, box, face, leading)
        step = size * MM_PER_POINT * leading
        top = box.centre[1] - step * len(lines) / 2
        self._lines(lines, box._replace(y=top), face._replace(size=size), step, align)

    def paragraph(self, text: str, box: Box, face: Type, align: Align = "left") -> float:
        """Fits running text from the top of the box, and returns where it ends."""
        size, lines = self._fit(text, box, face, PROSE_LEADING)
        step = size * MM_PER_POINT * PROSE_LEADING
        self._lines(lines, box, face._replace(size=size), step, align)
        return box.y + step * len(lines)

    def height(self, text: str, width: float, face: Type) -> float:
        """Of a paragraph with all the room it wants."""
        size, lines = self._fit(text, Box(0, 0, width, math.inf), face, PROSE_LEADING)
        return size * MM_PER_POINT * PROSE_LEADING * len(lines)

    def _write(self, run: Run, at: Point, face: Type) -> None:
        pdf = self.pdf
        pdf.set_font(run.family, "B" if face.bold else "", face.size)
        pdf.set_text_color(*face.colour)
        pdf.set_char_spacing(face.tracking * face.size)
        weight = BOLDING * face.size * MM_PER_POINT
        stroke = {"text_mode": "FILL_STROKE", "draw_color": face.colour, "line_width": weight}
        thickened = run.thickened and face.size >= SMALLEST_BOLDED
        with pdf.local_context(**stroke) if thickened else nullcontext():
            # Unlike cell() and write(), text() knows no markup and no page-count alias.
            pdf.text(*at, run.text)
        pdf.set_char_spacing(0)

    def _fit(self, text: str, box: Box, face: Type, leading: float) -> tuple[float, list[str]]:
        one_point = face._replace(size=1)
        return fit(text, box, face.size, lambda line: self.width(line, one_point), leading)

    def _lines(self, lines: list[str], box: Box, face: Type, step: float, align: Align) -> None:
        x = box.x + box.width * _SHARE_LEFT[align]
        for row, line in enumerate(lines):
            self.label(line, (x, box.y + step * (row + 0.5)), face, align)

    def _style(self, fill: Colour | None, edge: Colour | None, weight: float) -> str:
        if fill:
            self.pdf.set_fill_color(*fill)
        if edge:
            self.pdf.set_draw_color(*edge)
            self.pdf.set_line_width(weight)
        return ("D" if edge else "") + ("F" if fill else "")


def _is_tall(letter: str) -> bool:
    accented_capital = letter.isupper() and bool(unicodedata.decomposition(letter))
    return accented_capital or is_square(ord(letter)) or is_mark(ord(letter))
