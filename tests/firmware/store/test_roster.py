"""Whole lists of names, and names that join, leave everyone with what is theirs."""

import pytest

from inquest import names
from inquest.store import lineup, old_roster
from inquest.store.roster import MOST, Roster


def evening(*table):
    """The first has won once, the second twice, and so on. Their ids are those numbers too."""
    counts = [[name, 30, wins, 0] for wins, name in enumerate(table, 1)]
    standings = {"counted": [1, 1], "players": counts}
    return Roster(old_roster.converted([[name, True] for name in table], standings, None))


def rewritten(known, *rows):
    assert not lineup.unclear(known, rows)
    expected = lineup.names(known, rows)
    lineup.rewrite(known, rows)
    assert [player.name for player in known.playing] == expected
    return [(each.name, each.wins, each.playing) for each in Roster(known.stored()).listed]


@pytest.mark.parametrize(
    "name", ["Ann", "Éloïse", "Zażółć gęślą", "Ștefan", "Άρης", "Ελένη", "Ёж Ґалина", "Nguyễn"]
)
def test_a_name_is_the_same_in_capitals_and_in_small_letters(name):
    assert names.is_among(name.upper(), [name.lower()])
    assert not names.is_among(name[:-1] + "x", [name])


def test_letters_that_differ_by_more_than_case_stay_apart():
    assert not names.is_among("Zaneta", ["Żaneta"])
    assert not names.is_among("Żle", ["Źle"])


def test_accents_and_numbers_sort_where_people_look_for_them():
    ordered = ["ann", "Bo", "Çağla", "Cy", "Łucja", "Lyn", "Player 2", "Player 10", "Zoe"]
    assert sorted(reversed(ordered), key=names.alphabetical) == ordered


def test_a_pasted_list_hands_nobodys_wins_to_a_newcomer():
    rows = [("Eve", True, 1, False), ("bo", True, 2, False), ("Ann", True, 3, False)]
    assert rewritten(evening("Ann", "Bo", "Cy"), *rows) == [
        ("Eve", 0, True),
        ("bo", 2, True),
        ("Ann", 1, True),
        ("Cy", 3, False),
    ]


@pytest.mark.parametrize("new", [("Bo", "Cy"), ("Bo", "Ann")])
def test_two_renames_at_once_do_not_cross(new):
    rows = [(name, True, identity, True) for identity, name in enumerate(new, 1)]
    assert rewritten(evening("Ann", "Bo"), *rows) == [(new[0], 1, True), (new[1], 2, True)]


def test_a_changed_name_is_asked_about_and_a_changed_seat_is_not():
    known = evening("Ann", "Bo")
    assert lineup.unclear(known, [("Bo", True, 1, None), ("Cy", True, 2, None)]) == [0, 1]
    swapped = rewritten(known, ("Bo", True, 1, None), ("Ann", True, 2, None))
    assert swapped == [("Bo", 2, True), ("Ann", 1, True)]


def test_a_name_written_over_an_unnamed_seat_keeps_what_that_seat_won():
    rows = [("Ann", True, 1, None), ("", True, 2, None), ("", True, 0, None)]
    assert rewritten(evening("Player 1", "Player 2"), *rows) == [
        ("Ann", 1, True),
        ("Player 2", 2, True),
        ("Player 3", 0, True),
    ]


def test_those_who_overflow_the_bench_keep_their_wins():
    known = evening("Ann", "Bo")
    rewritten(known, *[(f"New {number}", True, 0, False) for number in range(MOST)])
    assert len(known.listed) == MOST
    assert Roster(known.stored()).join("bo") is None
    assert rewritten(Roster(known.stored()), ("Bo", True, 0, False))[0] == ("Bo", 2, True)


def test_names_that_join_take_the_unnamed_seats_and_then_new_ones():
    known = evening()
    for name in "ABC":
        known.join(name)
    assert [player.name for player in known.playing][2:] == ["C"] + [f"Player {n}" for n in "4567"]
    for name in "DEFGHa":
        known.join(name)
    assert [player.name for player in known.playing] == list("ABCDEFGH")
