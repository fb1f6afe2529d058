"""The benchmarks still run. Their times and sizes are judged by `make bench`, never here."""

import json
from pathlib import Path

import pytest

from inquest_tools import cli
from inquest_tools.bench import figures, memory, page, phones, scripts, speed
from inquest_tools.boards import load_board
from inquest_tools.errors import UserError
from inquest_tools.image import build_image

BOARD = load_board("crowpanel-42")


@pytest.fixture(scope="module")
def night():
    table = scripts.Recording(BOARD, {})
    table.choose("New game", "Singing Bone", "5 players", "Deal")
    table.play_until("bone-space")
    return table


def test_every_press_and_a_resume_are_timed_on_real_littlefs(night):
    game = speed.timing(night, runs=1)
    pressed = [number for number, step in enumerate(night.steps) if not step.startswith("wait")]
    assert [press.step for press in game.presses] == pressed
    assert all(press.cpu_ms < press.modelled_ms for press in game.presses + game.resumes)
    assert speed.lag([game]).keys() < figures.TIME_LIMITS.keys()
    typical = speed.typical(game)
    assert typical["flash_erases"] >= night.handheld.runtime.flash.writes // 4 > 0
    assert 0 < game.totals["refreshing_ms"] < game.totals["powered_ms"] < 2 * night.now_ms
    assert figures.handover(night) == 2


def test_a_heap_that_is_too_small_is_told_from_one_that_is_not(night):
    assert [memory.fits(night, size) for size in (300, 4096)] == [False, True]


def test_a_slot_takes_more_than_its_bytes():
    size = sum(map(len, build_image(BOARD, compiled=True).values()))
    assert size < memory.slot_kb(BOARD) * 1024 < 2 * size


def test_one_figure_is_measured_alone_and_fails_over_its_limit(capsys, monkeypatch):
    monkeypatch.setitem(figures.LIMITS, "slot_kb", 1)
    assert cli.main(["bench", "slot", "--json"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"slot_kb": memory.slot_kb(BOARD)}
    assert "over the limit: slot_kb" in printed.err


def test_an_unknown_key_is_refused_with_the_known_ones(capsys):
    assert cli.main(["bench", "hepa"]) == 2
    assert "heap_kb" in capsys.readouterr().err


def test_only_the_figures_between_the_markers_are_written(tmp_path):
    path, row = tmp_path / "page.md", "| `slot_kb` | 1 | 2 | Counted |\n"
    path.write_text(f"{row}{page.BEGIN}\n{row}{page.END}\n")
    page.write(path, {"slot_kb": [1200, None]})
    assert path.read_text() == f"{row}{page.BEGIN}\n| `slot_kb` | 1,200 | | Counted |\n{page.END}\n"
    with pytest.raises(UserError, match="heap_kb"):
        page.write(path, {"slot_kb": [1, 2], "heap_kb": [3, 4]})


def test_the_manual_has_a_row_for_each_key():
    tables = page.parts(Path(__file__).parents[3] / "docs/developers/performance.md")[1]
    assert [key for key in figures.KEYS if f"| `{key}` |" not in tables] == []


def test_each_move_from_a_phone_is_timed_with_an_unchanged_poll_after_it():
    table = phones.played(BOARD, "Singing Bone", "board", phones=4)
    served = phones.served(table, runs=1)
    assert len(served.moves) == len(served.polls) == sum('"token"' in step for step in table.steps)
    assert len(served.moves) >= 8
