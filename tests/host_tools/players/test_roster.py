"""Rosters: one name a line."""

import unicodedata

import pytest

from inquest_tools.players.roster import read_roster
from tests.support.user_files import refusal, saved


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\nMary Ann\nДима",
        "\n  Zoë \r\n\r\n\tMary\u00a0 Ann\r\nДима\u200b\r\n\r\n",
        "Zoe\u0308\nMary Ann\nДима\n",
        '"Zoë",,\n"Mary Ann",\n,,\nДима,,\n',
        "Name\n1. Zoë\n2. Mary Ann\n3. Дима",
        "No.;Name;Phone\n1;Zoë;555\n2;Mary Ann;\n3;Дима;556",
        "Zoë;Mary Ann;Дима\n",
        'Zoë, "Mary Ann", Дима,,',
        "Zoë\tMary Ann\tДима",
    ],
)
@pytest.mark.parametrize("name", ["us.txt", "us.csv"])
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, text, name):
    assert read_roster(saved(tmp_path, text, name)) == ["Zoë", "Mary Ann", "Дима"]


def test_a_name_is_never_markup_a_comment_or_a_path(tmp_path):
    names = ["[bold]", "../x", "{0}", "%s", "#1", 'Al "Ace" B', "Jo, Jr", "O'Neil", "Name"]
    assert read_roster(saved(tmp_path, "\n".join(names), "us.txt")) == names


@pytest.mark.parametrize("line", ["Cy;Di", "Cy,Di", "Cy, Di, Ed"])
def test_several_names_on_one_line_of_many_are_refused(tmp_path, line):
    assert "line 2: " in refusal(read_roster, saved(tmp_path, f"Ann\n{line}", "us.txt"))


def test_length_is_counted_once_accents_are_composed(tmp_path):
    assert read_roster(saved(tmp_path, unicodedata.normalize("NFD", "é" * 16))) == ["é" * 16]


def test_every_bad_name_is_reported_at_once_with_its_line(tmp_path):
    text = "Ann\n\nANN\nSeventeen letters\n" + "猫" * 13 + "\nBo\x1b[2J\n\n🙂\nStraße\nSTRASSE"
    _, *problems = refusal(read_roster, saved(tmp_path, text, "us.txt")).splitlines()
    expected = {
        3: "duplicate of line 1",
        4: "17 characters",
        5: "shorten it from 13 to about 12",
        6: "'Bo\\x1b[2J' holds the control character U+001B",
        8: "blank",
        10: "duplicate of line 9",
    }
    for problem, (line, cause) in zip(problems, expected.items(), strict=True):
        assert problem.startswith(f"  line {line}: ")
        assert cause in problem


def test_a_roster_has_one_to_twenty_four_names(tmp_path):
    names = [f"Guest {number}" for number in range(25)]
    assert read_roster(saved(tmp_path, "\n".join(names[:24]))) == names[:24]
    assert "at most 24" in refusal(read_roster, saved(tmp_path, "\n".join(names)))
    assert "no names" in refusal(read_roster, saved(tmp_path, "\n \n"))
