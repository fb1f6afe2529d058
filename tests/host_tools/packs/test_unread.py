"""Whatever looks like a card is read, or named in a warning."""

import io

import openpyxl
import pytest

from inquest_tools.packs import compile_pack, load_pack
from tests.support.user_files import pack_text, saved, workbook

MEANS = [["deck", "text"], ["means", "Axe"], ["means", "Rope"]]
DECKS = {"means": [["Axe"], ["Rope"]]}


def edited(content, edit):
    book, out = openpyxl.load_workbook(io.BytesIO(content)), io.BytesIO()
    edit(book)
    book.save(out)
    return out.getvalue()


def hide_the_last_sheet(book):
    book.worksheets[-1].sheet_state = "hidden"


def with_column(heading, cell=""):
    return pack_text(f"means,Axe,{cell}", "means,Rope", header=f"deck,text,{heading}")


UNREAD = {
    "sheet 'Sheet1', row 2: 'clue' and 'Hat'": workbook(MEANS, [["deck", "card"], ["clue", "Hat"]]),
    "sheet 'Sheet1', row 2: 'Map' is not read": workbook(MEANS, [["Hat"], ["Map"]]),
    "10 more warnings will show": workbook(MEANS, [["clue", "Hat"]] * 30),
    "the sheet is hidden": edited(workbook(MEANS, MEANS), hide_the_last_sheet),
    "row 3: 'clue' and 'Hat' are not": workbook([*MEANS[:2], [*MEANS[2], None, "clue", "Hat"]]),
    "row 1: 'clu' and 'Hat' are not read": "clu,Hat\n" + with_column("notes"),
    "row 4: 'clue' and 'Hat' are not read": with_column("by,on") + ",,clue,Hat",
    "row 2: 'Map' is not read: a card goes below": "Hat\nMap\n" + with_column("notes"),
    "row 4: 'Mango' is not read": with_column("ideas") + ",,Mango",
    "sheet 'Sheet1', row 1: 'Banana' is not read": workbook(MEANS, [["Banana"]]),
    "row 2: 'Sharp' is not read": with_column("story", "Sharp"),
    "'Pictures' is not read; did you mean 'picture'?": with_column("Pictures"),
    "'efect' is not read; did you mean 'effect'?": with_column("efect"),
    "'text 2' is not read; did you mean 'text'?": with_column("text 2", "Hat"),
    "'Clues' is not read; give each card a row": with_column("Clues", "Hat"),
    "row 2: there is no picture": with_column("picture", "xyzzy"),
    "row 3: taken for a comment": "text,deck\nAxe,means\n#1 fan,\nRope,means",
}


@pytest.mark.parametrize("warning", UNREAD)
def test_what_is_not_read_is_named(tmp_path, capsys, warning):
    assert load_pack(saved(tmp_path, UNREAD[warning])).decks == DECKS
    assert warning in capsys.readouterr().err


def merge_the_deck(book):
    book.active.merge_cells("A2:A9")


def size_the_last_row(book):
    book.worksheets[-1].title = "Notes"
    for sheet in book:
        sheet.row_dimensions[1_048_576].height = 12
        sheet["B1048575"].number_format = "@"


WHOLE = {
    "merged.xlsx": edited(workbook(MEANS), merge_the_deck),
    "last-row.xlsx": edited(workbook(MEANS, [["todo"]]), size_the_last_row),
    "notes.csv": "My cards\n" + with_column("notes", "Ask Bo") + "# more to come",
    "means.txt": "Axe\r\n\r\n---\r\n Rope \r\n",
    "Means-office.csv": '"Axe",,\nRope,,\n',
    "means-bullets.txt": "• Axe\n 2) Rope\n",
    "means.xlsx": workbook([["Axe"], ["Rope"]]),
    "clue-and-others.csv": with_column(""),
}


@pytest.mark.parametrize("name", WHOLE)
def test_what_is_read_whole_draws_no_warning(tmp_path, capsys, name):
    assert load_pack(saved(tmp_path, WHOLE[name], name)).decks == DECKS
    assert capsys.readouterr().err == ""


def test_a_list_in_a_workbook_is_its_first_sheet(tmp_path, capsys):
    book = workbook([["Axe"], ["Rope"]], [["Buy crisps"]])
    assert load_pack(saved(tmp_path, book, "means.xlsx")).decks == DECKS
    assert "'Buy crisps' is not read" in capsys.readouterr().err


def test_a_picture_is_kept_for_print_and_never_reaches_the_device(tmp_path):
    plain = load_pack(saved(tmp_path, with_column("notes", "hatchet")))
    pictured = load_pack(saved(tmp_path, with_column("Picture", "hatchet")))
    assert pictured.pictures == {("means", "Axe"): "hatchet"}
    assert compile_pack(pictured) == compile_pack(plain)
