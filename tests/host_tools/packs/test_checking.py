"""`inquest pack check` and `inquest pack new`."""

import json

import pytest

from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.packs.pack import DECKS
from tests.support.user_files import CAUSE, HEADER, cards, inquest, pack_text, refusal, saved, tiles


def test_json_holds_the_files_own_cards_in_file_order(tmp_path, capsys):
    rows = ["event,Fog,,,,,,,Deadline,It rolls in.", CAUSE, "event,Rain,,,,,,,reopen"]
    path = saved(tmp_path, pack_text(*rows, header=HEADER + ",effect,story"))
    code, out, _ = inquest(capsys, "pack", "check", path, "--json")
    events = [["Fog", "deadline", "It rolls in."], ["Rain", "reopen", ""]]
    assert code == 0
    assert json.loads(out) == {"decks": {"event": events, "cause": [CAUSE.split(",")[1:]]}}


def test_every_problem_is_reported_at_once_with_its_row(tmp_path, capsys):
    faults = {
        "posession,Comb": "unknown deck 'posession'; did you mean 'possession'?",
        "xyz,Comb": "unknown deck 'xyz'; use one of: possession, environment",
        ",Comb": "the deck is missing",
        "means,,": "the text of this card is missing",
        "means,Card 3 🔪": "'Card 3 🔪' and 'Card 3' (row 7) differ only by symbols",
        "means,🔪": "'🔪' is only symbols that the device cannot show",
        "means,The candlestick from the drawing room upstairs": "too long for the screen",
        "means," + "猫" * 13: "shorten it from 13 to about 12",
        "means,Red\x1b[31m": "'Red\\x1b[31m' holds the control character U+001B",
        "cause,Why,A,B,,D,E,": "lacks space3, space6",
        "cause,How,A,B,C,D,E,a": "the spaces 'A' and 'a' would look the same",
        "cause,Whence,A,B,C,D,E," + "W" * 30: "'WWW",
        "event,Fog": "the effect is missing",
        "event,Rain,,,,,,,rethnik": "did you mean 'rethink'?",
        "event,Snow,,,,,,,vouch," + "a" * 101: "from 101 to about 100",
        "event,Snow,,,,,,,reopen": "is also the title of another event",
    }
    text = pack_text(*cards("means", 9), *faults, header=f"Title\n\n{HEADER},effect,story")
    code, out, err = inquest(capsys, "pack", "check", saved(tmp_path, text), "--json")
    summary, *problems = err.splitlines()
    assert (code, out) == (2, "")
    assert summary.endswith(f"mine.csv has {len(faults)} problems:")
    for row, (problem, cause) in enumerate(zip(problems, faults.values(), strict=True), 13):
        assert problem.startswith(f"  row {row}: ")
        assert cause in problem


def test_tiles_may_share_a_heading_and_a_repeated_card_counts_once(tmp_path, capsys):
    rows = ["location,Where,A,B,C,D,E,F", "location,Where,G,H,I,J,K,L", "means,Axe"]
    pack = load_pack(saved(tmp_path, pack_text(*rows, "location,where,F,E,D,C,B,A", "means,AXE")))
    assert (len(pack.decks["location"]), pack.decks["means"]) == (2, [["Axe"]])
    tile, card = capsys.readouterr().err.splitlines()
    assert "row 5: 'where' is a repeat (row 2)" in tile
    assert "row 6: 'AXE' is a repeat (row 4)" in card


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards found"),
        (HEADER, "no cards found"),
        (CAUSE, "needs a header row"),
        (pack_text(CAUSE, header=HEADER + ",Text"), "row 1: two columns are headed 'text'"),
        (pack_text(CAUSE + ",G", header=HEADER + ",space7"), "only six spaces"),
    ],
)
def test_a_missing_or_muddled_header_is_explained(tmp_path, text, cause):
    assert cause in refusal(load_pack, saved(tmp_path, text))


@pytest.mark.parametrize(
    ("deck", "least"),
    [("possession", 9), ("environment", 9), ("means", 9), ("clue", 9), ("song", 6), ("scene", 6)],
)
def test_a_deck_too_small_for_any_table_is_said_to_be_mixed_in(tmp_path, capsys, deck, least):
    rows = cards(deck, least) if least == 9 else tiles(deck, least)
    assert "mixed" not in inquest(capsys, "pack", "check", saved(tmp_path, pack_text(*rows))).err
    code, _, err = inquest(capsys, "pack", "check", saved(tmp_path, pack_text(*rows[1:])))
    assert code == 0
    assert f"deck '{deck}' has {least - 1} cards, so it is mixed into the built-in deck" in err


@pytest.mark.parametrize(
    ("rows", "served"),
    [
        (cards("possession", 20), "enough for 7 players"),
        (cards("means", 9), "enough for 4 players of up to 12 with hands of 3"),
        (cards("clue", 43), "enough for 11 players of up to 12 with hands of 4"),
        (cards("clue", 54), "enough for 11 players of up to 12 with hands of 5"),
        (tiles("location", 3), "chooses from 4"),
        (tiles("scene", 7), "may take 8"),
    ],
)
def test_a_deck_too_small_for_large_tables_is_a_warning(tmp_path, capsys, rows, served):
    code, out, err = inquest(capsys, "pack", "check", saved(tmp_path, pack_text(*rows)))
    assert code == 0
    assert f"is good: {len(rows)} cards" in out
    assert served in err


def test_a_pack_holds_at_most_five_thousand_cards(tmp_path):
    assert len(load_pack(saved(tmp_path, pack_text(*cards("clue", 5000)))).decks["clue"]) == 5000
    assert "at most 5,000" in refusal(load_pack, saved(tmp_path, pack_text(*cards("clue", 5001))))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_pack_passes_the_checks_that_loading_it_skips(tmp_path, capsys, name):
    built_in = load_pack(name)
    copy = load_pack(saved(tmp_path, built_in.path.read_bytes()))
    assert (copy.decks, copy.pictures) == (built_in.decks, built_in.pictures)
    assert capsys.readouterr().err == ""


def test_a_mistyped_built_in_name_lists_the_real_ones():
    assert "standard, family or the path" in refusal(load_pack, "famly")


@pytest.mark.parametrize("name", ["new.csv", "new.xlsx", "new.tsv"])
def test_the_starter_has_every_deck_and_passes_without_a_warning(tmp_path, capsys, name):
    assert inquest(capsys, "pack", "new", tmp_path / name).code == 0
    code, out, err = inquest(capsys, "pack", "check", tmp_path / name, "--json")
    assert (code, err) == (0, "")
    assert tuple(json.loads(out)["decks"]) == DECKS


def test_the_starter_is_marked_as_utf8_for_excel(tmp_path, capsys):
    inquest(capsys, "pack", "new", tmp_path / "new.csv")
    assert (tmp_path / "new.csv").read_bytes().startswith(b"\xef\xbb\xbf" + HEADER.encode())


def test_new_never_overwrites_a_file(tmp_path, capsys):
    code, _, err = inquest(capsys, "pack", "new", saved(tmp_path, "hours of work"))
    assert (code, (tmp_path / "mine.csv").read_text()) == (2, "hours of work")
    assert "already exists" in err


@pytest.mark.parametrize(
    ("name", "cause"), [("no/new.csv", "folder"), ("new.ods", ".csv or .xlsx")]
)
def test_new_says_why_it_cannot_write(tmp_path, capsys, name, cause):
    code, _, err = inquest(capsys, "pack", "new", tmp_path / name)
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert cause in err
