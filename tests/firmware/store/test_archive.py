"""Records are kept up to 256 KB, and none goes unannounced."""

import json

from inquest_tools.records import judge
from tests.support.plays import at, deception, singing_bone
from tests.support.table import Table

KB = 1024


def earlier(count, size):
    return {f"data/records/{serial:06}.json": b"{}".ljust(size) for serial in range(1, count + 1)}


def records(table):
    return {path: raw for path, raw in sorted(table.data.items()) if "records/" in path}


def test_the_fifty_first_game_deletes_nothing():
    table = at("winners", singing_bone(4, scoring=True, rounds=1), files=earlier(50, 3 * KB))
    *others, newest = records(table).values()
    assert len(others) == 50
    assert json.loads(newest) == table.record
    assert judge(table.record)["finished"]


def test_the_oldest_go_only_after_a_notice_and_only_as_many_as_must():
    table = Table(deception(4), files=earlier(256, KB))
    assert "The 96 oldest records will be deleted" in table.words
    assert "inquest pull" in table.words
    table.choose("Continue")
    assert len(records(table)) == 256
    table.play_until("solution")
    assert 255 * KB < sum(map(len, records(table).values())) <= 256 * KB
    assert "data/records/000001.json" not in table.data
    table.choose("Rematch")
    assert table.screen == "study"


def test_a_notice_that_a_power_cut_took_away_deletes_nothing():
    table = Table(deception(4), files=earlier(256, KB))
    table.cut_power()
    table.play_until("solution")
    assert len(records(table)) == 257


def test_an_unscored_game_that_is_replaced_leaves_its_rounds_as_a_record():
    table = at("revealed", singing_bone(4))
    table.menu("Home", "New game", "Deception", "4 ", "Deal", "Deal")
    assert [len(judge(json.loads(raw))["rounds"]) for raw in records(table).values()] == [1]
