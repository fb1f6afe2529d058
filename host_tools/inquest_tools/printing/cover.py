"""Draws the first page: a fan of the pack's cards, the contents, and how to print."""

from inquest_tools.printing import cards
from inquest_tools.printing.decks import Game
from inquest_tools.printing.geometry import REGULAR, Box
from inquest_tools.printing.pen import GREY, INK, WHITE, Pen, Type
from inquest_tools.printing.sheets import Section

RULER_MM = 50

ADVICE = (
    (
        "Print",
        "One side only, at actual size (100%). Card of 200 g/m² or more shuffles well and hides "
        "a hand. Black and white will do: each deck has its own pattern and icon.",
    ),
    (
        "Cut",
        "Cut from mark to mark, through the small crosses. Dashed lines are folds. "
        "Leave the player aids whole.",
    ),
    (
        "Play",
        "On the device, choose cards on the table. It deals the roles, so there are no role "
        "cards. Each player lays a row of cards along either edge of a strip, with card 1 at "
        "the black arrow.",
    ),
)


def draw(
    pen: Pen,
    area: Box,
    pack_name: str,
    games: list[Game],
    decks: dict[str, list[list[str]]],
    sections: list[Section],
) -> None:
    x = area.centre[0]
    pen.label("INQUEST", (x, area.y + 14), Type(62, bold=True, tracking=0.16))
    pen.label(" & ".join(game.name for game in games), (x, area.y + 30), Type(16, games[0].colour))
    edition = area.between(area.y + 35, area.y + 41)
    pen.fitted(f"Print and play  ·  {pack_name}", edition, Type(10, GREY))
    _fan(pen, area.between(area.y + 54, area.y + 130), games, decks)
    lower = area.between(area.y + 136, area.bottom)
    _contents(pen, lower.across(lower.x, lower.x + 116), sections)
    _advice(pen, lower.across(lower.x + 126, lower.right))


def _fan(pen: Pen, box: Box, games: list[Game], decks: dict[str, list[list[str]]]) -> None:
    names = [deck for game in games for deck in game.evidence] * 2
    card = Box.around((box.centre[0], box.y + REGULAR.card[1] / 2), *REGULAR.card)
    pivot = (box.centre[0], box.y + 400)
    for index, degrees in enumerate((10.3, 3.45, -3.45, -10.3)):
        deck = decks[names[index]]
        with pen.turned(degrees, pivot):
            shadow = card._replace(x=card.x + 0.8, y=card.y + 1)
            pen.rectangle(shadow, INK.tint(0.14), radius=3.5)
            pen.rectangle(card, WHITE, INK.tint(0.4), 0.2, radius=3.5)
            cards.evidence(pen, card, names[index], deck[len(deck) * (index + 1) // 5])


def _heading(pen: Pen, text: str, column: Box, y: float) -> None:
    pen.label(text.upper(), (column.x, y + 2), Type(8.5, bold=True, tracking=0.16), "left")
    pen.line([(column.x, y + 5.5), (column.right, y + 5.5)], INK, 0.4)


def _contents(pen: Pen, column: Box, sections: list[Section]) -> None:
    _heading(pen, "In the box", column, column.y)
    pen.label("Pages", (column.right, column.y + 2), Type(8.5, GREY), "right")
    pitch = min(11, (column.height - 6) / len(sections))
    first = 2
    for index, section in enumerate(sections):
        y = column.y + 5.5 + (index + 0.5) * pitch
        last = first + len(section.pages) - 1
        pages = f"{first}–{last}" if last > first else str(first)
        pen.icon(section.icon, (column.x + 2.6, y), 5, section.colour)
        pen.label(section.title, (column.x + 8, y), Type(9.5, bold=True), "left")
        holds = Box(column.x + 51, y - pitch / 2, 50, pitch)
        pen.fitted(section.holds, holds, Type(8.5, GREY), "left")
        pen.label(pages, (column.right, y), Type(9.5), "right")
        pen.line([(column.x, y + pitch / 2), (column.right, y + pitch / 2)], INK.tint(0.18), 0.15)
        first = last + 1


def _advice(pen: Pen, column: Box) -> None:
    y = column.y
    for title, text in ADVICE:
        _heading(pen, title, column, y)
        y = pen.paragraph(text, column.between(y + 7.5, column.bottom), Type(9)) + 5
    y = column.bottom - 5
    pen.line([(column.x, y), (column.x + RULER_MM, y)], INK, 0.3)
    for mm in range(0, RULER_MM + 1, 10):
        pen.line([(column.x + mm, y), (column.x + mm, y - 2)], INK, 0.3)
    pen.label(
        f"At actual size this is {RULER_MM} mm.", (column.x, y + 3.2), Type(7.5, GREY), "left"
    )
