"""The compiled firmware on real MicroPython gives the frames that CPython gives."""

import pytest

from tests.support.menus import type_name
from tests.support.plays import at, deception, miss, singing_bone, solve
from tests.support.table import LARGE, SMALL, MicroPythonTable, Table, write_flash

ABROAD = ["Żaneta", "Ελένη", "Дмитрий", "Nguyễn", "O'Neil", "[bold]", "../x"]


def same_on_micropython(table, start, flash):
    with MicroPythonTable(flash, start) as real:
        for request in table.requests:
            real.send(request)
        assert real.replies == table.replies
        assert real.record == table.record


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_a_scored_game_of_singing_bone_with_names_from_abroad(board, tmp_path):
    start = singing_bone(ABROAD, None, scoring=True, rounds=2)
    table = at("board", start, board=board)
    table.wait(65_000)
    table.cut_power()
    table.play_until("winners")
    table.choose("Home", "Standings")
    same_on_micropython(table, start, write_flash(tmp_path / "flash", board))


def test_twelve_players_of_deception_with_every_option(tmp_path):
    start = deception(12, accomplice=True, witness=True, events=True, hand=5)
    table = at("scene", start)
    miss(table, "Lu")
    table.cut_power()
    table.menu("Rules", "Next", "Close", "Back to the game")
    table.play_until("last-end")
    solve(table)
    table.play_until("solution")
    same_on_micropython(table, start, write_flash(tmp_path / "flash"))


def test_the_menus(tmp_path):
    table = Table()
    table.choose("Players", "Add a player")
    type_name(table, "Zo")
    table.choose("Player 2", "Change seat", "Zo", "Zo", "Forget", "Forget", "Type the names", "Zo")
    table.press("back")
    table.choose(
        "Done", "Settings", "Pack", "Family", "Done", "New game", "Deception", "9 ", "Deal"
    )
    same_on_micropython(table, None, write_flash(tmp_path / "flash"))
