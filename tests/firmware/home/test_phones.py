"""Phones in setup and in the list of players."""

from inquest.store import documents
from tests.support.menus import press_keys, rename, type_name
from tests.support.phones import join
from tests.support.table import NAMES, Table
from tests.support.table_view import BroadcastTable, page_files


def test_the_code_to_join_is_one_choice_from_the_setups_players():
    table = Table(files=page_files())
    table.choose("New game", "Deception", "5 ", "Players", "Join by phone")
    table.wait(5000)
    assert table.screen == "table-codes"


def test_phones_fill_the_unnamed_seats_and_the_night_is_narrated_until_all_have_one():
    table = BroadcastTable()
    table.choose("New game", "Deception", "6 ", "Extra roles", "Accomplice")
    for name in NAMES[:5]:
        join(table, name)
    assert "On a phone: Ann, Bo, Cy, Di, Ed" in table.words
    assert "Night: narrated" in table.words
    for name in NAMES[5:7]:
        join(table, name)
    assert "Everyone is on a phone." in table.words
    table.choose("Deal")
    assert (table.record["players"], table.record["options"]["night"]) == (NAMES[:7], "pass")


def test_a_smaller_table_keeps_those_who_are_on_a_phone():
    roster = documents.encode("roster", [[name, True] for name in NAMES[:6]])
    table = BroadcastTable(files={"data/roster": roster})
    join(table, "Flo")
    table.choose("New game", "Deception", "4 ", "Deal")
    assert table.record["players"] == ["Ann", "Bo", "Cy", "Flo"]


def test_a_seat_follows_a_rename_and_ends_when_forgotten_or_with_a_new_evening():
    table = BroadcastTable()
    ann, bo = join(table, "Ann"), join(table, "Bo")
    table.choose("Players", "Ann", "Forget", "Forget")
    rename(table, "Bo", "Z")
    assert (ann.look().status, bo.look().status) == (401, 200)
    table.choose("Done", "Standings", "New evening")
    assert "Phones will have to join again." in table.words
    table.choose("Clear them")
    assert bo.look().status == 401


def test_a_phone_may_take_the_seat_or_the_name_that_is_being_edited():
    table = BroadcastTable()
    table.choose("Players", "Player 1")
    join(table, "Ann")
    assert table.screen == "players"
    table.choose("Player 3", "Rename")
    press_keys(table, "Bo")
    bo = join(table, "Bo")
    table.choose("Done")
    assert "Another player has this name." in table.text
    type_name(table, "b")
    assert table.choices[1:4] == ["Ann", "Bo", "Bob"]
    assert bo.look().status == 200
