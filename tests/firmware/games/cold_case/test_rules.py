"""How a run of Cold Case is judged."""

import pytest

from inquest.games.cold_case.rules import Game
from inquest.match.rulebook import RuleError

SIX = ["A", "B", "C", "D", "E", "F"]
DEAL = {"do": "deal", "suspects": SIX, "murderer": "C", "means": 2, "clue": 3, "level": 1}
CLUE = {"do": "clue", "space": 1}


def accusation(accused="C", means=2, clue=3):
    return {"do": "accuse", "accused": accused, "means": means, "clue": clue}


def after(moves, decks="deception"):
    rules = Game(["Ann"], {"decks": decks})
    for move in moves:
        rules.apply(move)
    return rules


@pytest.mark.parametrize(
    ("decks", "clues", "accused", "points"),
    [
        ("singing-bone", 1, accusation(), 120),
        ("singing-bone", 6, accusation(means=1), 64),
        ("singing-bone", 1, accusation("A"), 0),
        ("deception", 3, accusation(), 112),
        ("deception", 3, accusation(clue=1), 84),
        ("deception", 3, accusation(means=1, clue=1), 56),
        ("deception", 1, accusation("A"), 0),
    ],
)
def test_each_part_scores_and_fewer_clues_score_more(decks, clues, accused, points):
    assert after([DEAL, *[CLUE] * clues, accused], decks).points == [points]


@pytest.mark.parametrize(("decks", "points"), [("singing-bone", 80), ("deception", 96)])
def test_a_case_from_before_the_climb_scores_as_it_did(decks, points):
    old_deal = {key: value for key, value in DEAL.items() if key != "level"}
    assert after([old_deal, *[CLUE] * 3, accusation()], decks).points == [points]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([CLUE], "begins with a deal"),
        ([DEAL, DEAL], "still open"),
        ([DEAL | {"suspects": [*SIX[:5], "A"]}], "6 different names"),
        ([DEAL | {"suspects": [[]] * 6}], "6 different names"),
        ([DEAL | {"murderer": "Z"}], "one of the suspects"),
        ([DEAL, accusation()], "needs a clue"),
        ([DEAL, *[CLUE] * 7], "only 6 clues"),
        ([DEAL, CLUE, accusation(means=5)], "means must be"),
        ([DEAL, CLUE, accusation(), accusation()], "begins with a deal"),
        ([DEAL, CLUE, accusation()] * 5 + [DEAL], "over"),
    ],
)
def test_an_illegal_move_is_refused(moves, reason):
    with pytest.raises(RuleError, match=reason):
        after(moves)


def test_a_run_is_won_by_catching_most_of_the_five():
    caught, escaped = [DEAL, CLUE, accusation()], [DEAL, CLUE, accusation("A")]
    assert after(caught * 3 + escaped * 2).winners == ["Ann"]
    assert after(caught * 2 + escaped * 3).winners == []


@pytest.mark.parametrize("number", [0, 100_000, True, "7", 7.0])
def test_a_runs_number_is_a_whole_number_of_up_to_five_digits(number):
    with pytest.raises(RuleError, match="option number must be a whole number from 1 to 99999"):
        Game(["Ann"], {"number": number})
