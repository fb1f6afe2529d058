"""The built-in links let the device point at every card, and give every space a meaning."""

from collections import defaultdict
from pathlib import Path
from statistics import mean

import pytest

from inquest_tools.links.links import EVIDENCE, STRONGLY, cards_for, spaces_of
from inquest_tools.links.reader import read_links
from inquest_tools.packs import load_pack

PACKS = Path(__file__).parents[2] / "packs"


@pytest.fixture(scope="module", params=["standard", "family"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def pack(name):
    return load_pack(name)


@pytest.fixture(scope="module")
def file(name, pack):
    return read_links(PACKS / f"{name}.links", [pack])


def deck(pack, name):
    return [text.casefold() for text, *_ in pack.decks[name]]


def strong(file, space):
    return [card for card, fit in file.links.get(space.folded(), {}).items() if fit == STRONGLY]


def strong_headings(pack, file, evidence):
    """For each card of a deck of evidence, how many headings have a space that fits it strongly."""
    headings = defaultdict(set)
    for space in spaces_of(pack):
        if evidence in EVIDENCE[space.deck]:
            for card in strong(file, space):
                headings[card].add(space.heading)
    return {card: len(headings[card]) for card in deck(pack, evidence)}


def test_the_links_name_only_what_the_pack_holds(file):
    assert file.strays == []


@pytest.mark.parametrize("evidence", ["possession", "environment", "means", "clue"])
def test_every_card_fits_strongly_under_five_headings(pack, file, evidence):
    counts = strong_headings(pack, file, evidence)
    assert [card for card, count in counts.items() if count < 5] == []


def test_every_space_fits_two_cards_strongly(pack, file):
    assert [space for space in spaces_of(pack) if len(strong(file, space)) < 2] == []


def test_no_space_fits_so_many_cards_strongly_that_it_says_nothing(pack, file):
    for space in spaces_of(pack):
        assert len(strong(file, space)) <= len(cards_for(space.deck, [pack])) // 4, space


def test_possessions_are_as_easy_to_point_at_as_environments(pack, file):
    possessions = mean(strong_headings(pack, file, "possession").values())
    environments = mean(strong_headings(pack, file, "environment").values())
    assert possessions == pytest.approx(environments, rel=0.15)


def test_the_cause_points_only_at_means(pack, file):
    causes = [cards for space, cards in file.links.items() if space.deck == "cause"]
    assert len(causes) == 6
    assert set().union(*causes) <= set(deck(pack, "means"))
