"""What the PDF holds."""

import ctypes
import re
from collections import Counter

import pypdfium2
import pytest

from inquest.games.deception.script import script_steps
from inquest.games.singing_bone.script import LINES
from inquest_tools.errors import UserError
from inquest_tools.packs import load_pack
from inquest_tools.packs.pack import DECKS, EFFECTS
from inquest_tools.printing import make_pdf
from inquest_tools.printing.kits import KITS
from inquest_tools.printing.kits.deception.drawings import instructions
from inquest_tools.printing.pen import Icon
from tests.host_tools.printing.paper import lines, pages, words, write_pack

SECTIONS = {
    "possession": "Possession cards",
    "environment": "Environment cards",
    "song": "The Bone’s clue cards",
    "means": "Means cards",
    "clue": "Clue cards",
} | dict.fromkeys(["cause", "location", "scene", "event"], "Tiles")
LOOKS = {deck: look for kit in KITS.values() for deck, look in kit().looks.items()}


@pytest.fixture(scope="module")
def standard():
    return make_pdf([], "a4", None, False)


def unspaced(text):
    return text.replace(" ", "")


def bookmarks(pdf):
    return [mark.get_title() for mark in pypdfium2.PdfDocument(pdf).get_toc()]


def test_every_card_of_the_standard_pack_is_printed_with_its_spaces_numbered(standard):
    for deck, deck_cards in load_pack("standard").decks.items():
        printed = unspaced(words(standard, SECTIONS[deck]))
        for text, *rest in deck_cards:
            body = "".join(f"{number}{space}" for number, space in enumerate(rest, 1))
            if deck == "event":
                body = rest[1] + "WHAT TO DO" + instructions()[rest[0]][0]
            assert unspaced(text + LOOKS[deck].name.upper() + body) in printed


def test_evidence_is_in_large_type_and_reads_from_both_sides(standard):
    page = pages(standard, "Clue cards")[0]
    large = [line for line in lines(page) if line.size >= 15]
    upright = sorted(line.text for line in large if line.upright)
    assert len(upright) >= 16
    assert upright == sorted(line.text for line in large if not line.upright)


def test_the_contents_give_each_sections_first_page(standard):
    document = pypdfium2.PdfDocument(standard)
    cover = [line.text for line in lines(document[0])]
    rows = cover[cover.index("Pages") :]
    assert len(bookmarks(standard)) == 14
    for mark in document.get_toc():
        after = rows[rows.index(mark.get_title()) :]
        numbers = next(text for text in after if re.fullmatch(r"\d+(–\d+)?", text))
        assert int(numbers.split("–")[0]) == mark.get_dest().get_index() + 1


def test_there_are_pieces_for_twelve_players(standard):
    assert words(standard, "Playing pieces").count("INVESTIGATOR") >= 11
    strips = lines(pages(standard, "Position strips")[0])
    assert sum(line.text == "CARD 1" for line in strips) == 11


def test_the_embedded_fonts_are_the_truetype_they_claim_to_be(standard):
    page = pypdfium2.PdfDocument(standard)[0]
    signatures = set()
    for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        font = pypdfium2.raw.FPDFTextObj_GetFont(item)
        data, length = (ctypes.c_uint8 * 200_000)(), ctypes.c_size_t()
        pypdfium2.raw.FPDFFont_GetFontData(font, data, len(data), length)
        signatures.add(bytes(data[:4]))
    assert signatures == {b"\0\1\0\0"}


def test_every_deck_has_a_colour_an_icon_and_a_pattern_of_its_own():
    assert set(LOOKS) == set(DECKS)
    for feature in zip(*(look[:4] for look in LOOKS.values()), strict=True):
        assert len(set(feature)) == len(DECKS)


def test_every_effect_a_pack_may_name_has_instructions():
    assert set(instructions()) == set(EFFECTS)


def test_one_game_leaves_out_the_others_pieces(tmp_path):
    pack = write_pack(tmp_path / "tiny.csv", list("ABCDEFGHI"))
    bone = make_pdf([pack], "a4", "singing-bone", False)
    deception = make_pdf([pack], "a4", "deception", False)
    assert set(bookmarks(bone)) & set(bookmarks(deception)) == {"Playing pieces", "Position strips"}
    assert "The Bone’s hat" in bookmarks(bone)
    assert "INVESTIGATOR" not in words(bone, "Playing pieces")
    assert "tokens" not in words(deception, "Playing pieces")


def test_packs_are_mixed_and_a_deck_that_none_has_is_the_standard_one(tmp_path):
    for name, first in (("one", 0), ("two", 5)):
        rows = "".join(f"possession,Thing{n}\n" for n in range(first, first + 9))
        (tmp_path / f"{name}.csv").write_text(f"deck,text\n{rows}")
    packs = [str(tmp_path / "one.csv"), str(tmp_path / "two.csv")]
    pdf = make_pdf(packs, "a4", "singing-bone", True)
    printed = words(pdf, "Possession cards")
    assert re.findall(r"Thing(\d+)", printed) == [str(n) for n in range(14)]
    assert printed.count("POSSESSION") == 14
    assert words(pdf, "Environment cards").count("ENVIRONMENT") == 60


def test_a_deck_too_small_to_play_alone_is_printed_with_the_standard_one(tmp_path):
    (tmp_path / "few.csv").write_text("deck,text\npossession,Stapler\npossession,Kite\n")
    pdf = make_pdf([str(tmp_path / "few.csv")], game="singing-bone", pictures=False)
    printed = words(pdf, "Possession cards")
    assert [printed.count(text) for text in ("Stapler", "Kite", "POSSESSION")] == [1, 1, 61]


def test_there_are_role_cards_for_the_largest_tables(standard):
    def names(section):
        found = [line for page in pages(standard, section) for line in lines(page)]
        return Counter(line.text for line in found if line.size > 12)

    assert names("Singing Bone roles") == {"The Bone": 1, "Murderer": 1, "Innocent": 8}
    others = dict.fromkeys(["Forensic", "Scientist", "Murderer", "Accomplice", "Witness"], 1)
    assert names("Deception roles") == others | {"Investigator": 10}


def test_the_nights_scripts_are_the_devices_own(standard):
    options = {"evidence": "table", "crime": "picked", "accomplice": True, "witness": True}
    deception = [text for _, text in script_steps(options, all_pick=False) if text]
    for game, script in (("Singing Bone", LINES), ("Deception", deception)):
        spoken = [re.escape(text) for text in script]
        assert len(spoken) >= 4
        assert re.search(".*".join(spoken), words(standard, game))


def test_the_score_sheet_has_rounds_a_total_and_the_way_to_score(standard):
    printed = words(standard, "Score sheet")
    assert "Player 1 2 3 4 5 6 7 8 9 10 Total" in printed
    assert "A seal adds 1 for each clue then still to come." in printed


def test_other_alphabets_and_anything_like_markup_are_printed_as_typed(tmp_path):
    texts = ["Żółć gęsi", "Κλειδί", "Свеча", "**a** __b__", "{nb}", "<b>c</b>", "[d](e)"]
    texts += ["\\(f) Tj", "--g-- %s"]
    pdf = make_pdf([write_pack(tmp_path / "odd.csv", texts)], "a4", "deception", False)
    printed = unspaced(words(pdf, "Means cards"))
    assert [text for text in texts if unspaced(text) not in printed] == []


@pytest.mark.parametrize(("paper", "game"), [("a3", None), ("a4", "chess")])
def test_an_unknown_paper_or_game_is_refused_with_the_choices(paper, game):
    with pytest.raises(UserError, match=r"choose (a4 or letter|singing-bone or deception)"):
        make_pdf([], paper, game, False)


def test_no_skull_is_drawn_since_the_pieces_serve_the_family_pack_too(standard):
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(standard))
    assert Icon.MASK in text
    assert Icon.SKULL not in text
