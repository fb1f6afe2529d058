"""The cards' pictures on the panel: found by a card's text, and never needed."""

import random

import pytest

from inquest.store import documents, picture_format
from inquest.ui.moments import face_up
from inquest_tools import card_pictures
from inquest_tools.image import write_files
from inquest_tools.image.packs import pack_files
from inquest_tools.languages.codes import translated
from inquest_tools.packs.built_in import packs_in
from tests.firmware.render.glass import Glass, pictures, screen
from tests.firmware.test_on_micropython import same_on_micropython
from tests.support.plays import at, deception
from tests.support.table import LARGE, SMALL, write_flash

LARGE_FILE = f"extras/{picture_format.EXTRA}/72"


def frame(glass, *cards):
    glass.show(screen([face_up(cards)]))
    assert glass.shows(cards)
    return bytes(glass.canvas.frame)


def test_a_card_has_the_same_picture_in_every_language():
    glass = Glass(LARGE, True)
    found, words = glass.canvas.card_pictures, glass.table.handheld.runtime.module("inquest.words")
    by_name = {}
    for language in ("en", *translated()):
        words.language = language
        for pack in packs_in(language):
            for card, name in card_pictures.index(pack).items():
                by_name.setdefault(name, []).append(found.read(card, 40))
    assert all(None not in each for each in by_name.values())
    odd = [each for drawn in by_name.values() for each in drawn if each != drawn[0]]
    assert len(odd) < len(by_name) // 20  # Two packs may picture one word differently.


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_with_pictures_off_a_card_looks_as_it_does_with_none_installed(board):
    off = pictures(board) | {"data/settings": documents.encode("settings", {"pictures": False})}
    plain = frame(Glass(board), "Compass")
    assert (
        frame(Glass(board, files=off), "Compass") == plain != frame(Glass(board, True), "Compass")
    )


def test_pictures_that_arrive_late_show_from_the_next_game():
    glass = Glass(LARGE)
    plain = frame(glass, "Compass")
    glass.table.flash.put(pictures(LARGE))
    assert frame(glass, "Compass") != plain


def test_a_low_panel_is_sent_only_the_small_pictures():
    assert list(pictures(SMALL)) == [f"extras/{picture_format.EXTRA}/40"]


def test_a_pack_brings_the_pictures_that_it_names(tmp_path):
    (tmp_path / "own.csv").write_text("deck,text,picture\nclue,Grandma's brolly,umbrella\n")
    glass = Glass(LARGE, files=pack_files([str(tmp_path / "own.csv")], None))
    built_in = Glass(LARGE, True).canvas.card_pictures.read("Umbrella", 72)
    assert built_in and glass.canvas.card_pictures.read("Grandma's brolly", 72) == built_in


def test_a_damaged_file_costs_only_its_pictures():
    sound, chance = pictures(LARGE)[LARGE_FILE], random.Random(1)
    cut = [sound[:length] for length in (0, 2, 900, len(sound) // 2)]
    for damaged in cut + [sound[:keep] + chance.randbytes(len(sound)) for keep in (1, 30_000)]:
        frame(Glass(LARGE, files=pictures(LARGE) | {LARGE_FILE: damaged}), "Compass", "Whistle")


def test_micropython_draws_the_same_pictures(tmp_path):
    start = deception(4)
    table = at("pick-clue", start, files=pictures(LARGE))
    assert table.glass != at("pick-clue", start).glass
    write_files(write_flash(tmp_path / "flash"), pictures(LARGE))
    same_on_micropython(table, start, tmp_path / "flash")
