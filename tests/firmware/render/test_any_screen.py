"""Whatever a game describes, nothing is clipped or lost, and each choice does what it says."""

import random

import pytest

from inquest.ui.screen import card, fresh, hand, note, spare
from inquest_sim.lists.checks import WIDEST_CARD
from inquest_tools.fonts import lettering
from tests.firmware.render.glass import NAMES, Glass, cards_of, clues, hands, marked, screen
from tests.support.table import LARGE, SMALL, WIDEST_NAMES


def widened(chance, words):
    """Each tab-parted item, stretched towards the most that a pack allows."""
    items = words.split("\t")
    for at, item in enumerate(items):
        most = chance.choice([0, 120, WIDEST_CARD])
        while lettering.text_width(item + "m") <= most:
            item += "m"
        items[at] = item
    return "\t".join(items)


def any_screen(seed):
    chance = random.Random(seed)
    wide = (lambda words: widened(chance, words)) if seed % 3 == 0 else str
    names = chance.choice([NAMES, NAMES, WIDEST_NAMES])
    dealt = hands(chance.randint(1, 11), chance.randint(3, 5), names=names, seed=seed)
    dealt = [hand(row.lead, "\n".join(map(wide, row.body.split("\n")))) for row in dealt]
    aside = [
        chance.choice([spare, lambda row: fresh(spare(row))])(card(wide(lead), wide(spaces), mark))
        for _, lead, (spaces, mark), *_ in clues(chance.randint(0, 6), seed=seed)
    ]
    traits = {"aside": aside, "clock": chance.choice([None, (30, 60, False), (3, 60, False)])}
    if chance.random() < 0.5:
        return screen(dealt, bar=chance.random() < 0.7, **traits), dealt
    rows = chance.choice([[], [note("Choose one.")]])
    labels = [row.lead for row in dealt] + ["Cancel"] * chance.randint(0, 1)
    traits |= {"details": [[row] for row in dealt], "alone": chance.random() < 0.5}
    return screen(rows, labels, **traits), dealt


def check(glass, seed):
    made, dealt = any_screen(seed)
    glass.show(made)
    seen, chosen = set(), []
    for cursor in range(len(glass.labels)):
        page = glass.display.page
        turns = page.sheets if glass.labels[cursor].startswith("Next page") else 1
        while turns:
            glass.display.point_at(cursor)
            glass.look()
            seen |= set(glass.faces)
            turns += page.clues_sheets - page.clues_sheet - 1 > 0 and cursor == page.clues_at
            turns -= 1
            if picked := glass.press("ok"):
                chosen.append(picked)
    assert chosen == made.choices, seed
    assert seen >= {*marked(made.aside), *(each for row in dealt for each in cards_of(row))}, seed


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_every_card_and_clue_can_be_read_whole_and_every_choice_made(board):
    glass = Glass(board)
    for seed in range(30):
        check(glass, seed)
