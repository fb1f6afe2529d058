"""Turning the table view on, its networks and codes, and when the radio goes off."""

import re

import pytest
import zxingcpp
from PIL import Image, ImageOps

from inquest.store import documents
from inquest.table_view import keys, qr
from inquest_sim.frontends.screenshot import glass_picture
from tests.support.plays import singing_bone
from tests.support.table import LARGE, SMALL, Table
from tests.support.table_view import BroadcastTable, page_files

MINUTE = 60_000
HOME = {"name": "Mill House", "password": "open sesame"}
HOME_FILE = {"data/wifi": documents.encode("wifi", HOME)}


def codes_on(table):
    """What an independent reader makes of the glass, left to right."""
    glass = glass_picture(table.handheld).convert("L")
    found = zxingcpp.read_barcodes(glass, zxingcpp.BarcodeFormat.QRCode)
    return [code.text for code in sorted(found, key=lambda code: code.position.top_left.x)]


def turned_on(**setting):
    table = Table(files=page_files(), **setting)
    table.choose("Settings", "Table view: off")
    return table


def pass_minutes(table, minutes, polling):
    """By jumps, since an awake chip would take fifty turns a second."""
    for _ in range(2 * minutes):
        table.handheld.chip.clock.sleep(MINUTE // 2)
        table.wait(100)
        if polling and not table.handheld.asleep:
            table.get("/view.json")


def test_it_is_off_at_first_and_none_of_it_is_loaded():
    table = Table(singing_bone())
    table.hold("back")
    assert "Table view" not in table.choices
    table.choose("Home", "Settings")
    assert "Table view: off" in table.choices and not table.handheld.chip.radio.on_ms()
    assert not [
        name for name in table.handheld.runtime.module("sys").modules if "broadcast" in name
    ]


@pytest.mark.parametrize("board", [LARGE, SMALL, "magtag"])
def test_the_codes_on_the_glass_join_its_network_and_open_the_page(board):
    table = turned_on(board=board)
    join, address = codes_on(table)
    name, key = re.fullmatch(r"WIFI:T:WPA;S:(.+);P:(.{10});;", join).groups()
    radio = table.handheld.chip.radio
    assert radio.admit(name, key) and not radio.admit(name, "")
    page = "http://" + radio.access_point.ifconfig()[0]
    assert address == f"{page}/seat#{table.code}"
    assert all(each in table.words for each in (name, key, page, table.code))


def test_any_text_that_fits_reads_back_with_nothing_to_correct():
    for size in range(1, qr.MOST_BYTES + 1):
        text = (keys.ticket(bytes(range(size, 256, 7))) * 3)[:size]
        code = Image.frombytes("L", (qr.SIDE, qr.SIDE), bytes(qr.encode(text)))
        code = ImageOps.expand(code.point(lambda dark: 255 - 255 * dark), 4, 255)
        [read] = zxingcpp.read_barcodes(code.resize((111, 111), Image.Resampling.NEAREST))
        assert (read.text, read.extra["UEC"]) == (text, 1)
    with pytest.raises(ValueError, match="too long"):
        qr.encode("x" * 43)


def test_turning_it_off_stops_the_radio_and_on_again_draws_a_new_key():
    table = turned_on()
    first, radio = codes_on(table), table.handheld.chip.radio
    table.choose("Close", "Table view: on", "Turn it off")
    table.wait(6000)
    assert not radio.on and not radio.stack.open and table.handheld.chip.state == "light_sleep"
    table.choose("Table view: off")
    assert codes_on(table)[0] != first[0]


def test_the_codes_are_in_the_game_menu_and_the_same_after_sleep():
    table = BroadcastTable(singing_bone())
    table.menu("Table view")
    before = codes_on(table)
    table.menu("Off")
    assert table.handheld.asleep and not table.radio.on
    table.press("ok")
    table.menu("Table view")
    assert codes_on(table) == before and len(before) == 2


def test_a_watched_view_puts_sleep_off_to_an_hour():
    watched, unwatched = BroadcastTable(singing_bone()), BroadcastTable(singing_bone())
    pass_minutes(unwatched, 11, False)
    pass_minutes(watched, 59, True)
    assert unwatched.handheld.asleep and not watched.handheld.asleep
    pass_minutes(watched, 2, True)
    assert watched.handheld.asleep and not watched.radio.on


def test_a_low_battery_stops_the_radio_until_it_is_charged():
    table = BroadcastTable(singing_bone(), board="magtag")
    table.menu("Table view")
    for millivolts, on in ((3690, False), (3750, False), (3900, True)):
        table.handheld.circuit.battery_mv = millivolts
        table.wait(2000)
        table.press("down")  # With the radio off, it looks only when it wakes.
        assert table.radio.on == on == bool(codes_on(table))
        assert ("battery is low" in table.words) != on


def test_the_radio_is_counted_in_the_modelled_charge():
    on, off = BroadcastTable(), Table()
    for table in (on, off):
        table.wait(MINUTE)
    assert on.handheld.milliamp_hours() == pytest.approx(133 / 60, rel=0.1)
    assert off.handheld.milliamp_hours() < 0.2


def test_a_board_without_the_page_says_how_to_get_it():
    table = Table()
    table.choose("Settings", "Table view")
    assert "deploy" in table.words
    table.choose("Close")
    assert "Table view: off" in table.choices


def test_a_radio_that_fails_leaves_the_game_alone(monkeypatch):
    def refuse(*_, **__):
        raise OSError("Wifi Out of Memory")

    monkeypatch.setattr("inquest_sim.network.radio.Interface.config", refuse)
    table = BroadcastTable(singing_bone())
    table.menu("Table view")
    assert "would not start" in table.words and not table.radio.on


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_it_joins_a_home_network_and_never_gives_the_password_away(board):
    table = BroadcastTable(singing_bone(), HOME_FILE, board=board)
    table.radio.in_reach[HOME["name"]] = HOME["password"]
    table.wait(5000)
    table.menu("Table view")
    assert (
        codes_on(table) == [f"http://192.168.1.57/seat#{table.code}"]
        and "Mill House" in table.words
    )
    assert not table.radio.access_point.on
    served = [table.get(path).raw for path in ("/", "/view.json")]
    stored = [raw for path, raw in table.data.items() if path != "data/wifi"]
    assert "sesame" not in repr([served, stored, table.replies, table.handheld.serial])


def test_it_waits_for_a_home_network_and_then_falls_back_to_its_own():
    table = BroadcastTable(singing_bone(), HOME_FILE)
    table.menu("Table view")
    assert "Joining Mill House" in table.words
    table.radio.in_reach[HOME["name"]] = HOME["password"]
    table.wait(2000)
    table.radio.in_reach.clear()  # The router restarts, and this time with another password.
    table.wait(50_000)
    assert "Joining Mill House" in table.words
    table.radio.in_reach[HOME["name"]] = "another password"
    table.wait(12_000)
    assert len(codes_on(table)) == 2 and "could not be joined" in table.words
    assert not table.radio.station.on and table.view["title"] == "Singing Bone"


@pytest.mark.parametrize("stored", [7, "short", ["a"], "ÄÄÄÄÄÄÄÄÄÄÄÄÄÄ", "abcdef;hjkmnpq"])
def test_a_spoilt_key_is_drawn_again(stored):
    table = Table(files={"data/settings": documents.encode("settings", {keys.SETTING: stored})})
    assert keys.is_ticket(documents.decode("settings", table.data["data/settings"])[keys.SETTING])
    assert table.handheld.chip.radio.access_point.on


def test_the_self_test_does_not_sleep_under_the_radio():
    table = Table(
        files=page_files() | {"data/settings": documents.encode("settings", {"table_view": True})}
    )
    assert table.handheld.app.board.radio.on
    table.choose("Settings", "Self-test", "Start")
    assert table.screen == "self-test-card"
