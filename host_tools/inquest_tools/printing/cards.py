"""Draws one evidence card, one tile of six spaces, or one event tile."""

from inquest_tools.printing import patterns
from inquest_tools.printing.decks import LOOKS, Look
from inquest_tools.printing.geometry import REGULAR, Box
from inquest_tools.printing.pen import GREY, WHITE, Pen, Type

SPACES = 6
# Of a tile's height, from the top: its heading, then its band. The spaces share the rest.
HEADING_SHARE = 0.117
BAND_SHARE = 0.058

# Each effect: the role it needs, and what the table does.
EFFECTS = {
    "rethink": (
        "",
        "The Scientist moves one marker to another spot on its tile. "
        "No tile is replaced this round.",
    ),
    "reopen": (
        "",
        "The Scientist replaces two of tiles 3 to 6 with new scene tiles, and marks both.",
    ),
    "reinstate": (
        "",
        "If a badge has been spent, the Scientist hands one back. Then replace a tile as usual.",
    ),
    "deadline": ("", "This round is the last. Replace a tile as usual."),
    "tamper": (
        "Accomplice",
        "All close their eyes. The Accomplice looks, and points at one of tiles 3 to 6. "
        "All open their eyes, and the Scientist replaces that tile.",
    ),
    "vouch": (
        "Witness",
        "All close their eyes. The Witness looks, and points at a player to vouch for. "
        "All open their eyes, and that player is named. Then replace a tile as usual.",
    ),
}


def evidence(pen: Pen, box: Box, deck: str, card: list[str]) -> None:
    """The same from either end, like a playing card."""
    look = LOOKS[deck]
    scale = box.width / REGULAR.card[0]
    frame = box.inset(2 * scale)
    middle = box.centre[1]
    patterns.fill(pen, look.pattern, Box.around(box.centre, frame.width, 8 * scale), look.colour)
    pen.rectangle(frame, edge=look.colour, weight=0.5, radius=2.5 * scale)
    pen.disc(box.centre, 11.5 * scale, WHITE, look.colour, 0.5)
    pen.icon(look.icon, box.centre, 7.6 * scale, look.colour)
    words = frame.inset(1.8 * scale).between(middle + 6.4 * scale, frame.bottom - 4.8 * scale)
    name = Type(5.8 * scale, look.colour, bold=True, tracking=0.18)
    for degrees in (0, 180):
        with pen.turned(degrees, box.centre):
            pen.fitted(card[0], words, Type(21 * scale, bold=True))
            pen.label(look.name.upper(), (box.centre[0], frame.bottom - 2.7 * scale), name)


def tile(pen: Pen, box: Box, deck: str, card: list[str], token: float) -> None:
    look = LOOKS[deck]
    scale = box.width / REGULAR.tile[0]
    frame = box.inset(2 * scale)
    body = _head(pen, frame, look, card[0], scale)
    if deck == "event":
        _event(pen, body.inset(4 * scale), look, card[1], card[2], scale)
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


def _event(pen: Pen, body: Box, look: Look, effect: str, story: str, scale: float) -> None:
    role, action = EFFECTS[effect]
    panel = body.between(body.y + body.height * 0.46, body.bottom - body.height * 0.05)
    above = body.between(body.y, panel.y - 2 * scale)
    emblem = above.between(above.y, above.y + above.height * 0.42) if story else above
    side = min(emblem.height, 28 * scale)
    pen.disc(emblem.centre, side, look.colour.tint(0.08), look.colour, 0.4)
    pen.icon(look.icon, emblem.centre, side * 0.68, look.colour)
    if story:
        told = above.between(emblem.bottom + 1, above.bottom)
        pen.fitted(story, told, Type(11.5 * scale, GREY), leading=1.3)

    pen.rectangle(panel, look.colour.tint(0.08), radius=2 * scale)
    title = Type(6.6 * scale, look.colour, bold=True, tracking=0.14)
    pen.label("WHAT TO DO", (panel.centre[0], panel.y + 4 * scale), title)
    words = panel.inset(2.5 * scale).between(panel.y + 6.5 * scale, panel.bottom - 2 * scale)
    pen.fitted(action, words, Type(12.5 * scale), leading=1.3)
    footnote = f"No {role}? Draw again." if role else "Then discard this tile."
    pen.fitted(
        footnote, body.between(panel.bottom + 1, body.bottom + 3 * scale), Type(7.5 * scale, GREY)
    )
