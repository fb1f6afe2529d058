"""A boot wipes the panel first, and loads the games while the ink moves."""

import pytest

from tests.support.table import LARGE, SMALL, Table, game

MAIN_OF_0_2_0 = b"""
import sys

def start():
    sys.path.insert(0, "slot_a")
    from inquest.app import App

    return App("slot_a")
"""


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_a_secret_is_wiped_even_if_the_games_cannot_be_loaded(board):
    table = Table(game("singing-bone", 4), board)
    table.play_until("role")
    panel = table.handheld.panel
    secret, wipes = panel.glass, panel.refreshes["full"]
    table.flash.put({"slot_a/inquest/app.py": b"raise MemoryError"})
    with pytest.raises(MemoryError):
        table.handheld.power_on()
    table.handheld.chip.clock.sleep(4000)
    panel.catch_up()
    assert panel.refreshes["full"] == wipes + 1
    assert panel.glass != secret


def test_a_boot_costs_one_wipe_and_one_quick_refresh():
    assert Table().refreshes == {"full": 1, "partial": 1}


def test_an_update_that_stopped_before_main_py_still_starts():
    assert Table(files={"main.py": MAIN_OF_0_2_0}).screen == "home"
