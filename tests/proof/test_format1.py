"""format1/ holds files as the first release wrote them. They are never to be written again."""

import json
from pathlib import Path

import pytest

from inquest_tools.boards import load_board
from inquest_tools.records import judge, read_record
from tests.proof.tolerant_table import TolerantTable
from tests.support.table import game

FOLDER = Path(__file__).with_name("format1")
PLAYERS = ["Ann", "Bo", "Zoë", "Жанна", "Ed", "Flo"]
WINNERS = ["Bo", "Ed"]


def as_data(*folders):
    return {
        "data/" + path.relative_to(FOLDER / folder).as_posix(): path.read_bytes()
        for folder in folders
        for path in (FOLDER / folder).rglob("*")
        if path.is_file()
    }


def assert_no_notice(table):
    assert not {"set-aside", "crashed"} & set(table.screens)


@pytest.mark.parametrize("name", ["singing-bone", "deception"])
def test_a_saved_game_resumes_with_every_move_and_card_and_plays_to_its_end(name):
    table, record = TolerantTable(files=as_data("data", name)), read_record(FOLDER / f"{name}.json")
    assert table.phase == "play"
    assert table.probe.record() == record
    table.play_until("winners", "solution")
    archived = json.loads(table.data["data/records/000002.json"])
    assert archived["moves"][: len(record["moves"])] == record["moves"]
    assert judge(archived)["finished"]
    assert_no_notice(table)


def test_a_saved_hourglass_keeps_its_time():
    glass = TolerantTable(files=as_data("singing-bone")).handheld.app.match.hourglass
    assert glass.paused and 40_000 < glass.left_ms < 50_000


def test_the_scientists_unshown_marker_is_kept():
    table = TolerantTable(files=as_data("deception"))
    table.play_until("cover")
    table.hold("ok")
    assert table.screen == "desk-confirm"


def test_a_record_gives_the_same_result():
    result = judge(read_record(FOLDER / "data/records/000001.json"))
    assert result == {"finished": True, "winners": WINNERS, "answers": []}


def test_the_roster_settings_and_pack_set_up_the_same_game_again():
    table = TolerantTable(files=as_data("data"))
    assert table.handheld.app.settings["sound"] is False
    table.choose("Players")
    assert [label.split()[0] for label in table.choices[:7]] == [*PLAYERS, "Gus"]
    table.press("back")
    table.choose("Same again")
    record = table.probe.record()
    assert (record["game"], record["players"]) == ("singing-bone", PLAYERS)
    assert (record["options"]["scoring"], record["options"]["rounds"]) == (True, 2)
    held = {card for hand in record["moves"][0]["hands"].values() for card in hand[0]}
    assert {"Tin whistle", "Żyrandol"} <= held
    assert_no_notice(table)


def test_the_standings_keep_their_counts():
    table = TolerantTable(files=as_data("data"))
    table.choose("Standings")
    assert all(f"{name} won {int(name in WINNERS)} of 1" in table.words for name in PLAYERS)


def test_the_seed_goes_into_the_next_deal():
    seed = {"data/seed": as_data("data")["data/seed"]}
    seeded, unseeded = (TolerantTable(game("deception", 4), files) for files in (seed, {}))
    assert seeded.probe.record() != unseeded.probe.record()
    assert_no_notice(seeded)


def test_a_board_profile_still_boots():
    path = str(FOLDER / "board.toml")
    assert load_board(path)["buttons"]["ok"] == 5
    table = TolerantTable(board=path)
    table.choose("New game")
    assert table.screen == "which-game"
