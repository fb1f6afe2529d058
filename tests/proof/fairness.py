"""Deals again and again on the firmware, and tests what comes up against pure chance.

The chip's own noise is held constant, which is the worst case: only the stored seed moves.
"""

import collections
import itertools
import math
import statistics

from inquest_sim.probe import Probe
from inquest_tools.packs import load_pack
from tests.proof.random_setup import handheld_with
from tests.support.table import game

SUSPICIOUS = 1e-5  # a p-value; low, since some hundreds are looked at
SIZES = {"singing-bone": range(4, 11), "deception": range(4, 13)}
DECKS = {"singing-bone": ("possession", "environment"), "deception": ("means", "clue")}


def without_noise(handheld):
    handheld.chip.urandom = bytes
    return handheld


def p_values(name, seats, count, files=None, cards=True):
    """For each thing that should be even, the chance that fair deals look at least this uneven."""
    roles = ["bone" if name == "singing-bone" else "scientist", "murderer"]
    options = {} if cards else {"evidence": "table", "clues": "table"}
    if name == "deception" and seats >= 6:
        roles += ["accomplice", "witness"]
        options |= {"accomplice": True, "witness": True}
    start = game(name, seats, **options)
    handheld = without_noise(handheld_with(files or {}))
    Probe(handheld, start)
    handheld.power_on()
    match = handheld.app.match
    sizes = {deck: len(cards) for deck, cards in load_pack("standard").decks.items()}
    holders = {role: [] for role in roles}
    tallies = collections.defaultdict(collections.Counter)
    for _ in range(count):
        match.deal()
        deal = match.save["moves"][0]
        for role in roles:
            holders[role].append(start["players"].index(deal[role]))
        for deck, dealt in _cards(match, DECKS[name]).items() if cards else ():
            tallies[deck, "dealt"].update(dealt)
            tallies[deck, "first"][dealt[0]] += 1
            tallies[deck, "last"][dealt[-1]] += 1
    found = {}
    for role, held in holders.items():
        found[f"{role} by seat"] = _evenness(collections.Counter(held), seats)
        for earlier in roles[:2]:
            found[f"{role} after {earlier}"] = _independence(holders[earlier][:-1], held[1:])
    for one, other in itertools.combinations(roles, 2):
        pairs = collections.Counter(zip(holders[one], holders[other], strict=True))
        found[f"{one} with {other}"] = _evenness(pairs, seats * (seats - 1))
    for (deck, which), tally in tallies.items():
        found[f"{deck} {which}"] = _evenness(tally, sizes[deck], tally.total() // count)
    return found


def _cards(match, decks):
    hands = [hand.split("\n") for hand in match.view["hands"].values()]
    cards = {
        deck: "\t".join(hand[row] for hand in hands).split("\t") for row, deck in enumerate(decks)
    }
    table = match.save["round"]
    if "songs" in table:
        return cards | {"song": table["songs"]}
    return cards | {"scene": table["tiles"][2:] + table["pile"], "location": table["locations"][:1]}


def _evenness(tally, cells, at_once=1):
    expected = tally.total() / cells
    spread = sum((seen - expected) ** 2 for seen in tally.values()) / expected
    spread += (cells - len(tally)) * expected
    # Cards dealt together cannot repeat, which narrows the spread by a known factor.
    return _tail(spread * (cells - 1) / (cells - at_once), cells - 1)


def _independence(before, after):
    pairs = collections.Counter(zip(before, after, strict=True))
    rows, columns = collections.Counter(before), collections.Counter(after)
    spread = 0
    for row, column in itertools.product(rows, columns):
        expected = rows[row] * columns[column] / len(before)
        spread += (pairs[row, column] - expected) ** 2 / expected
    return _tail(spread, (len(rows) - 1) * (len(columns) - 1))


def _tail(chi_square, freedom):
    """Wilson and Hilferty's approximation."""
    variance = 2 / (9 * freedom)
    normal = statistics.NormalDist(1 - variance, math.sqrt(variance))
    return 1 - normal.cdf((chi_square / freedom) ** (1 / 3))
