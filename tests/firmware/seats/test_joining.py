"""Taking a seat with a phone, and keeping it."""

import json

import pytest

from inquest.store import documents
from tests.support.phones import Phone, in_play, join, knock, with_phones
from tests.support.plays import deception, singing_bone
from tests.support.table_view import BroadcastTable


def looks(table):
    return table.handheld.app.match.view["looks"]


def test_a_new_name_outside_a_game_is_seated_at_once_and_joins_the_roster():
    table = BroadcastTable()
    status, reply = knock(table, "  Zoë  ")
    assert (status, Phone(table, reply["token"]).name) == (200, "Zoë")
    table.choose("Players")
    assert "Zoë" in table.choices


def test_a_known_player_is_offered_their_name_until_they_have_a_phone():
    table, _ = with_phones(singing_bone(4), ["Bo"])
    table.send({"post": "/names", "json": {"code": table.code}})
    assert json.loads(table.body)["names"] == ["Ann", "Cy", "Di"]


@pytest.mark.parametrize("name", ["", "   ", "A" * 17, "Bo\x00", "🙂", "\ud800", 7, None, ["Bo"]])
def test_a_name_that_cannot_be_used_is_refused_with_a_message(name):
    status, reply = knock(BroadcastTable(), name)
    assert status == 400 and reply["message"]


def test_a_name_has_one_phone_until_its_seat_is_freed_on_the_handheld():
    table = BroadcastTable()
    first = join(table, "Bo")
    assert knock(table, "bo")[0] == 409
    table.choose("Settings", "Table view", "Phones", "Bo", "Free the seat")
    assert (first.look().status, knock(table, "bo")[0]) == (401, 200)


def test_wrong_codes_are_refused_and_then_slowed_down():
    table = BroadcastTable()
    assert [knock(table, "Bo", "wrong")[0] for _ in range(5)] == [403] * 5
    status, reply = knock(table, "Bo")
    assert status == 403 and "too many" in reply["message"]
    table.wait(2100)
    assert knock(table, "Bo")[0] == 200


def test_in_a_game_a_phone_gets_nothing_until_the_handheld_accepts_it():
    table = BroadcastTable(singing_bone())
    status, reply = knock(table, "Cy")
    phone = Phone(table, reply["token"]).look()
    assert (status, phone.status, phone.reply["waiting"]) == (202, 401, True)
    assert (table.screen, table.choices[table.selected]) == ("join-request", "Turn it away")
    table.press("ok")
    assert (phone.look().status, phone.reply["waiting"], table.screen) == (401, False, "study")
    assert join(table, "Cy").name == "Cy"
    assert "On a phone: Cy" in table.read_all() and not looks(table)


def test_a_join_waits_for_an_open_secret_to_close_and_is_then_listed_as_a_look():
    table = BroadcastTable(singing_bone())
    table.play_until("role")
    assert knock(table, "Cy")[0] == 202
    assert table.screen == "role"
    table.choose("Hide it", "Accept")
    assert looks(table) == ["Cy's role (a phone joined)"]


def test_going_home_does_not_spare_a_join_its_question_or_its_listing():
    table = BroadcastTable(singing_bone())
    table.play_until("board")
    table.menu("Home")
    phone = join(table, "Cy")
    assert phone.choices == []
    table.choose("Resume")
    assert looks(table) == ["Cy's role (a phone joined)"]
    assert "My role" in phone.choices


def test_a_seat_outlasts_a_power_cut_and_a_sleep_but_an_old_turn_does_not():
    table, phones = in_play(deception(4))
    turn = phones["Bo"].turn
    table.cut_power()
    assert phones["Bo"].post(turn=turn, choose=0).status == 409
    table.menu("Off")
    table.press("ok")
    assert "Accuse" in phones["Bo"].choices


def test_leaving_ends_the_seat_and_gives_the_players_night_to_the_handheld():
    table, phones = with_phones(singing_bone(4))
    table.choose("Begin the night")
    assert table.screen == "night-wait"
    table.send({"post": "/leave", "token": phones["Cy"].token})
    assert "Pass to Cy" in table.text
    assert phones["Cy"].look().status == 401


def test_a_token_is_nowhere_on_the_flash_and_the_code_is_in_no_public_reply():
    table, phones = in_play(singing_bone(4))
    public = table.get("/view.json").raw + table.get("/").raw
    everything = b"".join(table.data.values()) + public + json.dumps(table.record).encode()
    assert not [phone for phone in phones.values() if phone.token.encode() in everything]
    assert len({phone.token for phone in phones.values()}) == 4
    assert table.code.encode() not in public
    assert len(documents.decode("phones", table.data["data/phones"])) == 4
