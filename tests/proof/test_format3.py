"""format3/ holds files as the third format wrote them. They are never to be written again."""

from pathlib import Path

from inquest_sim.frontends.browser import daily
from inquest_sim.frontends.browser.own_cards import DECKS_FILE, OwnCards
from inquest_tools.image import write_files
from tests.support.phones import Phone
from tests.support.plays import moves
from tests.support.table import Table, game

FOLDER = Path(__file__).with_name("format3")
CYS_TOKEN = "1c7384a25588ff745471c291bc086ec4"


def stored(name):
    paths = [path for path in (FOLDER / name).rglob("*") if path.is_file()]
    return {f"data/{path.relative_to(FOLDER / name)}": path.read_bytes() for path in paths}


def resumed(name):
    files = stored(name)
    assert files["data/game"].startswith(b"inquest game 3 ")
    return Table(files=files)


def test_a_night_keeps_its_seats_and_the_picks_that_were_made_out_of_turn():
    table = resumed("deception")
    assert table.handheld.app.match.view["waiting_for"] == ["Di", "Ed"]
    assert Phone(table, CYS_TOKEN).name == "Cy"
    table.play_until("solution")


def test_a_round_keeps_the_choice_that_a_phone_had_locked():
    table = resumed("singing-bone")
    assert table.screen == "locking"
    table.play_until("winners")
    assert moves(table, "verdict")[0]["accusations"]["Bo"] == "Cy"


def test_a_draft_that_was_whole_but_not_yet_renamed_is_the_save():
    assert "Extra looks" in resumed("draft").words


def test_a_browsers_streak_and_list_of_cards_open(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, stored("browser") | {DECKS_FILE: b"[]"})
    table = Table(game("deception", 4), files=stored("browser"))
    assert daily.follow(table.handheld, 42)["streak"] == 1
    [office] = OwnCards(table.handheld).lists()
    assert office["text"].splitlines() == ["Stapler", "Swivel chair", "Crème brûlée"]
    hands = moves(table, "deal")[0]["hands"].values()
    assert {card for means, _ in hands for card in means} & set(office["text"].splitlines())


def test_a_packs_own_pictures_open_at_both_sizes():
    pictures = Table(files=stored("pictured-pack")).handheld.app.display.canvas.card_pictures
    assert [pictures.read("Old iron", side)[1] for side in (40, 72)] == [40, 72]
    assert not pictures.has("Loose step", 72)


def test_only_the_records_that_a_notice_announced_are_deleted():
    records = {f"data/records/{serial:06}.json": b"{}".ljust(200_000) for serial in (7, 8, 9)}
    table = Table(files=stored("archive") | records)
    table.handheld.runtime.module("inquest.store.archive").trim()
    assert [path in table.data for path in records] == [False, True, True]
