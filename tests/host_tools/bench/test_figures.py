"""The benchmarks still run. Their figures are judged by `make bench`, never here."""

import functools

import pytest

from inquest_tools.bench import figures, scripts, stage
from inquest_tools.boards import load_board

BOARD = load_board("crowpanel-42")


@functools.cache
def heaviest():
    return scripts.heaviest(BOARD, scripts.SHORT_NAMES)


def test_the_fullest_screen_is_found_and_timed_on_micropython():
    drawing = figures.drawing(heaviest())
    assert drawing["fullest_screen"] in ("study", "evidence")
    assert set(figures.LIMITS) - set(drawing) == {"heap_kb", "handover_refreshes"}
    assert figures.handover(heaviest()) == {"handover_refreshes": 2}


def test_the_firmware_plays_on_when_a_short_heap_makes_it_shed_code_and_says_when_it_cannot():
    assert stage.follow("replay", heaviest(), heap_kb=380)["screen"] == "solution"
    with pytest.raises(stage.OutOfMemory):
        stage.follow("replay", heaviest(), heap_kb=220)


def test_a_typical_game_is_counted_on_real_littlefs():
    table = scripts.deception(BOARD)
    typical = figures.typical(table)
    assert table.phase == "result"
    assert typical["flash_erases"] >= table.handheld.runtime.flash.writes // 4 > 0
    assert 0 < typical["modelled_panel_seconds"] < 60 * typical["modelled_minutes"]
