"""Rare characters on the glass."""

import random
from pathlib import Path

import pytest

from inquest.store import documents
from inquest_tools.fonts import carried
from inquest_tools.image import write_files
from tests.firmware.render.test_layout import check_tour, faults
from tests.firmware.test_on_micropython import same_on_micropython
from tests.proof.depth import SOAK
from tests.support import chinese
from tests.support.plays import at, singing_bone
from tests.support.table import LARGE, SMALL, Table, write_flash


def listing(names, files):
    roster = documents.encode("roster", [[name, True] for name in names])
    table = Table(board=SMALL, files=files | {"data/roster": roster})
    table.choose("Players")
    assert table.screen == "players"
    assert faults(table) == []
    return table


def glyphs(text):
    return carried.carried_files(carried.ROSTER, text)


def test_a_name_is_drawn_from_the_glyphs_that_it_carries():
    assert listing(["雨"], {}).glass == listing(["伞"], {}).glass  # two empty boxes
    assert listing(["雨"], glyphs("雨伞")).glass != listing(["伞"], glyphs("雨伞")).glass


def test_the_glyphs_of_any_extra_serve_as_well():
    in_an_extra = {"extras/xx/glyphs": glyphs("雨")[carried.ROSTER]}
    assert listing(["雨"], in_an_extra).glass == listing(["雨"], glyphs("雨")).glass


def test_a_file_of_format_1_still_opens():
    stored = Path(__file__).with_name("format1.glyphs").read_bytes()
    drawn = {listing([name], {carried.ROSTER: stored}).glass for name in "雨伞茶"}
    assert len(drawn) == 3


def test_each_accent_shows_and_takes_no_width():
    tables = [listing([name, "中"], {}) for name in ("Замок", "За́мок", "Замо́к", "Замо̀к")]
    assert len({table.glass for table in tables}) == 4
    face = tables[0].handheld.app.display.canvas.small
    assert face.width("За́мок") == face.width("Замок")


def test_micropython_gives_the_same_frames(tmp_path):
    names = ["王小明", "За́мок", "Ẹ́kọ́ і́", "ἄλφα", "没有字形", "欧阳娜娜"]
    files = chinese.chinese_files(tmp_path, ["王小明ἄ欧阳娜"])
    start = singing_bone(names, None)
    table = at("board", start, board=SMALL, files=files)
    table.play_until("revealed")
    write_files(write_flash(tmp_path / "flash", SMALL), files)
    same_on_micropython(table, start, tmp_path / "flash")


def test_a_damaged_file_of_glyphs_costs_only_its_glyphs():
    sound, chance = glyphs("雨伞ἄ")[carried.ROSTER], random.Random(1)
    cut = [sound[:length] for length in (0, 1, 300, 520, 540, len(sound) - 9)]
    for damaged in cut + [sound[:keep] + chance.randbytes(900) for keep in (1, 515, 533, 540)]:
        assert "雨伞ἄ" in listing(["雨伞ἄ"], {carried.ROSTER: damaged}).text


@pytest.mark.parametrize(
    ("text", "names", "lines"),
    [
        ("一二三四五六七", [], ["一二三四", "五六七"]),
        ("一二三四。五六", [], ["一二三", "四。五六"]),
        ("一二三「四」五", [], ["一二三", "「四」五"]),
        ("あいうカップ", [], ["あいう", "カップ"]),
        ("一二三 Drone", [], ["一二三", "Drone"]),
        ("一二三Drone", [], ["一二三", "Drone"]),
        ("交给王小明看", ["王小明"], ["交给", "王小明看"]),
        ("우산 손잡이", [], ["우산", "손잡이"]),
        ("雨伞\t茶壶盖", [], ["雨伞", "茶壶盖"]),
    ],
)
def test_lines_break_as_each_language_does(text, names, lines):
    face = listing(["中"], {}).handheld.app.display.canvas.small
    assert face.wrap(text, 4 * 16, names) == lines


@pytest.mark.parametrize("board", [SMALL, LARGE] if SOAK else [SMALL])
def test_every_screen_fits_with_chinese_cards_and_names(board, tmp_path):
    files = chinese.chinese_files(tmp_path, chinese.NAMES)
    assert "solution" in check_tour(board, tmp_path, files, chinese.NAMES)
