"""Which runs add a day to the streak. tests/web/player/test_today.py has the page's side."""

import pytest

from inquest_sim.frontends.browser import daily
from tests.support.table import Table, game


def streak_after(number, today, files=None):
    table = Table(game("cold-case", 1, number=number, voice="subtle"), files=files)
    daily.follow(table.handheld, today)
    table.play_until("rank")
    return daily.follow(table.handheld, today)["streak"], table.data


@pytest.mark.parametrize(("number", "streak"), [(40, 0), (41, 1), (42, 0)])
def test_only_the_days_own_run_counts(number, streak):
    assert streak_after(number, today=41)[0] == streak


def test_a_days_run_that_was_played_ahead_of_its_day_counts_for_nothing():
    _, played_ahead = streak_after(42, today=41)
    assert streak_after(42, today=42, files=played_ahead)[0] == 0
