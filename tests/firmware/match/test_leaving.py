"""Leaving cannot erase a result."""

import json

import pytest

from tests.support.plays import at, deception, point, singing_bone, solve


def in_the_hunt():
    table = at("presentation", deception(accomplice=True, witness=True))
    solve(table)
    table.choose("Continue")
    return table


def after_the_count():
    return at("pointing", singing_bone(scoring=True))


@pytest.mark.parametrize("reach", [in_the_hunt, after_the_count])
def test_once_the_outcome_is_decided_the_menu_has_no_way_to_lose_it(reach):
    table = reach()
    where = table.screen
    table.hold("back")
    assert not {"Abandon", "Redeal"} & set(table.choices)
    table.choose("Home", "Resume")
    assert table.screen == where


def test_a_scored_game_that_is_given_up_leaves_the_record_of_its_judged_rounds():
    table = at("board", singing_bone(4, scoring=True))
    point(table, ["Cy", "Bo", "Cy"])
    table.choose("Scores", "Next round")
    table.menu("Abandon", "Abandon")
    record = json.loads(table.data["data/records/000001.json"])
    assert [move["do"] for move in record["moves"]].count("verdict") == 1


def test_the_result_of_a_game_that_was_given_up_offers_no_next_round():
    table = at("board", singing_bone(4, scoring=True))
    point(table, ["Cy", "Bo", "Cy"])
    table.menu("Abandon", "Abandon", "Last result", "Scores")
    assert table.choices == ["Home"]
