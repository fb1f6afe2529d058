"""A Cold Case is fair, and later ones are harder. A listener of this file's own checks both."""

import functools
import math
import random
from statistics import median

import pytest

from inquest.lead.links import PackLinks, TableLinks, key
from inquest.lead.puzzle import Setter
from inquest.match.dice import Dice
from inquest_tools.links.loader import deck_file
from inquest_tools.links.trial_deals import DECKS
from inquest_tools.packs import BUILT_IN, load_pack

WEIGHTS = (0, 3, 14)


@functools.cache
def heard(name, game, level):
    """Twelve puzzles, each with the fit of every clue to every card of every hand."""
    pack, decks, chance = load_pack(name), DECKS[game], random.Random(level)
    links, size = [PackLinks(deck_file(pack))], 4 if game == "deception" else 3

    def draw(deck, count):
        return ["\t".join(card) for card in chance.sample(pack.decks[deck], count)]

    found = []
    for seed in range(12):
        puzzle = Setter(links, decks, draw, 6, size).puzzle(Dice(bytes([seed])), level)
        rows = [row.split("\t") for hand in puzzle.hands for row in hand.split("\n")]
        keys = [key(decks.evidence[at % 2], card) for at, row in enumerate(rows) for card in row]
        table, fits = TableLinks(links, keys), []
        for number, (tile, space, _) in enumerate(puzzle.clues):
            fit = table.fits(decks.of_clue(number), tile)[space - 1]
            fits.append(
                [[fit.get(2 * size * seat + at, 0) for at in range(2 * size)] for seat in range(6)]
            )
        found.append((puzzle, fits))
    return found


def odds(puzzle, fits):
    """For the truth, against the likeliest other theory."""
    if puzzle.solution:
        parts = [(means, 4 + clue) for means in range(4) for clue in range(4)]
        true = puzzle.solution[0] - 1, puzzle.solution[1] + 3
    else:
        parts = [true := tuple(range(6))]
    belief = {
        (seat, part): math.prod(3 + sum(WEIGHTS[fit[seat][at]] for at in part) for fit in fits)
        for seat in range(6)
        for part in parts
    }
    return belief.pop((puzzle.murderer, true)) / max(belief.values())


@pytest.mark.parametrize("level", [0, 4])
@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_truth_comes_first_every_clue_is_true_and_one_rules_the_rival_out(name, game, level):
    for puzzle, fits in heard(name, game, level):
        assert odds(puzzle, fits) > 1
        assert all(any(fit[puzzle.murderer]) for fit in fits)
        assert puzzle.rival != puzzle.murderer
        assert not any(fits[puzzle.alibi][puzzle.rival])


@pytest.mark.parametrize("clues", [3, 6])
@pytest.mark.parametrize("game", DECKS)
def test_the_last_case_has_vaguer_early_clues_and_a_closer_rival(game, clues):
    first, last = (
        median(odds(puzzle, fits[:clues]) for puzzle, fits in heard("standard", game, level))
        for level in (0, 4)
    )
    assert first > 2 * last
