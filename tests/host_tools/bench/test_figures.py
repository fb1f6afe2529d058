"""The benchmarks still run. Their figures are judged by `make bench`, never here."""

import functools
from pathlib import Path

import pytest

from inquest_tools.bench import figures, flash, page, scripts
from inquest_tools.boards import load_board
from inquest_tools.errors import UserError
from inquest_tools.image import build_image

BOARD = load_board("crowpanel-42")


@functools.cache
def heaviest():
    return scripts.heaviest(BOARD, scripts.SHORT_NAMES)


def test_the_fullest_screen_is_found_and_timed_on_micropython():
    drawing = figures.drawing(heaviest())
    assert drawing["fullest_screen"] in ("study", "evidence")
    assert all(drawing[key] > 0 for key in figures.LIMITS if "_over_" in key and "heap" not in key)
    assert figures.handover(heaviest()) == {"handover_refreshes": 2}


def test_a_typical_game_is_counted_on_real_littlefs():
    table = scripts.deception(BOARD)
    typical = figures.typical(table)
    assert table.phase == "result"
    assert typical["flash_erases"] >= table.handheld.runtime.flash.writes // 4 > 0
    lag = flash.lag([table])
    assert 0 < lag["press_reads_p90"] < lag["press_reads_worst"] < lag["press_read_bytes_worst"]
    assert lag["resume_modelled_ms"] > lag["resume_reads"] // 10
    assert 0 < typical["modelled_panel_seconds"] < 60 * typical["modelled_minutes"]


def test_a_slot_takes_more_than_its_bytes():
    size = sum(map(len, build_image(BOARD, compiled=True).values()))
    assert size < flash.room(BOARD)["slot_kb"] * 1024 < 2 * size


def test_only_the_figures_between_the_markers_are_written(tmp_path):
    path, row = tmp_path / "page.md", "| `slot_kb` | 1 | 2 | Counted |\n"
    path.write_text(f"{row}{page.BEGIN}\n{row}{page.END}\n")
    page.write(path, {"slot_kb": [1200, None]})
    assert path.read_text() == f"{row}{page.BEGIN}\n| `slot_kb` | 1,200 | | Counted |\n{page.END}\n"
    with pytest.raises(UserError, match="heap_kb"):
        page.write(path, {"slot_kb": [1, 2], "heap_kb": [3, 4]})


def test_the_manual_has_a_row_for_each_limit():
    tables = page.parts(Path(__file__).parents[3] / "docs/developers/performance.md")[1]
    assert [key for key in figures.LIMITS if f"| `{key}` |" not in tables] == []
