"""The PDF's fonts: Inter, and small ones made on the way for the characters that it lacks."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.boundsPen import BoundsPen
from fpdf import FPDF

from inquest.render.wide_font import is_mark
from inquest_tools.fonts import scripts, sources
from inquest_tools.fonts.typefaces import opened, typeface_for
from inquest_tools.printing.truetype import as_truetype, gathered

INTER = "inter"
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı", "ј": "ȷ"}
_OVER = 0.45  # A mark whose foot is this many ems above the baseline goes over its letter.
_CLEAR = 0.07  # ems between a letter and such a mark


class Run(NamedTuple):
    """Characters in one font. An accent is a run of its own, set off from its letter's end."""

    text: str
    family: str
    thickened: bool = False  # Its font has no bold, so its outlines are to be stroked.
    shift: tuple[float, float] = (0, 0)  # right and up, in ems


class Typecase:
    def __init__(self, pdf: FPDF, folder: Path, writing: str) -> None:
        """`writing` is what is sure to be printed, which spares making many fonts for it."""
        self._pdf, self._folder, self._writing = pdf, folder, writing
        self._region = scripts.region_of(writing)
        self._in_inter = frozenset(map(chr, opened(sources.INTER[0]).names))
        self._families: dict[str, str] = {}
        for style, outlines in (("", sources.INTER[0]), ("B", sources.INTER_BOLD[0])):
            self._add(INTER, style, as_truetype(outlines))

    def family_of(self, character: str) -> str:
        if character in self._in_inter:
            return INTER
        if character not in self._families:
            self._cast({character, *self._writing} - self._in_inter - set(self._families))
        return self._families[character]

    def runs(self, text: str, bold: bool) -> Iterator[Run]:
        if self._in_inter.issuperset(text):
            yield Run(text, INTER)
            return
        for letters, marks in _clusters(text):
            if any(_bounds(mark, bold)[1] > _OVER for mark in marks):
                letters = letters[:-1] + _DOTLESS.get(letters[-1:], letters[-1:])
            for (family, thickened), run in itertools.groupby(
                letters, lambda each: (self.family_of(each), bold and _lacks_bold(each))
            ):
                yield Run("".join(run), family, thickened)
            for mark, shift in zip(marks, _shifts(letters[-1:] or " ", marks, bold), strict=True):
                yield Run(mark, self.family_of(mark), shift=shift)

    def _cast(self, characters: set[str]) -> None:
        family = f"more{len(self._families)}"
        for style in ("", "B"):
            chosen = {each: typeface_for(each, self._region, bool(style)) for each in characters}
            found = {each: typeface for each, typeface in sorted(chosen.items()) if typeface}
            self._add(family, style, gathered(family + style, found, self._region))
        self._families |= dict.fromkeys(characters, family)

    def _add(self, family: str, style: str, font: bytes) -> None:
        """fpdf2 reads fonts only from files, and until its output is made."""
        path = self._folder / f"{family}{style}.ttf"
        path.write_bytes(font)
        self._pdf.add_font(family, style, path)


def _clusters(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of letters, with the accents of the last."""
    stretches = [
        "".join(run) for _, run in itertools.groupby(text, lambda each: is_mark(ord(each)))
    ]
    if text and is_mark(ord(text[0])):
        stretches.insert(0, "")
    return itertools.zip_longest(stretches[::2], stretches[1::2], fillvalue="")


def _lacks_bold(character: str) -> bool:
    return not any(opened(outlines).has(character) for outlines in sources.INTER_BOLD)


def _shifts(letter: str, marks: str, bold: bool) -> Iterator[tuple[float, float]]:
    if not marks:
        return
    left, _, right, top, advance = _bounds(letter, bold)
    for mark in marks:
        begins, foot, ends, head, _ = _bounds(mark, bold)
        rise = max(0, top + _CLEAR - foot) if foot > _OVER else 0
        top = max(top, head + rise)
        yield (left + right - begins - ends) / 2 - advance, rise


def _bounds(character: str, bold: bool) -> tuple[float, ...]:
    """Left, bottom, right and top of the ink, then the advance, in ems."""
    typeface = typeface_for(character, bold=bold)
    if not typeface:
        return (0,) * 5
    outlines = typeface.font.getGlyphSet()
    glyph, pen = outlines[typeface.names[ord(character)]], BoundsPen(outlines)
    glyph.draw(pen)
    em = typeface.font["head"].unitsPerEm
    return tuple(units / em for units in (*(pen.bounds or (0,) * 4), glyph.width))
