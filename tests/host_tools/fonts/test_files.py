"""Packs and rosters in other scripts: what is taken, left out or refused, and what is carried."""

import json

import pytest

from inquest.store import documents
from inquest_tools.fonts import bitmaps, carried, glyph_files, lettering, scripts, sources, subset
from inquest_tools.image import pack_files
from inquest_tools.players.roster import read_roster
from tests.host_tools.fonts.fonts import font_of
from tests.support.user_files import inquest, refusal, saved


def means(folder, *cards):
    return saved(folder, "deck,text\n" + "".join(f"means,{card}\n" for card in cards))


def checked(capsys, path, *options):
    code, out, err = inquest(capsys, "pack", "check", path, "--json", *options)
    lines = [line for line in err.splitlines() if "deck 'means' has" not in line]
    return [card for [card] in json.loads(out)["decks"]["means"]] if code == 0 else None, lines


def held(content):
    return set(map(chr, bitmaps.unpacked(content)))


def test_latin_accents_stress_marks_and_chinese_need_no_download(tmp_path, capsys):
    cards = ["Çəkic", "Ɛ̀wɔ̃", "Ẹ́kọ́", "За́мок", "ἄλφα", "雨伞「旧」", "25℃ ★"]
    assert checked(capsys, means(tmp_path, *cards)) == (cards, [])


def test_a_pack_carries_just_the_glyphs_that_the_faces_lack(tmp_path):
    files = pack_files([str(means(tmp_path, "雨伞", "Çəkic", "За́мок", "伞兵"))], None)
    assert held(files[carried.pack_path("mine")]) == set("雨伞兵")
    assert carried.pack_path("mine") not in pack_files([str(means(tmp_path, "Çəkic"))], None)


def test_an_unsupported_script_is_named_once(tmp_path, capsys):
    cards, [message] = checked(capsys, means(tmp_path, "Rope", "مظلة", "سكين", "حبل", "ร่ม"))
    assert cards is None
    assert "row 3: 'مظلة' and 3 others are in Arabic and Thai script" in message
    assert refusal(read_roster, saved(tmp_path, "Ann\nשרה\nדוד")).count("Hebrew") == 1


def test_emoji_are_left_out_with_one_warning(tmp_path, capsys):
    cards, [warning] = checked(capsys, means(tmp_path, "🔪 Knife", "Chef 👩‍🍳 hat", "1️⃣ Ace"))
    assert cards == ["Knife", "Chef hat", "1 Ace"]
    assert "row 2: from here on, left out 🍳 👩 🔪," in warning
    assert read_roster(saved(tmp_path, "Ann ❤️\nBo")) == ["Ann", "Bo"]


def test_a_named_font_is_used_in_place_of_a_fetched_one(tmp_path, capsys):
    pack, font = means(tmp_path, "ქოლგა", "우산"), tmp_path / "bars.ttf"
    assert "do not fetch Noto Sans Georgian" in checked(capsys, pack)[1][0]
    font.write_bytes(font_of("ქოლგა우산"))
    assert checked(capsys, pack, "--font", font) == (["ქოლგა", "우산"], [])
    font.write_bytes(font.read_bytes()[:200])
    assert "bars.ttf: this is not a font" in checked(capsys, pack, "--font", font)[1][0]


def test_names_may_be_listed_with_chinese_commas(tmp_path):
    assert read_roster(saved(tmp_path, "王小明、李婷，张伟")) == ["王小明", "李婷", "张伟"]


def test_a_changed_pack_keeps_the_glyphs_that_the_game_and_the_standings_still_show():
    path = carried.pack_path("mine")
    flash = carried.carried_files(path, "雨伞茶壶王")
    flash["data/game"] = documents.encode("game", {"hands": ["雨伞"]})
    flash["data/standings"] = documents.encode("standings", {"players": [["王", 1]]})
    assert held(carried.carried_files(path, "梯子", flash.get)[path]) == set("雨伞王梯子")


@pytest.mark.parametrize(
    ("text", "region"),
    [
        ("雨伞 茶壶 铁锹 梯子 毒药 の", scripts.MAINLAND),
        ("雨傘 鐵鍬 毒藥", scripts.TAIWAN),
        ("傘 ナイフ 毒薬", scripts.JAPAN),
        ("우산 칼 毒", scripts.KOREA),
    ],
)
def test_a_text_gets_the_forms_of_its_own_region(text, region):
    assert scripts.region_of(text) == region


def test_the_chinese_that_ships_has_its_own_text_and_common_names():
    shipped = held(sources.CHINESE_GLYPHS.read_bytes())
    assert set("王李张刘陈杨黄赵婷鑫梓涵，。") <= shipped
    # A character that is added later is drawn from the outlines, with no download.
    text = subset.built_in_text() + "鬣"
    assert held(glyph_files(text)["glyphs"]) >= shipped | set(
        lettering.missing_characters(text)
    ) - {"\n"}
    assert glyph_files("Größe, œuf\N{NARROW NO-BREAK SPACE}?\n") == {}
