"""Draws the sheet of small pieces, and the position strips."""

from functools import partial

from inquest.words import say
from inquest_tools.printing import sheets
from inquest_tools.printing.geometry import AREA, Box, Sizes
from inquest_tools.printing.kit import Kit
from inquest_tools.printing.pen import GREY, INK, WHITE, Colour, Icon, Pen, Type

STRIP_HEIGHT = 17
STRIP_START = 12
CARD_GAP = 1  # nobody lays cards edge to edge
SHORTEST_ROW = 3


def counters(pen: Pen, area: Box, games: list[Kit], sizes: Sizes) -> None:
    y = area.y + 2
    for block in (block for game in games for block in game.counters):
        side = sizes.badge if block.large else sizes.token + 1
        pen.label(block.title, (area.centre[0], y + 2), Type(12, bold=True))
        pen.label(block.note, (area.centre[0], y + 7.5), Type(8.5, GREY))
        y = sheets.grid(pen, area.between(y + 15, area.bottom), block.pieces, (side, side)) + 9


def counter(pen: Pen, box: Box, colour: Colour, icon: Icon) -> None:
    """Solid, so that it stands out on a pale space from across the table."""
    diameter = box.width - 1
    pen.disc(box.centre, diameter, colour)
    pen.disc(box.centre, diameter * 0.86, edge=WHITE, weight=0.25)
    pen.icon(icon, box.centre, diameter * 0.6, WHITE)


def strip_pages(count: int, places: int, card_width: float) -> list[sheets.Drawing]:
    """A strip too long for the paper comes in parts, to lay end to end."""
    most = int((AREA[1] - STRIP_START) // (card_width + CARD_GAP))
    part = partial(strips, count=count, card_width=card_width)
    return [partial(part, places=min(most, places - n), skipped=n) for n in range(0, places, most)]


def strips(
    pen: Pen, area: Box, count: int, places: int, card_width: float, skipped: int = 0
) -> None:
    pitch = card_width + CARD_GAP
    strip = partial(_strip, numbers=range(skipped + 1, skipped + places + 1), pitch=pitch)
    length = places * pitch + (0 if skipped else STRIP_START)
    sheets.grid(pen, area, [strip] * count, (length, STRIP_HEIGHT))


def _strip(pen: Pen, box: Box, numbers: range, pitch: float) -> None:
    """It lies between a player's two rows of cards, and reads from both sides."""
    middle = box.centre[1]
    body = box.inset(0, 1.5)
    start = box.right - len(numbers) * pitch
    if numbers[0] == 1:
        _arrow(pen, body.across(box.x + 1.5, start + 1))
    for index, number in enumerate(numbers):
        place = Box(start + index * pitch, body.y, pitch, body.height)
        plate = place.inset(2, 0)
        pen.rectangle(plate, INK.tint(0.05), INK.tint(0.55), 0.25, radius=2)
        x = place.centre[0]
        for degrees in (0, 180):
            with pen.turned(degrees, place.centre):
                pen.label(str(number), (x + pitch * 0.22, middle), Type(28, bold=True))
                tip = body.bottom - 1.2
                pen.polygon([(x - 2, tip - 3), (x + 2, tip - 3), (x, tip)], GREY)
        if index and number > SHORTEST_ROW:
            pen.line([(place.x, box.y), (place.x, box.bottom)], GREY, 0.2, dash=0.8)
            at = (plate.x + 2, middle)
            with pen.turned(90, at):
                fold = say("fold for {count}", count=number - 1)
                pen.label(fold, at, Type(6, GREY), within=body.height - 2)


def _arrow(pen: Pen, box: Box) -> None:
    shoulder, at = box.right - 4, (box.x + 4.1, box.centre[1])
    head = [(shoulder, box.y), (box.right, at[1]), (shoulder, box.bottom)]
    pen.polygon([(box.x, box.y), *head, (box.x, box.bottom)], INK)
    with pen.turned(90, at):
        face = Type(8, WHITE, bold=True, tracking=0.05)
        pen.label(say("Card 1").upper(), at, face, within=box.height - 1.5)
