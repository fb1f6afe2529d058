"""format3/ holds files as the third format wrote them. They are never to be written again."""

from pathlib import Path

from tests.support.phones import Phone
from tests.support.plays import moves
from tests.support.table import Table

FOLDER = Path(__file__).with_name("format3")
CYS_TOKEN = "1c7384a25588ff745471c291bc086ec4"


def resumed(name):
    files = {"data/" + path.name: path.read_bytes() for path in (FOLDER / name).iterdir()}
    assert files["data/game"].startswith(b"inquest game 3 ")
    return Table(files=files)


def test_a_night_keeps_its_seats_and_the_picks_that_were_made_out_of_turn():
    table = resumed("deception")
    assert table.handheld.app.match.view["waiting_for"] == ["Di", "Ed"]
    assert Phone(table, CYS_TOKEN).name == "Cy"
    table.play_until("solution")


def test_a_round_keeps_the_choice_that_a_phone_had_locked():
    table = resumed("singing-bone")
    assert table.screen == "locking"
    table.play_until("winners")
    assert moves(table, "verdict")[0]["accusations"]["Bo"] == "Cy"
