"""The floor under the device's clues, and the blind trial that measures them properly."""

import random

import pytest

from inquest.lead.chooser import Chooser
from inquest.lead.decks import SCENES
from inquest_tools.links import trial
from inquest_tools.links.links import Space
from inquest_tools.links.loader import built_in_links
from inquest_tools.links.trial_deals import TrialDealer
from inquest_tools.packs import BUILT_IN, load_pack

DECKS = [SCENES.of_clue(number) for number in range(6)]
DEALS = 60
FLOORS = {"singing-bone": 0.95, "deception": 0.9}
POINTS = {None: 0, "a little": 1, "strongly": 2}


def deals(name, game, voice):
    return TrialDealer(load_pack(name), random.Random(1)).games(game, voice, DEALS)


def fits(name, deal, tile, deck, space):
    heading, *spaces = tile.split("\t")
    space = Space(deck if deal.solution else "song", heading, spaces[space - 1])
    return built_in_links(name).get(space.folded(), {})


def understood(name, deal):
    """The chance that a listener who only counts links, and tosses up a tie, finds the truth."""
    heard = [
        fits(name, deal, clue[0], deck, clue[1])
        for deck, clue in zip(DECKS, deal.clues, strict=False)
    ]
    theories = {}
    for seat, hand in enumerate(deal.hands):
        first, second = (row.split("\t") for row in hand.split("\n"))
        for cards in [(a, b) for a in first for b in second] if deal.solution else [first + second]:
            points = sum(max(POINTS[fit.get(card.casefold())] for card in cards) for fit in heard)
            theories[seat, *(cards if deal.solution else ())] = points
    best = [theory for theory, points in theories.items() if points == max(theories.values())]
    return ((deal.murderer, *deal.solution) in best) / len(best)


def rate(name, game, voice):
    return sum(understood(name, deal) for deal in deals(name, game, voice)) / DEALS


@pytest.mark.parametrize("game", trial.GAMES)
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_simple_listener_follows_the_plain_voice_and_often_not_the_subtle(name, game):
    assert rate(name, game, "plain") >= FLOORS[game]
    assert 0.1 <= rate(name, game, "subtle") <= 0.9


@pytest.mark.parametrize("game", trial.GAMES)
def test_a_lead_that_chooses_at_random_is_far_below_the_floor(monkeypatch, game):
    chance = random.Random(1)
    monkeypatch.setattr(Chooser, "_pointed_at", lambda *_: (0, ""))
    monkeypatch.setattr(Chooser, "_merit", lambda *_: chance.random())
    assert rate("standard", game, "plain") < FLOORS[game] / 3


@pytest.mark.parametrize("voice", trial.VOICES)
@pytest.mark.parametrize("game", trial.GAMES)
def test_each_clue_fits_the_card_it_meant_and_means_none_only_if_no_space_could(game, voice):
    for deal in deals("standard", game, voice):
        true = deal.solution or deal.hands[deal.murderer].replace("\n", "\t").split("\t")
        for deck, (tile, space, meant) in zip(DECKS, deal.clues, strict=False):
            if meant:
                assert meant in true
                assert meant.casefold() in fits("standard", deal, tile, deck, space)
            else:
                fitted = {c for at in range(1, 7) for c in fits("standard", deal, tile, deck, at)}
                assert not fitted & {card.casefold() for card in true}


@pytest.mark.parametrize(("game", "fewest"), [("singing-bone", 3), ("deception", 2)])
def test_the_clues_are_spread_over_the_truth(game, fewest):
    for deal in deals("standard", game, "plain"):
        assert len({meant for *_, meant in deal.clues if meant}) >= fewest


def test_the_trial_keeps_its_key_apart_and_scores_answers(tmp_path, capsys):
    trial.main(["write", str(tmp_path / "asked"), str(tmp_path / "keys"), "--deals", "4"])
    key, answers = tmp_path / "keys" / "deception-plain.txt", tmp_path / "answers.txt"
    right = key.read_text().splitlines()
    assert (tmp_path / "asked" / key.name).read_text().count("\nDeal ") == 4
    answers.write_text(f"{right[0].lower()}\n{right[1]} not\n3 Z\n")
    capsys.readouterr()
    trial.main(["score", str(key), str(answers)])
    assert capsys.readouterr().out == "1 of 4 right (25%); the murderer in 2; 1 unanswered\n"


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_subtle_scientist_grows_clearer_after_the_first_round(name):
    dealt = deals(name, "deception", "subtle")
    first = sum(understood(name, deal._replace(clues=deal.first_round)) for deal in dealt)
    last = sum(understood(name, deal) for deal in dealt)
    assert first / DEALS < 0.4
    assert last - first > 0.15 * DEALS


def test_a_cold_cases_first_answer_counts_and_is_scored_by_its_place_in_the_run(tmp_path):
    key, first, second = (tmp_path / f"{name}.txt" for name in ("key", "first", "second"))
    key.write_text("".join(f"{number} A\n" for number in range(1, 11)))
    first.write_text("1 A\n6 B\n")
    second.write_text("6 A\n2 A\n7 A\n")
    assert trial.score(key, [first, second]).splitlines()[:2] == [
        "Case 1: 1 of 2 right (50%); the murderer in 1; 0 unanswered; 1.0 clues",
        "Case 2: 2 of 2 right (100%); the murderer in 2; 0 unanswered; 2.0 clues",
    ]
