"""Draws the printed pieces that only Deception has: an event's tile, and a badge."""

import math

from inquest.words import say
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.kit import Look
from inquest_tools.printing.pen import GREY, WHITE, Colour, Icon, Pen, Type


def instructions() -> dict[str, tuple[str, str]]:
    """For each effect, what the table does, and a footnote."""
    discard = say("Then discard this tile.")
    rethink = say(
        "The Scientist moves one marker to another spot on its tile. "
        "No tile is replaced this round."
    )
    reopen = say("The Scientist replaces two of tiles 3 to 6 with new scene tiles, and marks both.")
    reinstate = say(
        "If a badge has been spent, the Scientist hands one back. Then replace a tile as usual."
    )
    tamper = say(
        "The Scientist says, with a long pause at each step: “Everyone, close your eyes. "
        "Accomplice, look, and point at one of tiles 3 to 6. Close your eyes. "
        "Everyone, open them.” Then replace that tile."
    )
    vouch = say(
        "The Scientist says, with a long pause at each step: “Everyone, close your eyes. "
        "Witness, look, and point at a player to vouch for. Close your eyes. "
        "Everyone, open them.” Then name that player, and replace a tile as usual."
    )
    return {
        "rethink": (rethink, discard),
        "reopen": (reopen, discard),
        "reinstate": (reinstate, discard),
        "deadline": (say("This round is the last. Replace a tile as usual."), discard),
        "tamper": (tamper, say("No Accomplice? Draw again.")),
        "vouch": (vouch, say("No Witness? Draw again.")),
    }


def event(pen: Pen, body: Box, look: Look, columns: list[str], scale: float) -> None:
    effect, story = columns
    action, footnote = instructions()[effect]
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
    pen.label(say("What to do").upper(), (panel.centre[0], panel.y + 4 * scale), title)
    words = panel.inset(2.5 * scale).between(panel.y + 6.5 * scale, panel.bottom - 2 * scale)
    pen.fitted(action, words, Type(12.5 * scale), leading=1.3)
    pen.fitted(
        footnote, body.between(panel.bottom + 1, body.bottom + 3 * scale), Type(7.5 * scale, GREY)
    )


def badge(pen: Pen, box: Box, colour: Colour) -> None:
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
    title, note = Type(side * 0.195, bold=True, tracking=0.06), Type(side * 0.15, GREY)
    pen.label(say("Investigator").upper(), (x, y + side * 0.1), title, within=side * 0.62)
    pen.label(say("one accusation"), (x, y + side * 0.185), note, within=side * 0.52)
    pen.icon(Icon.STAR, (x, y + side * 0.28), side * 0.07, colour)
