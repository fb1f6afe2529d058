"""The handheld's web server, through the virtual network."""

import gzip
import json

import pytest

from inquest_sim.frontends import phone
from inquest_tools.pages.bundle import one_file
from tests.support.plays import singing_bone
from tests.support.table_view import BroadcastTable

POLL = phone.request_for("/view.json")


@pytest.fixture
def table():
    return BroadcastTable(singing_bone())


def call(table, says=b""):
    connection = table.radio.stack.dial(80)
    connection.write(says)
    table.wait(40)
    return connection


def test_it_serves_the_page_and_the_view_and_pictures_only_if_it_has_them(table):
    assert table.get("/").body == one_file("table_view")
    assert table.view["format"] == 1
    assert table.get("/pictures/all.json").status == 404
    packed = BroadcastTable(pictures=True).get("/pictures/all.json")
    assert packed.headers["content-encoding"] == "gzip"
    assert len(json.loads(gzip.decompress(packed.body))["cards"]) > 300


def test_an_unchanged_view_costs_a_few_bytes_while_the_clock_runs(table):
    table.play_until("board")
    first = table.get("/view.json")
    table.wait(2000)
    second = table.get("/view.json", first.headers["etag"])
    assert (second.status, second.body) == (304, b"") and len(second.raw) < 100
    (before, running), (after, _) = (each.headers["clock"].split() for each in (first, second))
    assert running == "1" and int(before) - int(after) == pytest.approx(2000, abs=40)
    table.choose("Pause")
    third = table.get("/view.json", first.headers["etag"])
    assert third.status == 200 and third.headers["clock"].endswith(" 0")


def test_no_path_reaches_a_file_and_no_method_changes_anything(table):
    before = table.data
    for path in table.flash.files:
        for prefix in ("/", "/../", "/view.json/../", "//", "/%2e%2e/"):
            assert table.get(prefix + path).status == 404
    for method in (b"POST", b"PUT", b"DELETE"):
        assert phone.ask(table.handheld, POLL.replace(b"GET", method)).status == 405
    for path in ("/", "/view.json"):
        head = phone.ask(table.handheld, phone.request_for(path).replace(b"GET", b"HEAD"))
        assert (head.status, head.body) == (200, b"")
    assert table.data == before


@pytest.mark.parametrize("says", [b"hello\r\n", POLL[:-2] + b"X: " + b"x" * 5000])
def test_a_malformed_or_oversized_request_is_dropped_at_once(table, says):
    connection = call(table, says)
    assert connection.ended and not connection.read()


def test_the_silent_the_slow_and_the_deaf_are_dropped_in_time(table):
    silent, slow, deaf = call(table), call(table), call(table, phone.request_for("/"))
    for letter in POLL[:6]:
        assert not slow.ended
        slow.write(bytes([letter]))
        table.wait(500)
    assert silent.ended and slow.ended and not deaf.ended
    table.wait(2500)
    assert deaf.ended and len(table.radio.stack.open) == 1


def test_a_request_in_pieces_and_a_slow_reader_are_served(table):
    request = phone.request_for("/")
    connection, got = call(table, request[:9]), b""
    connection.write(request[9:])
    while not connection.ended or connection.outbound:
        table.wait(1000)
        got += connection.read(3000)
    assert phone.Reply(got).body == one_file("table_view")


def test_stalled_callers_make_way_for_one_who_asks(table):
    stalled = [call(table) for _ in range(20)]
    assert [each.ended for each in stalled] == [True] * 12 + [False] * 8
    assert table.get("/view.json").status == 200


def test_a_caller_who_leaves_midway_frees_the_socket(table):
    call(table, phone.request_for("/")).reset()
    call(table, POLL[:5]).hang_up()
    table.wait(40)
    assert len(table.radio.stack.open) == 1


def test_the_server_gives_way_while_a_button_is_down(table):
    table.handheld.push("ok")
    connection = table.radio.stack.dial(80)
    connection.write(POLL)
    table.handheld.run_for(200)
    assert not connection.outbound
    table.handheld.release("ok")
    table.wait(100)
    assert table.screen == "cover" and phone.Reply(connection.read()).status == 200
