"""Draws the Bone's hat: a crest and two side bands that slot together into a crown.

Each piece has a hem that folds behind it. Where two meet, one is slit halfway down and the other
halfway up, so the crown needs no glue.
"""

from typing import NamedTuple

from inquest.words import say
from inquest_tools.printing import patterns
from inquest_tools.printing.geometry import AREA, Box, Point
from inquest_tools.printing.kit import Entries
from inquest_tools.printing.pen import GREY, INK, WHITE, Colour, Icon, Pen, Type
from inquest_tools.printing.sheets import Section

COLOUR = Colour(58, 56, 128)
LENGTH = AREA[1]
BAND = 34
CUT = 0.45  # the weight of a line to cut along
HEAD_SIZES_CM = (52, 54, 56, 58, 60, 62)


class Slit(NamedTuple):
    joint: str
    at: float
    from_top: bool


CREST = (Slit("A", 15, False), Slit("B", LENGTH - 15, False))
SHORT_BAND = (Slit("C", 15, True), Slit("A", 195, True))
_FIXED_SPAN = (CREST[1].at - CREST[0].at) + (SHORT_BAND[1].at - SHORT_BAND[0].at)
LONG_BAND = (
    Slit("B", 15, True),
    *(Slit(f"C {size}", 15 + size * 10 - _FIXED_SPAN, False) for size in HEAD_SIZES_CM),
)

# The crest's outline, from its middle outwards: (distance from the middle, height above the band).
_POINTS = ((0, 118), (31, 72), (53, 92), (68, 44), (91, 58), (100, 0))


def section() -> Section:
    holds = say("A crest and 2 bands")
    return Section(say("The Bone’s hat"), holds, Icon.BONE, COLOUR, [crest, bands], landscape=True)


def _steps() -> Entries:
    slot = say("Join A to A, B to B and C to C, with the loose ends inside. Tape is optional.")
    return (
        (say("Cut"), say("Cut out the crest and both bands along their solid outlines.")),
        (say("Fold"), say("Fold each hem back on its dashed line, with the print outside.")),
        (
            say("Slit"),
            say("Snip the thick lines through both layers. At C, pick your head sizes, in cm."),
        ),
        (say("Slot"), slot),
    )


def crest(pen: Pen, area: Box) -> None:
    band = Box(area.x, area.bottom - 2 * BAND, LENGTH, BAND)
    x = band.centre[0]
    right = [(x + out, band.y - up) for out, up in _POINTS]
    left = [(x - out, band.y - up) for out, up in reversed(_POINTS[1:])]
    ridge = left + right
    inner = [(x + (px - x) * 0.94, band.y - (band.y - py) * 0.9) for px, py in ridge]
    pen.polygon(inner, COLOUR.tint(0.07), COLOUR, 0.6)
    pen.disc((x, band.y - 38), 64, WHITE, COLOUR, 0.9)
    pen.disc((x, band.y - 38), 60, edge=COLOUR, weight=0.25)
    pen.icon(Icon.BONE, (x, band.y - 38), 44, COLOUR)
    pen.icon(Icon.CLEF, (x, band.y - 84), 20, COLOUR)
    for side in (-1, 1):
        pen.icon(Icon.STAR, (x + side * 47, band.y - 62), 10, COLOUR)
        pen.icon(Icon.STAR, (x + side * 80, band.y - 34), 7, COLOUR)
        with pen.turned(side * 55 - 40, (x + side * 54, band.y - 24)):
            pen.icon(Icon.BONE, (x + side * 54, band.y - 24), 34, COLOUR)
    _band(pen, band, CREST, say("Crest: fold this hem back along the dashed line"))
    plate = Box.around(band.centre, 128, 24)
    pen.rectangle(plate, WHITE, COLOUR, 0.7, radius=3)
    face = Type(46, COLOUR, bold=True, tracking=0.16)
    pen.label(say("The Bone").upper(), band.centre, face, within=plate.width - 10)
    corners = [(band.right, band.y), (band.right, area.bottom), (band.x, area.bottom)]
    pen.polygon([(band.x, band.y), *ridge, *corners], edge=INK, weight=CUT)


def bands(pen: Pen, area: Box) -> None:
    pen.label(say("The Bone’s hat"), (area.x, area.y + 4), Type(17, COLOUR, bold=True), "left")
    column = area.width / len(_steps())
    for index, (title, text) in enumerate(_steps()):
        x = area.x + index * column
        pen.label(f"{index + 1}  {title}", (x, area.y + 15), Type(11, COLOUR, bold=True), "left")
        pen.paragraph(text, Box(x, area.y + 19, column - 7, 20), Type(9.5))
    short = say("Short band: fold this hem back along the dashed line")
    long = say("Long band: fold this hem back along the dashed line")
    for note, slits, length, y in (
        (short, SHORT_BAND, SHORT_BAND[1].at + 15, area.bottom - 4 * BAND - 8),
        (long, LONG_BAND, LENGTH, area.bottom - 2 * BAND),
    ):
        band = Box(area.x, y, length, BAND)
        _band(pen, band, slits, note)
        for x in range(45, int(slits[1].at) - 20, 30):
            pen.disc((band.x + x, band.centre[1]), 23, WHITE, COLOUR, 0.6)
            pen.icon(
                Icon.BONE if x % 60 == 45 else Icon.CLEF, (band.x + x, y + BAND / 2), 16, COLOUR
            )
        pen.rectangle(band._replace(height=2 * BAND), edge=INK, weight=CUT)
    _plan(pen, (area.right - 18, area.bottom - 3 * BAND - 8))


def _plan(pen: Pen, centre: Point) -> None:
    """The finished crown from above, to show which end meets which."""
    x, y = centre
    pen.label(say("From above"), (x, y - 25), Type(8.5, GREY), within=34)
    pen.disc(centre, 29, edge=COLOUR, weight=0.7)
    pen.disc((x, y + 14.5), 10, WHITE, COLOUR, 0.4)
    pen.icon(Icon.BONE, (x, y + 14.5), 7, COLOUR)
    for joint, spot in (
        ("A", (x - 13.1, y + 6.2)),
        ("B", (x + 13.1, y + 6.2)),
        ("C", (x, y - 14.5)),
    ):
        pen.disc(spot, 6, INK)
        pen.label(joint, spot, Type(9, WHITE, bold=True))


def _band(pen: Pen, band: Box, slits: tuple[Slit, ...], note: str) -> None:
    """The face of a band, its slits, and the hem below it."""
    patterns.fill(pen, patterns.stave, band.inset(0, 9), COLOUR)
    pen.line([(band.x, band.bottom), (band.right, band.bottom)], GREY, 0.3, dash=2)
    hem = (band.centre[0], band.bottom + BAND / 2)
    pen.label(note, hem, Type(9, GREY))
    for slit in slits:
        x = band.x + slit.at
        mouth, inwards = (band.y, 1) if slit.from_top else (band.bottom, -1)
        pen.line([(x, mouth), (x, band.centre[1])], INK, 0.9)
        pen.label(slit.joint, (x - 1.5, mouth + inwards * 4.5), Type(9, bold=True), "right")
