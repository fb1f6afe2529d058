"""A list with no header gives the cards that its writer meant, or one message that says why not."""

import pytest

from inquest_tools.languages.own_words import Rewording
from inquest_tools.links.linking import unlinked
from inquest_tools.links.loader import load_links
from inquest_tools.packs import load_pack
from tests.support.user_files import refusal, saved, workbook

CARDS = ["Axe", "Wet rope", "Pin"]
TILE = ["The sky", "Blue", "Grey", "Red", "Black", "Green, sickly", "Gold"]
TILE_CELLS = 'Blue,Grey,Red,Black,"Green, sickly",Gold'

SAME_CARDS = {
    "title and numbers.txt": "Things at home\n\n1. Axe\n2. Wet rope\n3. Pin\n",
    "title straight above.txt": "Things at home\n1) Axe\n2) Wet rope\n3) Pin\n",
    "title on the subject.txt": "Our weapons\n\nAxe\nWet rope\nPin\n",
    "underlined.txt": "Home\n====\nAxe\nWet rope\nPin",
    "markdown.md": "# Home\n\n- [ ] Axe\n- [x] Wet rope\n\n## Small\n* Pin\n",
    "fenced.txt": "```text\n1. **Axe**\n2. **Wet rope**\n3. **Pin**\n```",
    "bold.txt": "**Axe**\n**Wet rope**\n**Pin**",
    "total.csv": "name,copies\nAxe,2\nWet rope,1\nPin,1\nTotal,4",
    "first number missed.txt": "Axe\n2. Wet rope\n3. Pin\n4.",
    "letters.txt": "a) Axe\nb) Wet rope\nc) Pin",
    "tight dashes.txt": "-Axe\n-Wet rope\n-Pin",
    "table.md": "| Weapon | Note |\n|---|---|\n| Axe | x |\n| Wet rope | |\n| Pin | y |",
    "comment.txt": "Axe\n\n# soft things\nWet rope\nPin",
    "bare numbers.txt": "1 Axe\n2 Wet rope\n3 Pin",
    "from a word processor.txt": "•\tAxe\n•\tWet rope\n•\tPin",
    "numbered in a word processor.txt": "1.\tAxe\n2.\tWet rope\n3.\tPin",
    "from Word.txt": "\uf0b7\tAxe\n\uf0b7\tWet rope\n\uf0b7\tPin",
    "lettered in a word processor.txt": "a.\tAxe\nb.\tWet rope\nc.\tPin",
    "numbers and dashes.txt": "1- Axe\n2- Wet rope\n3- Pin",
    "item.csv": "Item\nAxe\nWet rope\nPin",
    "all of one deck.csv": "Card,Type\nAxe,Means\nWet rope,Means\nPin,Weapon",
    "chat.txt": "\u202aAxe\u202c\n\u2068Wet\u00a0rope\u2069\n\u200ePin",
    "commas after.txt": '"Axe",\n"Wet rope",\n"Pin"',
    "pasted line break.txt": 'Axe\n"Wet\nrope"\nPin',
    "repeat.txt": "Axe\nWet rope\naxe\nPin",
    "line break.csv": 'Axe\n"Wet\nrope"\nPin',
    "sep.csv": "sep=;\nAxe\nWet rope\nPin",
    "two columns.csv": "name,copies\nAxe,2\nWet rope,1\nPin,1",
    "second column.csv": "Our list\n\nby;Card\nBo;Axe\nCy;Wet rope\nBo;Pin",
    "counted.csv": "1,Axe\n2,Wet rope\n3,Pin",
    "header.csv": "Means\nAxe\nWet rope\nPin",
    "list.json": '[\n  "Axe",\n  "Wet rope",\n  "Pin"\n]',
    "sheet.xlsx": workbook(
        [["Party"], [], [None, "Card", "Who"], *[[None, c, "Bo"] for c in CARDS]]
    ),
}


@pytest.mark.parametrize("name", SAME_CARDS)
def test_every_way_of_writing_a_list_gives_the_same_cards(tmp_path, name):
    pack = load_pack(saved(tmp_path, SAME_CARDS[name], f"means {name}"))
    assert pack.decks == {"means": [[card] for card in CARDS]}


@pytest.mark.parametrize(
    "cards",
    [
        ["Stapler", "#1 Mum", "# of guests", "# 2 pencil", "Rope"],
        ["1. FC Köln", "2 ropes", "1.5 litres", "Name", "Scene", "Weapon"],
        ["1. FC Köln", "1. FC Mainz", "9: 30 train", "Ball"],
        ["Rope, frayed", "Pen, Mug, Cup", '6" nail', "A;B", '"Lucky" coin'],
    ],
)
def test_a_line_of_text_is_one_card_just_as_it_is_written(tmp_path, cards):
    pack = load_pack(saved(tmp_path, "\n".join(cards), "clue.txt"))
    assert pack.decks == {"clue": [[card] for card in cards]}


@pytest.mark.parametrize("heading", ["# Clues", "Clues:", "**Clue cards**"])
def test_a_heading_that_names_a_deck_begins_that_deck(tmp_path, heading):
    pack = load_pack(saved(tmp_path, f"Axe\nPin\n\n{heading}\nHat\nMap\n", "means.txt"))
    assert pack.decks == {"means": [["Axe"], ["Pin"]], "clue": [["Hat"], ["Map"]]}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("scene.csv", f"The sky,{TILE_CELLS}"),
        ("scene.csv", f"Heading,{','.join(f'Space {n}' for n in '123456')}\nThe sky,{TILE_CELLS}"),
        ("scene.csv", f"Title,1,2,3,4,5,6\nThe sky,{TILE_CELLS}"),
        ("scene.csv", f"Ask,{','.join(f'Option {n}' for n in '123456')}\nThe sky,{TILE_CELLS}"),
        ("scene.txt", f"The sky: {TILE_CELLS}"),
        ("scene.txt", "Our tiles:\n" + "; ".join(TILE)),
        ("scene.txt", "\t".join(TILE)),
        ("scene.txt", "The sky：" + "；".join(TILE[1:])),
    ],
)
def test_a_tile_has_its_spaces_after_its_heading(tmp_path, name, text):
    assert load_pack(saved(tmp_path, text, name)).decks == {"scene": [TILE]}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("jokes.txt", "Axe\nRope", "a file name that begins with its deck"),
        ("means.txt", "\n", "no cards found: write one card a line"),
        ("means.csv", "Card,2\nRope,1", "row 1: '2' stands in a column of its own"),
        ("means.csv", "means,Axe\nclue,Hat", "row 2: this row names its deck"),
        ("means.csv", "Deck,Card\nMeans,Axe\nClue,Hat", "row 3: this row names its deck"),
        ("means.csv", "Card,Type\nAxe,Weapon\nHat,Evidence", "row 3: this row names its deck"),
        ("means.txt", "Axe\n\n=== Clues ===\nHat", "row 3: '=== Clues ===' may begin another"),
        ("means.txt", "Axe\n[Clues]\nHat", "row 2: '[Clues]' may begin another deck"),
        ("means.txt", "Axe\n\nClues (office)\nHat", "row 3: 'Clues (office)' may begin another"),
        ("means.txt", "Axe\n\nEvidence:\nHat", "row 3: 'Evidence:' may begin another deck"),
        ("scene.txt", "Sky: A, B, C, D, E, F, G", "row 1: 'G' stands in a column of its own"),
        ("means.csv", "Means,Clues\nAxe,Hat", "row 1: the column 'clue' is another deck"),
        ("means.txt", "At home\n\nAxe\nWet rope", "row 1: 'At home' may be a title"),
        ("means.txt", "Axe\n# marks it\nRope", "row 2: '# marks it' may be a card or a comment"),
        ("means.txt", "Axe\nShed:\nSaw", "row 2: 'Shed:' may be a heading"),
        ("means.txt", "Axe\n- Saw\n- Pin", "row 1: 'Axe' may be a title"),
        ("means.txt", "# of guests\nRope", "row 1: '# of guests' may be a card or a comment"),
        ("means.txt", "Axe\n\nClues\nHat", "row 3: 'Clues' may begin another deck"),
        ("means.txt", "Axe\n\n# Our clues\nHat", "row 3: '# Our clues' may begin another deck"),
        ("means.json", '{"cards": ["Axe"]}', "write a plain list"),
        ("means.txt", "Cake 🎂\nCake 🍰", "'Cake 🍰' and 'Cake 🎂' (row 1) differ only by symbols"),
    ],
)
def test_a_list_that_may_mean_two_things_says_how_to_mend_it(tmp_path, name, text, cause):
    assert cause in refusal(load_pack, saved(tmp_path, text, name))


@pytest.mark.parametrize("name", ["means-and-clues.xlsx", "party.xlsx"])
def test_a_sheet_that_is_named_after_a_deck_is_a_list_of_that_deck(tmp_path, name):
    book = workbook([["Hat"], ["Map"]], [["Axe"], ["Pin"]], titles=["Clues", "Means"])
    decks = load_pack(saved(tmp_path, book, name)).decks
    assert decks == {"means": [["Axe"], ["Pin"]], "clue": [["Hat"], ["Map"]]}


def test_a_curled_apostrophe_is_the_same_as_a_straight_one_in_every_file_of_a_pack(tmp_path):
    saved(
        tmp_path,
        "inquest links 1\ncause: Death came from\nSpeed\nstrongly: Bo’s car",
        "MEANS.LINKS",
    )
    saved(tmp_path, "Bone’s clue = Bone’s hint", "MEANS.WORDS")
    pack = load_pack(saved(tmp_path, "Bo's car\nBo’s car", "MEANS.TXT"))
    assert pack.decks == {"means": [["Bo's car"]]}
    assert list(unlinked(pack, load_links(pack))) == []
    assert Rewording(pack.words)("The Bone's clue") == "The Bone’s hint"


def test_a_card_that_could_head_a_column_never_takes_the_cards_above_it_away(tmp_path):
    pack = load_pack(saved(tmp_path, "Hat\nMap\n\nText\nRing", "clue.txt"))
    assert pack.decks == {"clue": [["Hat"], ["Map"], ["Text"], ["Ring"]]}
