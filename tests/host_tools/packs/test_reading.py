"""A pack reads the same however a spreadsheet or a person saved it."""

import csv
import datetime
import io
import tracemalloc
import unicodedata
import zipfile

import pytest

from inquest_tools.cli import main
from inquest_tools.packs import load_pack
from tests.support.user_files import CAUSE, HEADER, pack_text, refusal, saved, workbook

CARDS = ["Café", 'A 6" nail', "Rope, frayed", "Salt; pepper", "#1 fan", "007", "Deck", "Fan", "Hat"]
TILE = ["On board", "Deck", "Text", "Hold", "Mast", "Bow", "Stern"]
ROWS = [HEADER.split(","), *[["means", card] + [""] * 6 for card in CARDS], ["cause", *TILE]]
DECKS = {"means": [[card] for card in CARDS], "cause": [TILE]}


def as_csv(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_typed(rows):
    """Every cell in quotes, with spaces inside and out."""
    cells = [[cell.replace('"', '""') for cell in row] for row in rows]
    return "\n".join(" , ".join(f' " {cell} " ' for cell in row) for row in cells)


VARIANTS = {
    "comma": as_csv(),
    "semicolon": as_csv(delimiter=";"),
    "tab, UTF-16": as_csv(delimiter="\t").encode("utf-16"),
    "sep line": "sep=:\r\n" + as_csv(delimiter=":"),
    "marked UTF-8": as_csv().encode("utf-8-sig"),
    "fenced": f"```csv\n{as_csv()}```\n",
    "Markdown table": "\n".join(
        f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 8, *ROWS[1:]]
    ),
    "old Mac line ends": as_csv(lineterminator="\r"),
    "decomposed": unicodedata.normalize("NFD", as_csv()),
    "letter case": as_csv().replace("deck,text,space1", "DECK,Text,Space 1").replace("mea", "MEA"),
    "columns reordered": as_csv([row[::-1] for row in ROWS]),
    "text first": as_csv([[row[1], row[0], *row[2:]] for row in ROWS]),
    "extra columns": as_csv([["#", *row, "猫 notes", ""] for row in ROWS]),
    "short rows": as_csv([[cell for cell in row if cell] for row in ROWS]),
    "stray spaces": as_typed(ROWS),
    "blank rows": as_csv().replace("\r\n", "\n\n,,,\n  \n"),
    "title": 'My "best deck; text, and all\n\n' + as_csv(delimiter=";"),
    "header sorted in": as_csv([["Clue", ""], *ROWS[1:4], ROWS[0], *ROWS[4:]]),
    "comments": as_csv([*ROWS[:3], ["# sharp things"], *ROWS[3:]]),
    "two files joined": as_csv(ROWS[:4]) + "\ufeff" + as_csv([ROWS[0], *ROWS[4:]]),
    "line break in a cell": as_csv().replace("Rope, frayed", "Rope,\r\nfrayed"),
    "xlsx": workbook(ROWS),
    "xlsx with a title": workbook([["My pack"], [], *[[None, *row] for row in ROWS]]),
    "xlsx, a deck a sheet": workbook([["Notes"]], ROWS[:-1], [ROWS[0], ROWS[-1]]),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_way_of_saving_gives_the_same_cards(tmp_path, variant):
    assert load_pack(saved(tmp_path, VARIANTS[variant])).decks == DECKS


def test_polish_greek_and_russian_cards_just_work(tmp_path):
    tile = ["Źródło", "Żółć", "Łódź", "Μαχαίρι", "Ώρα", "Верёвка", "Яд"]
    assert load_pack(saved(tmp_path, pack_text(",".join(["cause", *tile])))).decks["cause"] == [
        tile
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (['cause,"Death came fr'], "row 2: a quote opens here and never closes"),
        ([CAUSE, 'means,"Rope', "means,Axe"], "row 3: a quote opens here and never closes"),
        (['means,"Rope', 'means,6 inch"'], "row 2: a quote opens here and closes rows later"),
        (['means,"Lucky" coin', "mean,Axe"], "row 2: a quote is unbalanced"),
        (['means,"Lucky" coin', "mean,Axe"], "row 3: unknown deck"),
        ([CAUSE + ",Cold"], "row 2: more cells than the header"),
        (["means,Rope, frayed"], "row 2: means cards have no spaces, but space1 is 'frayed'"),
        (["means," + "x" * 200_000], "row 2: a cell runs on"),
    ],
)
def test_a_row_that_would_be_misread_is_refused(tmp_path, rows, cause):
    assert cause in refusal(load_pack, saved(tmp_path, pack_text(*rows)))


def tile_with(value, style=None):
    rows = [[*ROWS[0], "edited"], ["cause", *TILE[:-1], value, datetime.date(2025, 3, 1)]]
    return workbook(rows, formats={"H2": style} if style else None)


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (1984, None, "1984"),
        (12.0, None, "12"),
        (0.1 + 0.2, None, "0.3"),
        (0.5, "0%", "50%"),
        (7, "000", "007"),
        (1000.5, "#,##0.00", "1,000.50"),
        (2.5, "0", "3"),
        (-2.5, "00", "-03"),
        (0.125, "0.00", "0.13"),
        (1.005, "0.00", "1.01"),
        (datetime.time(18, 0), "hh:mm:ss", "18:00:00"),
        (datetime.time(0, 2, 5), "mm:ss", "02:05"),
        (datetime.time(9, 30, 15), "h:mm", "9:30"),
        (datetime.time(6, 0), r"[$-409]h:mm\ AM/PM;@", "6:00 AM"),
        (True, None, "TRUE"),
        (datetime.time(9, 30), "h:mm", "9:30"),
        (datetime.time(21, 0), "h:mm AM/PM", "9:00 PM"),
    ],
)
def test_a_cell_that_became_a_number_reads_as_the_spreadsheet_shows_it(
    tmp_path, value, style, shown
):
    assert load_pack(saved(tmp_path, tile_with(value, style))).decks["cause"][0][6] == shown


@pytest.mark.parametrize(
    ("value", "style", "now"),
    [
        (datetime.date(2025, 1, 2), "d-mmm", "a date or a duration (2025-01-02)"),
        (5, '"$"#,##0', "a number (5)"),
        (datetime.time(0, 2, 5), "mm:ss.0", "a time (00:02:05)"),
        ("#NAME?", None, "the formula error #NAME?"),
    ],
)
def test_a_cell_whose_text_is_lost_is_refused_with_the_remedy(tmp_path, value, style, now):
    message = refusal(load_pack, saved(tmp_path, tile_with(value, style)))
    assert f"row 2: the spreadsheet made space6 {now}" in message
    assert "format the cell as Text" in message


def test_a_row_of_formulas_that_were_never_worked_out_is_named(tmp_path, capsys):
    path = saved(tmp_path, workbook([*ROWS, ["=A2", '=B2&" stain"']]))
    assert main(["pack", "check", str(path)]) == 0
    warning = """row 12: '=A2' and '=B2&" stain"' are not read: a formula has no stored value"""
    assert warning in capsys.readouterr().err


@pytest.mark.parametrize("stored", [b"<v></v>", b"<v>Anvil</v>"])
def test_a_formula_that_was_worked_out_gets_no_such_warning(tmp_path, capsys, stored):
    row = b'<row r="12"><c r="J12" t="str"><f>Z1</f>%s</c></row></sheetData>' % stored
    assert main(["pack", "check", str(saved(tmp_path, edited_workbook(b"</sheetData>", row)))]) == 0
    assert "stored value" not in capsys.readouterr().err


def edited_workbook(old, new, claimed_size=None):
    edited = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as source,
        zipfile.ZipFile(edited, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            xml = source.read(name)
            target.writestr(name, xml.replace(old, new, 1) if "worksheets" in name else xml)
        if claimed_size:
            target.getinfo("xl/worksheets/sheet1.xml").file_size = claimed_size
    return edited.getvalue()


def test_a_workbook_that_understates_its_extent_loses_no_cards(tmp_path):
    assert load_pack(saved(tmp_path, edited_workbook(b"A1:H11", b"A1:B2"))).decks == DECKS


@pytest.mark.parametrize(("claimed_size", "cause"), [(None, "too large"), (2000, "damaged")])
def test_a_zip_bomb_is_refused_without_being_unpacked(tmp_path, claimed_size, cause):
    path = saved(tmp_path, edited_workbook(b"<row", b" " * 30_000_000 + b"<row", claimed_size))
    load_pack(saved(tmp_path, workbook(ROWS), "warm.xlsx"))
    tracemalloc.start()
    message = refusal(load_pack, path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cause in message
    assert peak < 3_000_000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(workbook(ROWS)[:2000], "damaged", id="cut off"),
        pytest.param(edited_workbook(b"</sheetData>", b""), "damaged", id="broken XML"),
        pytest.param(
            edited_workbook(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet'),
            "damaged",
            id="entities",
        ),
        pytest.param(
            edited_workbook(b'<row r="11"', b'<row r="99999999999"'), "too large", id="endless rows"
        ),
    ],
)
def test_a_broken_workbook_is_refused(tmp_path, content, cause):
    assert cause in refusal(load_pack, saved(tmp_path, content))
