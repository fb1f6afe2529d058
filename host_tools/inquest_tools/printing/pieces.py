"""Draws the badges, tokens, markers and position strips."""

import math
from functools import partial

from inquest_tools.printing import sheets
from inquest_tools.printing.decks import DECEPTION, LOOKS, SINGING_BONE, Game
from inquest_tools.printing.geometry import Box, Sizes
from inquest_tools.printing.pen import GREY, INK, WHITE, Colour, Icon, Pen, Type

BADGES = 12
TOKENS = 8
MARKERS = 10
STRIP_HEIGHT = 17
STRIP_START = 12
CARD_GAP = 1  # nobody lays cards edge to edge
SHORTEST_ROW = 3


def counters(pen: Pen, area: Box, games: list[Game], sizes: Sizes) -> None:
    cell = sizes.token + 1
    token = partial(_counter, colour=SINGING_BONE.colour, icon=Icon.BONE)
    marker = partial(_counter, colour=DECEPTION.colour, icon=Icon.LENS)
    blocks: list[tuple[str, str, list[sheets.Drawing], float]] = []
    if SINGING_BONE in games:
        blocks.append(("The Bone’s tokens", "Four, and spares", [token] * TOKENS, cell))
    if DECEPTION in games:
        blocks.append(("The Scientist’s markers", "Six, and spares", [marker] * MARKERS, cell))
        blocks.append(
            ("Badges", "One for everyone but the Scientist", [_badge] * BADGES, sizes.badge)
        )
    y = area.y + 2
    for title, note, pieces, side in blocks:
        pen.label(title, (area.centre[0], y + 2), Type(12, bold=True))
        pen.label(note, (area.centre[0], y + 7.5), Type(8.5, GREY))
        y = sheets.grid(pen, area.between(y + 15, area.bottom), pieces, (side, side)) + 9


def _counter(pen: Pen, box: Box, colour: Colour, icon: Icon) -> None:
    """Solid, so that it stands out on a pale space from across the table."""
    diameter = box.width - 1
    pen.disc(box.centre, diameter, colour)
    pen.disc(box.centre, diameter * 0.86, edge=WHITE, weight=0.25)
    pen.icon(icon, box.centre, diameter * 0.6, WHITE)


def _badge(pen: Pen, box: Box) -> None:
    colour = LOOKS["means"].colour
    x, y = box.centre
    side = box.width
    points = 48
    rosette = [
        (x + radius * math.sin(angle), y + radius * math.cos(angle))
        for n in range(points)
        for radius, angle in [(side * (0.425 if n % 2 else 0.465), n * math.tau / points)]
    ]
    pen.polygon(rosette, colour.tint(0.14), colour, 0.45)
    pen.disc(box.centre, side * 0.77, WHITE, colour, 0.45)
    pen.disc(box.centre, side * 0.72, edge=colour, weight=0.15)
    pen.icon(Icon.BADGE, (x, y - side * 0.13), side * 0.32, colour)
    pen.label("INVESTIGATOR", (x, y + side * 0.1), Type(side * 0.195, bold=True, tracking=0.06))
    pen.label("one accusation", (x, y + side * 0.185), Type(side * 0.15, GREY))
    pen.icon(Icon.STAR, (x, y + side * 0.28), side * 0.07, colour)


def strips(pen: Pen, area: Box, count: int, places: int, card_width: float) -> None:
    strip = partial(_strip, places=places, pitch=card_width + CARD_GAP)
    length = STRIP_START + places * (card_width + CARD_GAP)
    sheets.grid(pen, area, [strip] * count, (length, STRIP_HEIGHT))


def _strip(pen: Pen, box: Box, places: int, pitch: float) -> None:
    """It lies between a player's two rows of cards, and reads from both sides."""
    middle = box.centre[1]
    body = box.inset(0, 1.5)
    nose = box.x + STRIP_START
    arrow = [(box.x + 1.5, body.y), (nose - 3, body.y), (nose + 1, middle)]
    pen.polygon([*arrow, (nose - 3, body.bottom), (box.x + 1.5, body.bottom)], INK)
    with pen.turned(90, (box.x + 5.6, middle)):
        pen.label("CARD 1", (box.x + 5.6, middle), Type(8, WHITE, bold=True, tracking=0.05))
    for index in range(places):
        place = Box(nose + index * pitch, body.y, pitch, body.height)
        plate = place.inset(2, 0)
        pen.rectangle(plate, INK.tint(0.05), INK.tint(0.55), 0.25, radius=2)
        x = place.centre[0]
        for degrees in (0, 180):
            with pen.turned(degrees, place.centre):
                pen.label(str(index + 1), (x + pitch * 0.22, middle), Type(28, bold=True))
                tip = body.bottom - 1.2
                pen.polygon([(x - 2, tip - 3), (x + 2, tip - 3), (x, tip)], GREY)
        if index >= SHORTEST_ROW:
            pen.line([(place.x, box.y), (place.x, box.bottom)], GREY, 0.2, dash=0.8)
            with pen.turned(90, (plate.x + 2, middle)):
                pen.label(f"fold for {index}", (plate.x + 2, middle), Type(6, GREY))
