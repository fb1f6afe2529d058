"""Draws the first page: a fan of the pack's cards, the contents, and how to print."""

from inquest.words import listed, say, with_english
from inquest_tools import card_pictures
from inquest_tools.printing import cards, prose
from inquest_tools.printing.contents import NO_PICTURES, Decks, Pictures
from inquest_tools.printing.geometry import REGULAR, Box
from inquest_tools.printing.kit import Entries, Kit
from inquest_tools.printing.pen import GREY, INK, WHITE, Pen, Type
from inquest_tools.printing.sheets import Section

RULER_MM = 50


def draw(
    pen: Pen,
    area: Box,
    pack_name: str,
    games: list[Kit],
    decks: Decks,
    sections: list[Section],
    pictures: Pictures = NO_PICTURES,
    two_sided: bool = False,
) -> None:
    x = area.centre[0]
    pen.label("INQUEST", (x, area.y + 12), Type(62, bold=True, tracking=0.16))
    names = listed([with_english(game.title) for game in games])
    pen.label(names, (x, area.y + 28), Type(16, games[0].colour), within=area.width)
    edition = area.between(area.y + 33, area.y + 39)
    pen.fitted(say("Print and play  ·  {pack}", pack=pack_name), edition, Type(10, GREY))
    _fan(pen, area.between(area.y + 48, area.y + 124), games, decks, pictures)
    lower = area.between(area.y + 126, area.bottom - 12)
    _contents(pen, lower.across(lower.x, lower.x + 116), sections, 2 if two_sided else 1)
    advice = lower.across(lower.x + 126, lower.right)
    prose.draw(pen, _advice(two_sided), advice.between(advice.y, advice.bottom - 8), 9.5)
    _ruler(pen, advice)
    if any(section.pictured for section in sections):
        credit = say("Pictures from {credit}", credit=card_pictures.CREDIT)
        pen.fitted(credit, area.between(lower.bottom + 3, area.bottom), Type(6.5, GREY), "left")


def _advice(two_sided: bool) -> Entries:
    sides = say("Print on one side only, at actual size (100%).")
    if two_sided:
        sides = say(
            "Print on both sides, turning on either edge, at actual size (100%). "
            "Try the test of backs first."
        )
    paper = say(
        "Card of 200 g/m² or more shuffles well and hides a hand. Black and white will do: "
        "each deck has its own pattern."
    )
    cut = say(
        "Cut from mark to mark, through the small crosses. Dashed lines are folds. "
        "Leave the aids, scripts and score sheet whole."
    )
    play = say(
        "On the device, choose cards on the table. With no device, deal the role cards and read "
        "the night’s script. Each player lays a row of cards along either edge of a strip, with "
        "card 1 at the black arrow."
    )
    return (say("Printing"), f"{sides} {paper}"), (say("Cutting"), cut), (say("Playing"), play)


def _fan(pen: Pen, box: Box, games: list[Kit], decks: Decks, pictures: Pictures) -> None:
    looks = [(deck, game.looks[deck]) for game in games for deck in game.evidence] * 2
    place = Box.around((box.centre[0], box.y + REGULAR.card[1] / 2), *REGULAR.card)
    pivot = (box.centre[0], box.y + 400)
    for index, degrees in enumerate((10.3, 3.45, -3.45, -10.3)):
        deck, look = looks[index]
        shown = [card for card in decks[deck] if (deck, card[0]) in pictures] or decks[deck]
        card = shown[len(shown) * (index + 1) // 5]
        with pen.turned(degrees, pivot):
            shadow = place._replace(x=place.x + 0.8, y=place.y + 1)
            pen.rectangle(shadow, INK.tint(0.14), radius=3.5)
            pen.rectangle(place, WHITE, INK.tint(0.4), 0.2, radius=3.5)
            cards.evidence(pen, place, look, card, pictures.get((deck, card[0])))


def _contents(pen: Pen, column: Box, sections: list[Section], sides: int) -> None:
    heading = Type(8.5, bold=True, tracking=0.16)
    pen.label(say("In the box").upper(), (column.x, column.y + 2), heading, "left")
    pen.label(say("Pages"), (column.right, column.y + 2), Type(8.5, GREY), "right")
    pen.line([(column.x, column.y + 5.5), (column.right, column.y + 5.5)], INK, 0.4)
    pitch = min(11, (column.height - 6) / len(sections))
    first = 1 + sides
    for index, section in enumerate(sections):
        y = column.y + 5.5 + (index + 0.5) * pitch
        last = first + len(section.pages) * sides - 1
        pages = f"{first}–{last}" if last > first else str(first)
        pen.icon(section.icon, (column.x + 2.6, y), 5, section.colour)
        pen.label(section.title, (column.x + 8, y), Type(9.5, bold=True), "left", within=41)
        holds = Box(column.x + 51, y - pitch / 2, 50, pitch).inset(0, 0.4)
        pen.fitted(section.holds, holds, Type(8.5, GREY), "left")
        pen.label(pages, (column.right, y), Type(9.5), "right")
        pen.line([(column.x, y + pitch / 2), (column.right, y + pitch / 2)], INK.tint(0.18), 0.15)
        first = last + 1


def _ruler(pen: Pen, column: Box) -> None:
    y = column.bottom - 5
    pen.line([(column.x, y), (column.x + RULER_MM, y)], INK, 0.3)
    for mm in range(0, RULER_MM + 1, 10):
        pen.line([(column.x + mm, y), (column.x + mm, y - 2)], INK, 0.3)
    note = say("At actual size this is {length} mm.", length=RULER_MM)
    pen.label(note, (column.x, y + 3.2), Type(7.5, GREY), "left", within=column.width)
