"""Writes and draws the one-page aid for each game."""

from typing import NamedTuple

from inquest_tools.printing import patterns
from inquest_tools.printing.decks import DECEPTION, LOOKS, SINGING_BONE, Game
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.pen import GREY, WHITE, Pen, Type

Entries = tuple[tuple[str, str], ...]


class Aid(NamedTuple):
    players: str
    premise: str
    steps: Entries
    panels: tuple[tuple[str, Entries], ...]
    credit: str


AIDS = {
    SINGING_BONE: Aid(
        "4 to 10 players, best with 6 or 7",
        "The Bone knows who did it, and has four clues to tell you.",
        (
            (
                "Lay out the evidence",
                "The Bone puts on the hat. Everyone else is a suspect, and lays 3 Possession and "
                "3 Environment cards face up along a position strip. Study them all.",
            ),
            (
                "Learn your role",
                "The device tells each player their secret. One suspect is the murderer. "
                "The Bone learns who, and from then on neither speaks nor gestures.",
            ),
            (
                "Four clues",
                "The Bone holds 3 clue cards unseen, plays one, puts a token on the space that "
                "best suggests the murderer’s cards, and draws back to 3. The suspects talk "
                "until the hourglass runs out. Then the next clue follows.",
            ),
            (
                "Point",
                "After the fourth clue’s glass comes one last glass. On the count of three, "
                "every suspect points at another, or at nobody. The Bone enters who pointed at "
                "whom, and the device names the murderer.",
            ),
            (
                "Pass the hat",
                "The hat moves one seat clockwise. Shuffle and deal afresh. "
                "The same player may be the murderer again.",
            ),
        ),
        (
            (
                "Who wins the round",
                (
                    (
                        "The Bone, and all who were right",
                        "if more than half of the suspects accuse the murderer.",
                    ),
                    (
                        "The murderer",
                        "otherwise. The murderer counts as a suspect. Exactly half lets them "
                        "escape, unless you chose that half convicts.",
                    ),
                ),
            ),
            (
                "With scoring",
                (
                    (
                        "Sealing",
                        "From the first clue you may seal an accusation on the device. "
                        "It is final, and takes the place of pointing.",
                    ),
                    (
                        "An innocent who is right",
                        "scores 1, and 1 for each other innocent who is right. "
                        "A seal adds 1 for each clue then still to come.",
                    ),
                    ("The Bone", "scores as much as the best innocent."),
                    ("The murderer", "scores 1 for each innocent who did not accuse them."),
                ),
            ),
        ),
        "Singing Bone is by Alex Feigenbaum, Jingjin and Owen Bell.",
    ),
    DECEPTION: Aid(
        "4 to 12 players",
        "One of you did it. Find the means and the clue that prove it.",
        (
            (
                "Lay out the evidence",
                "All but the Forensic Scientist take a badge, and lay 4 Means and 4 Clue cards "
                "(or 3, or 5) face up along a position strip. Study them all.",
            ),
            (
                "The crime",
                "The device deals the roles. The Murderer picks one of their own means and one "
                "of their own clues: the solution.",
            ),
            (
                "Round 1",
                "The Scientist lays six tiles: the Cause, a Location of their choice, and four "
                "Scene tiles. Each gets one marker, which then stays put. Talk freely. Then each "
                "player speaks uninterrupted, from the Scientist’s left.",
            ),
            (
                "Rounds 2 and 3",
                "The Scientist draws a Scene tile, replaces one of tiles 3 to 6 with it, and "
                "marks it. Talk, then speak in turn again. If you play with Events, shuffle them "
                "into the Scene pile after round 1.",
            ),
            (
                "Accuse at any time",
                "Spend your badge to name another player, one of their means and one of their "
                "clues. The answer is yes if all three are right, and otherwise a bare no.",
            ),
        ),
        (
            (
                "Who knows what",
                (
                    ("Forensic Scientist", "knows all, and tells it by markers alone."),
                    ("Murderer and Accomplice", "know each other and the solution."),
                    ("Witness", "knows those two, but not which is which, nor the solution."),
                    ("Investigators", "know nothing yet."),
                ),
            ),
            (
                "Who wins",
                (
                    (
                        "Murderer and Accomplice",
                        "if round 3 ends, or the last badge is spent, without a yes.",
                    ),
                    ("Everyone else", "on a yes, the Scientist included."),
                    (
                        "With a Witness",
                        "a yes gives the guilty pair one guess. "
                        "If they name the Witness, they win after all.",
                    ),
                ),
            ),
        ),
        "After Deception: Murder in Hong Kong.",
    ),
}


def draw(pen: Pen, area: Box, game: Game) -> None:
    aid = AIDS[game]
    pen.disc((area.x + 13, area.y + 15), 25, WHITE, game.colour, 0.8)
    pen.icon(game.icon, (area.x + 13, area.y + 15), 17, game.colour)
    pen.label(game.name, (area.x + 32, area.y + 11), Type(36, bold=True), "left")
    pen.label(aid.premise, (area.x + 32, area.y + 23.5), Type(12.5, game.colour), "left")
    pen.label(aid.players, (area.right, area.y + 13), Type(9.5, GREY), "right")
    band = area.between(area.y + 32, area.y + 38)
    patterns.fill(pen, patterns.stave if game is SINGING_BONE else patterns.dots, band, game.colour)
    body = area.between(band.bottom + 8, area.bottom - 24)
    _steps(pen, body.across(body.x, body.x + 108), game, aid.steps)
    _panels(pen, body.across(body.x + 116, body.right), game, aid.panels)
    _legend(pen, area.between(area.bottom - 19, area.bottom - 7), game)
    credit = f"{aid.credit} Inquest is an unofficial companion with cards of its own."
    pen.label(credit, (area.centre[0], area.bottom - 2), Type(7.5, GREY))


def _steps(pen: Pen, column: Box, game: Game, steps: Entries) -> None:
    y = column.y
    words = column.across(column.x + 14, column.right)
    for index, (title, text) in enumerate(steps):
        spot = (column.x + 5, y + 4)
        y = pen.paragraph(text, words.between(y + 8.5, column.bottom), Type(10.5)) + 8.5
        if index < len(steps) - 1:
            pen.line([spot, (spot[0], y)], game.colour.tint(0.35), 0.4)
        pen.disc(spot, 9.5, game.colour)
        pen.label(str(index + 1), spot, Type(13, WHITE, bold=True))
        pen.label(title, (words.x, spot[1]), Type(14, bold=True), "left")


def _panels(pen: Pen, column: Box, game: Game, panels: tuple[tuple[str, Entries], ...]) -> None:
    top = column.y - 1
    words = column.inset(5, 0)
    for title, entries in panels:
        heading = Type(9, game.colour, bold=True, tracking=0.14)
        pen.label(title.upper(), (words.x, top + 7), heading, "left")
        y = top + 12
        for term, text in entries:
            y = pen.paragraph(term, words.between(y, column.bottom), Type(10.5, bold=True))
            y = pen.paragraph(text, words.between(y, column.bottom), Type(10)) + 4.4
        pen.rectangle(column.between(top, y), edge=game.colour, weight=0.4, radius=3)
        top = y + 6


def _legend(pen: Pen, row: Box, game: Game) -> None:
    decks = game.evidence + game.tiles
    pitch = (row.width + 3) / len(decks)
    for index, deck in enumerate(decks):
        look = LOOKS[deck]
        swatch = Box(row.x + index * pitch, row.y, pitch - 3, 6)
        patterns.fill(pen, look.pattern, swatch, look.colour)
        pen.disc(swatch.centre, 8.6, WHITE, look.colour, 0.4)
        pen.icon(look.icon, swatch.centre, 5.6, look.colour)
        name = Type(6.5, look.colour, bold=True, tracking=0.14)
        pen.label(look.name.upper(), (swatch.centre[0], swatch.bottom + 4), name)
