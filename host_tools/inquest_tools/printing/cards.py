"""Draws the face of one evidence card, role card or tile."""

from inquest_tools.printing import patterns
from inquest_tools.printing.geometry import REGULAR, Box, Point
from inquest_tools.printing.kit import Look, Role
from inquest_tools.printing.pen import WHITE, Pen, Type

SPACES = 6
# Of a tile's height, from the top: its heading, then its band. The spaces share the rest.
HEADING_SHARE = 0.117
BAND_SHARE = 0.058
_LOZENGE = ((0, -1), (1.3, 0), (0, 1), (-1.3, 0))


def evidence(pen: Pen, box: Box, look: Look, card: list[str], picture: str | None = None) -> None:
    """Its words read from either end, like a playing card's."""
    scale = box.width / REGULAR.card[0]
    frame = box.inset(2 * scale)
    band = Box.around(box.centre, frame.width, 8 * scale)
    patterns.fill(pen, look.pattern, band, look.colour)
    if picture:
        clearing = Box.around(box.centre, 28 * scale, 10 * scale)
        pen.rectangle(clearing, WHITE)
        for x in (clearing.x, clearing.right):
            pen.line([(x, band.y), (x, band.bottom)], look.colour, 0.35)
        pen.picture(picture, box.centre, 22 * scale, look.colour)
    else:
        _lozenge(pen, box.centre, 5.8 * scale, look)
    pen.rectangle(frame, edge=look.colour, weight=0.5, radius=2.5 * scale)
    top = box.centre[1] + (12 if picture else 6.4) * scale
    words = frame.inset(1.8 * scale).between(top, frame.bottom - 4.2 * scale)
    name = Type(5.8 * scale, look.colour, bold=True, tracking=0.18)
    foot = (box.centre[0], frame.bottom - 2.5 * scale)
    for degrees in (0, 180):
        with pen.turned(degrees, box.centre):
            pen.fitted(card[0], words, Type(21 * scale, bold=True))
            pen.label(look.name.upper(), foot, name, within=words.width)


def _lozenge(pen: Pen, centre: Point, reach: float, look: Look) -> None:
    """A mere ornament: the deck's icon here would be taken for the card's picture."""
    for share, fill in ((1, WHITE), (0.68, look.colour), (0.3, WHITE)):
        corners = [
            (centre[0] + x * reach * share, centre[1] + y * reach * share) for x, y in _LOZENGE
        ]
        pen.polygon(corners, fill, look.colour, 0.5)


def role(pen: Pen, box: Box, look: Look, held: Role) -> None:
    """All of a game's roles share a colour and a layout, so a glimpse of one tells little."""
    scale = box.width / REGULAR.card[0]
    frame = box.inset(2 * scale)
    band = Box(frame.x, frame.y + 12 * scale, frame.width, 8 * scale)
    patterns.fill(pen, look.pattern, band, look.colour)
    pen.rectangle(frame, edge=look.colour, weight=0.5, radius=2.5 * scale)
    pen.disc(band.centre, 21 * scale, WHITE, look.colour, 0.5)
    pen.icon(held.icon, band.centre, 14 * scale, look.colour)
    words = frame.inset(2.5 * scale)
    title = words.between(frame.y + 27.5 * scale, frame.y + 39 * scale)
    pen.fitted(held.name, title, Type(16 * scale, bold=True))
    advice = words.between(title.bottom + scale, words.bottom)
    pen.paragraph(held.advice, advice, Type(8.5 * scale), "centre")


def tile(pen: Pen, box: Box, look: Look, card: list[str], token: float) -> None:
    scale = box.width / REGULAR.tile[0]
    frame = box.inset(2 * scale)
    body = _head(pen, frame, look, card[0], scale)
    if look.body:
        look.body(pen, body.inset(4 * scale), look, card[1:], scale)
    else:
        _spaces(pen, body, look, card[1:], token)
    pen.rectangle(frame, edge=look.colour, weight=0.5, radius=2.5 * scale)


def _head(pen: Pen, frame: Box, look: Look, heading: str, scale: float) -> Box:
    """The heading over the deck's band. Returns the room left below."""
    top = frame.y + frame.height * HEADING_SHARE
    band = frame.between(top, top + frame.height * BAND_SHARE)
    pen.fitted(
        heading, frame.between(frame.y, top).inset(2.5 * scale, 0.9), Type(18 * scale, bold=True)
    )
    patterns.fill(pen, look.pattern, band, look.colour)
    name = Type(6.6 * scale, look.colour, bold=True, tracking=0.14)
    side = band.height * 0.72
    plate = Box.around(band.centre, pen.width(look.name.upper(), name) + side + 5, band.height)
    pen.rectangle(plate, WHITE, look.colour, 0.35)
    pen.icon(look.icon, (plate.x + 1.8 + side / 2, band.centre[1]), side, look.colour)
    pen.label(look.name.upper(), (plate.right - 2.2, band.centre[1]), name, "right")
    return frame.between(band.bottom, frame.bottom)


def _spaces(pen: Pen, body: Box, look: Look, spaces: list[str], token: float) -> None:
    """The token's place is beside the words, so a marked space can still be read."""
    height = body.height / SPACES
    for index, space in enumerate(spaces):
        row = Box(body.x, body.y + index * height, body.width, height)
        if index:
            pen.line([(row.x, row.y), (row.right, row.y)], look.colour.tint(0.35), 0.2)
        spot = (row.x + 1.2 + token / 2, row.centre[1])
        pen.disc(spot, token, look.colour.tint(0.08), look.colour.tint(0.6), 0.25)
        pen.label(str(index + 1), spot, Type(token * 1.15, look.colour, bold=True))
        words = row.across(spot[0] + token * 0.66, row.right - 1.5).inset(0, 0.9)
        pen.fitted(space, words, Type(5 + token * 0.66), "left")
