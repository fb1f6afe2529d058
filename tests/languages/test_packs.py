"""Each language's built-in packs line up with the English ones, and are as fair to clue."""

from collections import Counter

import pytest

from inquest_tools import card_pictures
from inquest_tools.languages.codes import translated
from inquest_tools.languages.translation import translation
from inquest_tools.links.links import Space, spaces_of
from inquest_tools.links.loader import built_in_links, load_links
from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.packs.built_in import translated_path, translation_problems
from tests.languages.cyrillic import cyrillic
from tests.packs.test_builtin_decks import ALL_TILES, EVIDENCE, TILES
from tests.support.user_files import HEADER, inquest, saved

each_pack = pytest.mark.parametrize(
    ("language", "name"),
    [
        (code, name)
        for code in translated()
        for name in BUILT_IN
        if translated_path(name, code).exists()
    ],
)


def texts(pack, *decks):
    return [card[0].casefold() for deck in decks for card in pack.decks[deck]]


def spaces(pack, *decks):
    return [space.casefold() for deck in decks for card in pack.decks[deck] for space in card[1:]]


def repeats(wordings):
    return [text for text, count in Counter(wordings).items() if count > 1]


@pytest.mark.parametrize("language", translated())
def test_a_language_has_a_sound_catalogue_and_the_standard_pack(language):
    assert translation(language).texts
    assert load_pack("standard", language).language == language


@each_pack
def test_every_card_has_its_row_and_fits_the_screen(language, name):
    assert list(translation_problems(load_pack(name), language)) == []


@each_pack
def test_no_two_cards_become_one(language, name):
    pack = load_pack(name, language)
    assert repeats(texts(pack, *ALL_TILES, "event")) == []
    assert repeats(spaces(pack, "location")) == []
    for game, decks in EVIDENCE.items():
        assert repeats(texts(pack, *decks)) == []
        assert set(spaces(pack, *TILES[game])) & set(texts(pack, *decks)) == set()


@each_pack
def test_every_card_keeps_its_links_and_its_picture(language, name):
    english, pack = load_pack(name), load_pack(name, language)
    links, own_links = built_in_links(name), built_in_links(name, language)
    for before, after in zip(spaces_of(english), spaces_of(pack), strict=True):
        assert list(own_links[after.folded()].values()) == list(links[before.folded()].values())
    for deck, cards in english.decks.items():
        for before, after in zip(cards, pack.decks[deck], strict=True):
            assert pack.pictures.get((deck, after[0])) == english.pictures.get((deck, before[0]))


def test_a_link_and_a_picture_follow_the_row(russian):
    pack = load_pack("standard", russian)
    space = Space("cause", cyrillic("Death came from"), cyrillic("Weight")).folded()
    assert load_links(pack)[space][cyrillic("anvil")] == "strongly"
    assert card_pictures.index(pack)[cyrillic("Birdcage")] == "bird-cage"


def test_a_users_card_that_a_translated_pack_has_keeps_its_links(russian, tmp_path):
    pack = load_pack(saved(tmp_path, f"{HEADER}\nmeans,{cyrillic('ANVIL')}"))
    space = Space("cause", cyrillic("Death came from"), cyrillic("Weight")).folded()
    assert load_links(pack)[space][cyrillic("anvil")] == "strongly"


def test_the_check_names_a_lost_row_a_stray_one_and_a_repeat(capsys, russian):
    path = translated_path("standard", russian)
    sound = path.read_text("utf-8")
    broken = sound.replace(",Birdcage\n", ",Cage\n")
    path.write_text(broken.replace(cyrillic("Bellows"), cyrillic("Birdcage")), "utf-8")
    try:
        code, _, err = inquest(capsys, "languages", "--check", "RU-ru")
    finally:
        path.write_text(sound, "utf-8")
    assert code == 2
    assert "row 3: the column 'english' says 'Cage'" in err
    assert "no row translates possession 'Birdcage'" in err
    assert "is a repeat (row 2)" in err
