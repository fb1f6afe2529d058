"""Names on the device differ by more than letter case, in every alphabet that it shows."""

import pytest

from inquest.store.roster import is_taken


@pytest.mark.parametrize(
    "name", ["Ann", "Éloïse", "Zażółć gęślą", "Ștefan", "Άρης", "Ελένη", "Ёж Ґалина", "Nguyễn"]
)
def test_a_name_is_taken_in_capitals_and_in_small_letters(name):
    assert is_taken([[name.lower(), True]], name.upper())
    assert not is_taken([[name, True]], name[:-1] + "x")


def test_letters_that_differ_by_more_than_case_stay_apart():
    assert not is_taken([["Żaneta", True]], "Zaneta")
    assert not is_taken([["Źle", True]], "Żle")
