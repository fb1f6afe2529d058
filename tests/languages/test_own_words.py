"""A pack's own words, and above all the family pack's: a theft, wherever a player reads."""

import json
import re

import pypdfium2
import pytest

from inquest.words import say
from inquest_tools.image import pack_files
from inquest_tools.languages.codes import codes
from inquest_tools.languages.messages import uses
from inquest_tools.languages.own_words import Rewording
from inquest_tools.languages.speaking import speaking
from inquest_tools.languages.translation import translation
from inquest_tools.packs import load_pack
from inquest_tools.printing import make_pdf
from tests.packs.test_builtin_decks import KILLING
from tests.support import plays
from tests.support.table import Table, game
from tests.support.table_view import BroadcastTable
from tests.support.user_files import HEADER, inquest, refusal, saved

GRIM = {
    "en": KILLING.pattern + r"|\b(mourn|widow|funeral|outlive|homicid|assassin)",
    "de": r"mord|mörder|\btot\b|\btote|töt|\btod|(?<!g)leiche|starb|(?<!gei)sterb"
    r"|gestorben|opfer|blut|witw|waffe",
    "es": r"asesin|\bmat(ar|ó|o)\b|muert|muri[óe]|morir|cadáver|víctima|sangre|viud|homicid|\bluto",
    "fr": r"meurtr|assassin|\btu(er|é|eur)|\bmorte?s?\b|mour(ir|ut)"
    r"|cadavre|victime|\bsang\b|veuv|deuil",
    "zh": r"凶|杀|死|尸|遇害|被害|血|丧|寡",
}
FAMILY = [code for code in codes() if load_pack("family", code).language == code]


def grim(texts, language="en"):
    """Where a message is missing it shows in English, so English counts in every language."""
    words = re.compile(f"{GRIM[language]}|{GRIM['en'] if language == 'en' else 'murder'}", re.I)
    return sorted({text for text in texts if words.search(re.sub(r"\{\w+\}", "", text))})


@pytest.mark.parametrize("language", FAMILY)
def test_no_message_and_no_card_speaks_of_killing_with_the_family_pack(language):
    pack, said = load_pack("family", language), translation(language)
    messages = [
        form for use in uses() if language == "en" or use.key in said.texts for form in said.of(use)
    ]
    cards = [
        part
        for deck, cards in pack.decks.items()
        for card in cards
        for part in card[:: 2 if deck == "event" else 1]
    ]
    assert grim([*map(Rewording(pack.words), messages), *cards], language) == []
    assert len(grim(messages, language)) > 30


def test_a_message_that_is_missing_in_a_language_is_reworded_in_english(locales):
    (locales / "de.po").write_text('msgid "Done"\nmsgstr "Fertig"\n')
    with speaking("de", [load_pack("family", "de").words]):
        assert (say("Done"), say("Murderer")) == ("Fertig", "Thief")


def test_every_line_of_the_family_packs_words_is_in_use(capsys):
    assert inquest(capsys, "languages", "--check", "en").out == "en: complete\n"


@pytest.mark.parametrize(
    "start",
    [
        plays.singing_bone(4, night="narrated"),
        plays.deception(6, accomplice=True, witness=True),
        game("cold-case", 1),
    ],
    ids=lambda start: start["game"],
)
def test_a_family_game_is_a_theft_on_the_screen_on_the_table_view_and_in_its_story(
    capsys, tmp_path, start
):
    table, read = BroadcastTable(start, files=pack_files(["family"], None)), set()
    table.watchers.append(lambda _table: read.update(table.text))
    table.menu("Rules")
    while "Next" in table.choices:
        table.choose("Next")
    table.choose("Close", "Back to the game")
    table.play_until("revealed", "solution", "case-scores")
    read.update(re.findall(r':\[?"([^"]*)"', json.dumps(table.view, separators=",:")))
    story = inquest(capsys, "replay", saved(tmp_path, json.dumps(table.record), "game.json")).out
    assert grim([*read, *story.splitlines()]) == []
    assert "thief" in " ".join(read).lower()


def test_the_family_pack_prints_as_a_theft():
    document = pypdfium2.PdfDocument(make_pdf(["family"], pictures=False, size="small"))
    lines = [
        line for page in document for line in page.get_textpage().get_text_range().splitlines()
    ]
    assert grim(lines) == []
    assert "Thief" in lines


def test_the_words_follow_the_pack_that_a_game_began_with():
    table = Table(plays.singing_bone(), files=pack_files(["family"], None))
    table.menu("Home", "Settings", "Pack", "Standard", "Done", "How to play", "Singing Bone")
    assert "murderer" in table.words
    table.cut_power()
    assert "Thief" in plays.secrets_shown(table)["Cy"]


def test_a_users_pack_has_its_own_words_beside_it(tmp_path):
    saved(tmp_path, "# The office\nmurderer = mug thief\nBone = Mug\n", "mine.words")
    pack = saved(tmp_path, f"{HEADER}\npossession,Stapler")
    read = plays.secrets_shown(Table(plays.singing_bone(), files=pack_files([pack], None)))
    assert "Mug thief" in read["Cy"]
    assert "Mug thief Cy" in read["Ann"]


@pytest.mark.parametrize(
    ("words", "before", "after"),
    [
        ({"murderer": "thief"}, "Murderer, MURDERER, murderer's", "Thief, THIEF, thief's"),
        ({"dead": "gone"}, "undead deadline dead", "undead deadline gone"),
        ({"name": "alias"}, "{name} has a name", "{name} has a alias"),
        ({"a name": "an alias", "name": "alias"}, "a name, my name", "an alias, my alias"),
        ({"cat": "dog", "dog": "cat"}, "cat and dog", "dog and cat"),
        ({"{name} did it": "it was {name}"}, "{name} did it.", "it was {name}."),
        ({"凶手": "小偷"}, "你是凶手吗", "你是小偷吗"),
        ({"Bone": "Mug"}, "Bone or bone", "Mug or mug"),
        ({"Bone": "CEO"}, "Bone or bone", "CEO or CEO"),
    ],
)
def test_whole_words_are_replaced_once_and_blanks_never(words, before, after):
    assert Rewording(words)(before) == after


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("murderer thief", "line 1: write the game's words, one =, then yours"),
        ("\nmurderer =", "line 2: write"),
        ("a = b\na = c", "line 2: 'a' is replaced further up"),
        ("murderer = {thief}", "has {thief}, which nothing fills"),
        ("{name} wins = They win", "lacks {name}"),
        ("murderer = thief}", "stray brace"),
        ("murderer = لص", "Arabic"),
        ("murderer = " + "x" * 400, "too long"),
    ],
)
def test_a_mistake_in_a_packs_words_is_named(tmp_path, content, cause):
    saved(tmp_path, content, "mine.words")
    message = refusal(load_pack, saved(tmp_path, f"{HEADER}\npossession,Stapler"))
    assert "mine.words" in message
    assert cause in message


def test_pack_check_warns_of_words_that_the_games_never_say(capsys, tmp_path):
    saved(tmp_path, "murderer = thief\nmurdrer = thief", "mine.words")
    code, out, err = inquest(capsys, "pack", "check", saved(tmp_path, f"{HEADER}\nmeans,Stapler"))
    assert (code, "'murdrer'" in err, "'murderer'" in err) == (0, True, False)
    assert "Its own words change" in out


@pytest.mark.parametrize("line", ["murderer = mug thief", "Murderer = Mug thief 🦝"])
def test_a_word_is_replaced_in_either_case_and_check_shows_each_text(capsys, tmp_path, line):
    saved(tmp_path, line, "mine.words")
    pack = saved(tmp_path, f"{HEADER}\nmeans,Stapler")
    code, out, err = inquest(capsys, "pack", "check", pack, "--reworded")
    assert {"The mug thief escapes", "The Mug thief wins"} <= set(out.splitlines())
    assert (code, "murderer" in out.lower().replace("{murderer}", "")) == (0, False)
    assert err.count("left out") == line.count("🦝")
