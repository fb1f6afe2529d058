"""Draws the score sheet: a row for each player, a column for each round."""

from inquest.words import say
from inquest_tools.printing import aids, prose
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.kit import Entries, Kit
from inquest_tools.printing.pen import GREY, Pen, Type

ROUNDS = 10
NAME_WIDTH = 44
TOTAL_WIDTH = 20
ROW_HEIGHT = 14


def draw(pen: Pen, area: Box, game: Kit, players: int, rules: Entries) -> None:
    body = aids.masthead(pen, area, game, say("Score sheet"))
    table = body.between(body.y, body.y + (players + 1) * ROW_HEIGHT)
    pitch = (table.width - NAME_WIDTH - TOTAL_WIDTH) / ROUNDS
    edges = [table.x, *(table.x + NAME_WIDTH + n * pitch for n in range(ROUNDS + 1)), table.right]
    headings = [say("Player"), *(str(n + 1) for n in range(ROUNDS)), say("Total")]
    pen.rectangle(table._replace(height=ROW_HEIGHT), game.colour.tint(0.1))
    face = Type(11, game.colour, bold=True)
    for heading, left, right in zip(headings, edges, edges[1:], strict=False):
        at = ((left + right) / 2, table.y + ROW_HEIGHT / 2)
        pen.label(heading, at, face, within=right - left - 3)
        pen.line([(left, table.y), (left, table.bottom)], game.colour.tint(0.5), 0.2)
    for row in range(1, players + 1):
        y = table.y + row * ROW_HEIGHT
        pen.line([(table.x, y), (table.right, y)], game.colour.tint(0.5), 0.2)
    pen.rectangle(table.across(edges[-2], table.right), edge=game.colour, weight=0.5)
    pen.rectangle(table, edge=game.colour, weight=0.5)
    note = say(
        "Agree on a number of rounds; three is usual. Most points wins, and a tie is shared."
    )
    pen.label(note, (table.centre[0], table.bottom + 6), Type(9.5, GREY), within=table.width)
    width = (body.width + 8) / len(rules)
    for index, rule in enumerate(rules):
        top = table.bottom + 15
        prose.draw(pen, (rule,), Box(body.x + index * width, top, width - 8, body.bottom - top), 10)
