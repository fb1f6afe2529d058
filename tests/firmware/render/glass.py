"""Shows a made-up screen on a real display, and says what was drawn."""

import random
from types import SimpleNamespace

from inquest.store import picture_format
from inquest.ui.screen import Screen, card, hand, spare
from inquest_tools.boards import load_board
from inquest_tools.extras import extra_files, named
from inquest_tools.packs import load_pack
from tests.firmware.render.test_layout import faults
from tests.support.table import Table

NAMES = [
    "Margaret",
    "Tom",
    "Priya",
    "Kwame",
    "Sofia",
    "Wei",
    "Mary Ann",
    "Jo",
    "Oliver",
    "Li",
    "Al",
]
DECKS = load_pack("standard").decks


def hands(count, size=4, kinds=("means", "clue"), names=NAMES, seed=1):
    chance = random.Random(seed)
    drawn = [[each[0] for each in chance.sample(DECKS[kind], count * size)] for kind in kinds]
    return [
        hand(name, "\n".join("\t".join(cards[seat::count]) for cards in drawn))
        for seat, name in enumerate(names[:count])
    ]


def clues(count, deck="scene", seed=1):
    chance = random.Random(seed)
    drawn = chance.sample(DECKS[deck], count)
    return [spare(card(each[0], each[1:], chance.randint(1, 6))) for each in drawn]


def marked(rows):
    return [row.body[0].split("\t")[row.body[1] - 1] for row in rows]


def cards_of(row):
    return row.body.replace("\n", "\t").split("\t")


def screen(rows=(), labels=("Close", "Accuse"), title="Evidence", **traits):
    return Screen("made-up", title, rows, [(label, label) for label in labels], **traits)


def pictures(board):
    return extra_files(named([picture_format.EXTRA]), load_board(board))


class Glass:
    def __init__(self, board, pictured=False, files=None):
        self.table = Table(board=board, files=pictures(board) if pictured else files)
        self.display = self.table.handheld.app.display
        self.canvas = self.display.canvas

    def show(self, made):
        self.display.forget()
        self.place = SimpleNamespace(key="made-up", cursor=0, sheet=0)
        self.change(made)

    def change(self, made):
        self.display.present(made, self.place)
        self.look()

    def look(self):
        self.display.page.update(self.place.cursor)
        assert not faults(self.table)

    def press(self, button, held=False):
        chosen = None
        if button == "ok":
            chosen = self.display.choose()
        elif button == "back":
            self.display.turn_back()
        else:
            self.display.move(1 if button == "down" else -1, held)
        self.look()
        return chosen

    @property
    def faces(self):
        """The face of each text, and of each item of a list."""
        drawn = self.table.session.probe.drawn
        return {item: face for face, _, _, text in drawn for item in text.split("\t")}

    def shows(self, items):
        return set(items) <= set(self.faces)

    @property
    def labels(self):
        return self.display.page.labels
