"""Names as they are typed, or pasted from a chat or a spreadsheet."""

import pytest

from inquest_sim.lists.lines import text_lines
from inquest_sim.lists.names import read_names
from inquest_sim.lists.remarks import Problem
from tests.support.pasted import NAMES, PASTED_NAMES


def read(text):
    named, remarks = read_names(text_lines(text))
    problems = [remark.in_english() for remark in remarks if isinstance(remark, Problem)]
    return [name for _, name in named], problems


@pytest.mark.parametrize("text", PASTED_NAMES)
def test_every_way_of_listing_a_table_gives_the_same_names(text):
    assert read(text) == (NAMES, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann\tLee\nBo\tKim", "line 1: 'Ann, Lee' is in several columns"),
        ("Friday night game\n\nAnn\nBo", "line 1: 'Friday night game' may be a title"),
        ("Going:\nAnn\nBo\n\nMaybe:\nCy", "line 5: 'Maybe:' may be a heading"),
        ("Name\tPhone\nAnn\t1\n\t2", "line 3: the name is missing"),
    ],
)
def test_a_list_that_may_mean_two_things_is_a_problem(text, cause):
    assert cause in read(text)[1][0]
