"""Draws a game's two pages to keep whole: the player aid, and how to play with no device."""

from inquest.words import say
from inquest_tools.printing import patterns, prose
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.kit import Entries, Kit, Line
from inquest_tools.printing.pen import GREY, WHITE, Pen, Type

_STEP_HEADING = 8.5
_PANEL_HEADING = 12
_PANEL_GAP = 6


def draw(pen: Pen, area: Box, game: Kit) -> None:
    aid = game.aid
    body = masthead(pen, area, game, aid.premise)
    pen.label(aid.players, (area.right, area.y + 13), Type(9.5, GREY), "right", within=58)
    body = body.between(body.y, area.bottom - 24)
    _steps(pen, body.across(body.x, body.x + 108), game, aid.steps)
    _panels(pen, body.across(body.x + 116, body.right), game, aid.panels)
    _legend(pen, area.between(area.bottom - 19, area.bottom - 7), game)
    credit = f"{aid.credit} {say('Inquest is an unofficial companion with cards of its own.')}"
    pen.label(credit, (area.centre[0], area.bottom - 2), Type(7.5, GREY), within=area.width)


def night(pen: Pen, area: Box, game: Kit) -> None:
    body = masthead(pen, area, game, say("The night’s script, and how to play with no device"))
    notes = body.between(body.bottom - 78, body.bottom)
    scripts = game.night.scripts
    pitch = (body.width + _PANEL_GAP) / len(scripts)
    for index, (title, lines) in enumerate(scripts):
        panel = Box(body.x + index * pitch, body.y, pitch - _PANEL_GAP, notes.y - body.y - 7)
        _script(pen, panel, game, title, lines, 20 if len(scripts) == 1 else 11.5)
    middle = notes.centre[0]
    prose.draw(pen, game.night.before, notes.across(notes.x, middle - 5), 10)
    prose.draw(pen, game.night.after, notes.across(middle + 5, notes.right), 10)


def masthead(pen: Pen, area: Box, game: Kit, subject: str) -> Box:
    """Returns the room left below."""
    pen.disc((area.x + 13, area.y + 15), 25, WHITE, game.colour, 0.8)
    pen.icon(game.icon, (area.x + 13, area.y + 15), 17, game.colour)
    x = area.x + 32
    pen.label(game.name, (x, area.y + 11), Type(36, bold=True), "left", within=94)
    if game.name != game.title:
        pen.label(
            game.title, (area.right, area.y + 7), Type(11, GREY, bold=True), "right", within=58
        )
    pen.label(subject, (x, area.y + 23.5), Type(12.5, game.colour), "left", within=area.right - x)
    band = area.between(area.y + 32, area.y + 38)
    patterns.fill(pen, game.pattern, band, game.colour)
    return area.between(band.bottom + 8, area.bottom)


def _steps(pen: Pen, column: Box, game: Kit, steps: Entries) -> None:
    words = column.across(column.x + 14, column.right)

    def height(scale: float) -> float:
        texts = sum(pen.height(text, words.width, Type(10.5 * scale)) for _, text in steps)
        return texts + _STEP_HEADING * (1 + scale) * len(steps) - _STEP_HEADING * scale

    scale = prose.largest_scale(height, column.height)
    y = column.y
    for index, (title, text) in enumerate(steps):
        spot = (column.x + 5, y + 4)
        below = words.between(y + _STEP_HEADING, column.bottom)
        y = pen.paragraph(text, below, Type(10.5 * scale)) + _STEP_HEADING * scale
        if index < len(steps) - 1:
            pen.line([spot, (spot[0], y)], game.colour.tint(0.35), 0.4)
        pen.disc(spot, 9.5, game.colour)
        pen.label(str(index + 1), spot, Type(13, WHITE, bold=True))
        pen.label(title, (words.x, spot[1]), Type(14, bold=True), "left", within=words.width)


def _panels(pen: Pen, column: Box, game: Kit, panels: tuple[tuple[str, Entries], ...]) -> None:
    words = column.inset(5, 0)
    everything = tuple(entry for _, entries in panels for entry in entries)
    room = column.height - (_PANEL_HEADING + _PANEL_GAP) * len(panels) + _PANEL_GAP
    size = 10 * prose.largest_scale(
        lambda scale: prose.height(pen, everything, words.width, 10 * scale), room
    )
    top = column.y - 1
    for title, entries in panels:
        _heading(pen, title, words.between(top, column.bottom), game)
        y = prose.draw(pen, entries, words.between(top + _PANEL_HEADING, column.bottom), size)
        pen.rectangle(column.between(top, y), edge=game.colour, weight=0.4, radius=3)
        top = y + _PANEL_GAP


def _heading(pen: Pen, title: str, panel: Box, game: Kit) -> None:
    face = Type(9, game.colour, bold=True, tracking=0.14)
    pen.label(title.upper(), (panel.x, panel.y + 7), face, "left", within=panel.width)


def _script(
    pen: Pen, panel: Box, game: Kit, title: str, lines: tuple[Line, ...], size: float
) -> None:
    pen.rectangle(panel, edge=game.colour, weight=0.4, radius=3)
    _heading(pen, title, panel.inset(5, 0), game)
    words = panel.inset(5, 0).between(panel.y + _PANEL_HEADING + 1, panel.bottom)

    def face(line: Line, scale: float) -> Type:
        return Type(size * scale, bold=True) if line.aloud else Type(size * scale * 0.9, GREY)

    def height(scale: float) -> float:
        texts = sum(pen.height(line.text, words.width, face(line, scale)) for line in lines)
        return texts + size * scale * 0.35 * len(lines)

    scale = prose.largest_scale(height, words.height)
    spare = (words.height - height(scale)) / len(lines)
    y = words.y + spare / 2
    for line in lines:
        y = pen.paragraph(line.text, words.between(y, words.bottom), face(line, scale))
        y += size * scale * 0.35 + spare


def _legend(pen: Pen, row: Box, game: Kit) -> None:
    pitch = (row.width + 3) / len(game.looks)
    for index, look in enumerate(game.looks.values()):
        swatch = Box(row.x + index * pitch, row.y, pitch - 3, 6)
        patterns.fill(pen, look.pattern, swatch, look.colour)
        pen.disc(swatch.centre, 8.6, WHITE, look.colour, 0.4)
        pen.icon(look.icon, swatch.centre, 5.6, look.colour)
        name = Type(6.5, look.colour, bold=True, tracking=0.14)
        below = (swatch.centre[0], swatch.bottom + 4)
        pen.label(look.name.upper(), below, name, within=swatch.width)
