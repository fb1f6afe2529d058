"""The product in a pseudo-language, so that any English that shows has escaped `say`."""

import json
import re

import pytest

from inquest.store import documents
from inquest_tools.image import pack_files, write_files
from tests.languages.cyrillic import cyrillic, latin
from tests.support import plays
from tests.support.abroad import Abroad
from tests.support.table import LARGE, NAMES, MicroPythonTable, Table, game, write_flash
from tests.support.table_view import BroadcastTable
from tests.support.tour import tour
from tests.support.user_files import HEADER, inquest, saved

PLAYERS = [cyrillic(name) for name in NAMES]
NOT_MESSAGES = re.compile(
    "|".join(
        [
            r"Inquest\S*|English|\((Settings|Language)\)",
            r"\(?(Singing Bone|Deception|Cold Case)[):]",  # a game's published title
            r"inquest( pull)?|deploy --with table-view|data/\S+|http://",  # to be typed
            r"\b[a-z]+\d\w+",  # a Wi-Fi key
            r"Family|Mm+|W+\b",  # a pack that this language lacks, and names that the tour types
        ]
    )
)
OWN_NAME = "Русский"
EVENT_PACK = re.compile(r"Knock at the door|It is late|Tile( \d|$)")  # from plays.with_event


@pytest.fixture
def in_russian(russian_files):
    class InRussian(Abroad):
        language = "ru"

        def language_files(self):
            return russian_files

        def pack_names(self):
            return {cyrillic("Standard"): "Standard"}

    return InRussian


@pytest.fixture
def chosen(russian_files):
    return russian_files | pack_files([], None, "ru")


def hands(table):
    return " ".join(
        card
        for hand in plays.moves(table, "deal")[-1]["hands"].values()
        for row in hand
        for card in row
    )


def test_no_english_shows_on_any_screen(in_russian, tmp_path):
    escaped = set()

    def watch(table):
        own_cards = any(path.startswith("data/packs/") for path in table.data)
        for text in [*table.text, *table.reply["choices"]]:
            text = text.replace(table.reply.get("code", "\0"), "")
            if latin(NOT_MESSAGES.sub("", EVENT_PACK.sub("", text) if own_cards else text)):
                escaped.add(f"{table.screen}: {text}")

    tour(LARGE, PLAYERS, tmp_path, watch, kind=in_russian)
    assert escaped == set()


@pytest.mark.parametrize("name", ["singing-bone", "deception"])
def test_no_english_shows_in_the_table_view_or_the_story(capsys, chosen, tmp_path, name):
    table, shown = BroadcastTable(game(name, PLAYERS[:6]), files=chosen), set()
    for _ in range(200):
        if table.screen in ("revealed", "solution"):
            break
        if table.reply["choices"][:1] == [cyrillic("Not yet")]:
            table.choose(cyrillic("End it"))
        else:
            table.onward()
        view = table.view
        shown |= latin(
            json.dumps([view["title"], view["headline"], view["round"]], ensure_ascii=False)
        )
    assert (table.phase, shown, view["language"]) == ("result", set(), "ru")
    assert json.loads(table.get("/languages/ru.json").body)["words"]["Close"] == cyrillic("Close")
    assert table.get("/languages/en.json").status == 404
    record = saved(tmp_path, json.dumps(table.record), "game.json")
    story = inquest(capsys, "replay", "--language", "ru", record).out
    assert latin(NOT_MESSAGES.sub("", story)) == set()


def test_a_change_of_language_in_mid_game_loses_nothing(russian_files):
    start = game("singing-bone", 5, device_leads=True)
    changed, unchanged = (plays.at("board", start, files=russian_files) for _ in range(2))
    changed.menu("Home", "Settings", "Language", OWN_NAME)
    assert changed.choices[0] == cyrillic("Language") + " (Language)"
    changed.cut_power()
    assert changed.screen == "board"
    assert cyrillic("Evidence") in changed.choices
    unchanged.cut_power()
    for table in (changed, unchanged):
        table.play_until("revealed")
    assert changed.record == unchanged.record
    assert all(clue["meant"] for clue in plays.moves(changed, "clue"))
    changed.choose(cyrillic("Next round"))
    assert latin(hands(changed)) == set() != latin(hands(unchanged))


def test_someone_who_cannot_read_the_language_finds_the_way_back(chosen):
    table = Table(files=chosen)
    for word in ("Settings", "Language", "English"):
        [label] = [label for label in table.choices if word in label]
        table.choose(label)
    assert table.choices[0] == "Language"


def test_a_short_pack_is_topped_up_in_the_chosen_language(russian_files, tmp_path):
    pack = saved(tmp_path, "\n".join([HEADER, *(f"possession,Joke {n}" for n in range(4))]))
    table = Table(plays.singing_bone(10), files=russian_files | pack_files([pack], None, "ru"))
    assert latin(hands(table)) == {"Joke"}


@pytest.mark.parametrize("language", ["ru", "../data", "", 7, None])
def test_a_language_that_is_not_there_leaves_english(language):
    table = Table(files={"data/settings": documents.encode("settings", {"language": language})})
    table.choose("Settings", "Language")
    assert (table.choices, "deploy --language" in table.words) == (["English"], True)


def test_english_with_the_standard_pack_loads_no_catalogue(russian_files):
    table = plays.at("board", plays.singing_bone(), files=russian_files)
    assert table.handheld.runtime.module("inquest.words").catalogues == []


def test_real_micropython_says_the_same(chosen, tmp_path):
    start, flash = plays.deception(), write_flash(tmp_path / "flash")
    write_files(flash, chosen)
    table = plays.at("presentation", start, files=chosen)
    with MicroPythonTable(flash, start) as real:
        real.play_until("presentation")
    assert [reply["text"] for reply in real.replies] == [reply["text"] for reply in table.replies]
    assert cyrillic("Accuse") in real.choices
