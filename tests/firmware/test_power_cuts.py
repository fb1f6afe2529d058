"""The power is cut after every press of a whole game."""

import pytest

from tests.support.plays import at, deception, miss, seal, singing_bone, solve
from tests.support.table import Table


def play_singing_bone(table):
    table.play_until("board")
    seal(table, "Bo", "Cy")
    table.play_until("winners")


def play_deception(table):
    table.play_until("scene")
    miss(table, "Di")
    table.play_until("last-end")
    solve(table)
    table.play_until("solution")


GAMES = [
    (singing_bone(5, scoring=True, rounds=2), play_singing_bone),
    (deception(accomplice=True, witness=True, events=True), play_deception),
]


@pytest.mark.parametrize(("start", "play"), GAMES, ids=["singing-bone", "deception"])
def test_the_game_resumes_where_it_was_with_no_secret_showing(start, play):
    def cut_a_copy(table):
        resumed = Table(files=table.data)
        assert resumed.private_to is None
        assert (resumed.record, resumed.phase) == (table.record, table.phase)
        resting = table.handheld.app.sitting.resting()
        if resting.private_to:
            assert f"Pass to {resting.private_to}" in resumed.text
        else:
            assert (resumed.screen, resumed.text[0]) == (resting.name, resting.title)

    table = Table(start)
    table.watchers.append(cut_a_copy)
    play(table)
    assert len(table.requests) > 90


@pytest.mark.parametrize("start", [start for start, _ in GAMES], ids=["singing-bone", "deception"])
def test_a_game_cut_after_every_save_still_reaches_its_end(start):
    table = Table(start)
    cuts = 0
    while table.phase != "result":
        moves, step = table.record["moves"], table.data["data/game"]
        opening = table.screen == "cover"
        table.onward()
        if table.data["data/game"] != step and not opening:
            table.cut_power()
            cuts += 1
            assert table.record["moves"][: len(moves)] == moves
    assert cuts > 15


def test_a_fault_in_a_screen_costs_no_save_however_often_it_is_resumed():
    good = at("scene", deception())
    path = "slot_a/inquest/games/deception/screens/scene.py"
    fault = b"def screen(play, view):\n    raise KeyError\n"
    table = Table(singing_bone())
    table.flash.put(good.data | {path: table.flash.files[path] + fault})
    table.session.probe.report = table.session.probe.describe
    table.cut_power()
    table.choose("Resume")
    assert table.screen == "crashed"
    assert table.data["data/game"] == good.data["data/game"]
