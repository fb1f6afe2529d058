"""An accusation made aloud, which the Scientist answers."""

import pytest

from inquest_tools.errors import UserError
from inquest_tools.records import judge
from tests.support.plays import accuse, at, deception, moves, solution
from tests.support.table import NAMES, game


def looks(table):
    return table.handheld.app.match.view["looks"]


@pytest.mark.parametrize("by", NAMES[1:10])
def test_at_a_table_of_ten_a_no_takes_at_most_eight_presses(by):
    table = at("presentation", deception(10, crime="dealt"))
    before = len(table.requests)
    table.choose("Accuse", by, "No")
    assert len(table.requests) - before <= 8
    assert table.screen == "answer"
    assert moves(table, "accuse") == [{"do": "accuse", "by": by, "answer": False}]


def test_the_list_of_accusers_begins_on_the_speaker():
    table = at("presentation", deception(crime="dealt"))
    table.choose("Next speaker", "Next speaker", "Accuse")
    assert table.choices[table.selected] == "Di"


def test_a_yes_and_the_last_badge_are_asked_for_twice():
    table = at("presentation", deception(4, crime="dealt"))
    table.choose("Accuse", "Bo", "Yes")
    assert (table.screen, moves(table, "accuse")) == ("accuse-confirm", [])
    assert "last badge" not in table.words
    table.choose("Change it", "No", "Continue", "Accuse", "Cy", "No", "Continue")
    table.choose("Accuse", "Di", "No")
    assert (table.screen, len(moves(table, "accuse"))) == ("accuse-confirm", 2)
    assert "A no ends the game." in table.words


def test_a_scientist_who_has_forgotten_looks_first_and_the_table_is_told():
    table = at("presentation", deception(crime="dealt"))
    table.choose("Accuse", "Bo", "See the solution")
    table.open_cover()
    means = moves(table, "deal")[0]["hands"]["Cy"][0][solution(table)[0] - 1]
    assert table.private_to == "Ann" and means in table.words
    table.choose("Hide it")
    assert (table.screen, table.private_to, table.selected) == ("accuse-quick", None, 0)
    assert looks(table) == ["the solution (for an accusation)"]


def test_when_the_device_leads_only_it_can_judge():
    table = at("presentation", game("deception", 4, device_leads=True))
    table.choose("Accuse", "Bo")
    assert table.screen == "accuse-whom"


def test_the_desk_offers_accuse_behind_a_wipe_and_keeps_the_markers_so_far():
    table = at("desk-spot", deception())
    table.choose_row(0)
    wipes = table.refreshes["full"]
    table.choose("Accuse")
    assert (table.screen, table.private_to) == ("accuse-who", None)
    assert table.refreshes["full"] == wipes + 1
    table.choose("Bo", "No", "Continue", "Place markers")
    table.open_cover()
    assert "Marker 2 of 6" in table.words


def test_an_opening_in_which_a_marker_was_shown_is_no_extra_look():
    table = at("desk-spot", deception())
    table.choose_row(0)
    table.choose("Enough for now", "Show the table")
    assert (table.screen, len(moves(table, "mark")), looks(table)) == ("scene", 1, [])


def test_the_rules_take_no_spoken_answer_where_the_device_leads():
    record = at("presentation", game("deception", 4, device_leads=True)).record
    record["moves"].append({"do": "accuse", "by": "Bo", "answer": True})
    with pytest.raises(UserError, match="needs a person"):
        judge(record)


def test_a_spoken_no_made_by_a_slip_gives_the_badge_back():
    table = at("presentation", deception(crime="dealt"))
    table.choose("Accuse", "Bo", "No", "That was a slip", "Accuse")
    assert "Bo" in table.choices and moves(table, "accuse") == []


def test_a_no_from_the_device_stands():
    table = at("presentation", deception(crime="dealt"))
    accuse(table, "Bo", "Di", 1, 1)
    assert table.choices == ["Continue"]


def test_looks_at_the_solution_from_the_desk_and_for_an_answer_share_one_entry():
    table = at("desk-spot", deception())
    table.choose("Accuse", "Bo", "See the solution")
    table.open_cover()
    table.choose("Hide it")
    assert looks(table) == ["the solution, 2 times (for an accusation)"]
