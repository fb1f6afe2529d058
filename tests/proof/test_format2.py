"""format2/ holds files as the second format wrote them. They are never to be written again."""

from pathlib import Path

from inquest.store import documents
from inquest_tools.records import judge, read_record
from inquest_tools.records.story import tell
from tests.proof.tolerant_table import TolerantTable
from tests.support.cold_case import accuse, solve_run

FOLDER = Path(__file__).with_name("format2")


def resumed(name):
    files = {
        "data/" + path.relative_to(FOLDER / name).as_posix(): path.read_bytes()
        for path in (FOLDER / name).rglob("*")
        if path.is_file()
    }
    assert files["data/game"].startswith(b"inquest game 2 ")
    return TolerantTable(files=files)


def test_a_game_of_singing_bone_keeps_its_new_seats_and_its_list_of_looks():
    table = resumed("singing-bone")
    looks = table.handheld.app.match.view["looks"]
    assert looks == ["Cy's role", "the Bone's secret (power cut or reload)"]
    table.play_until("winners")
    seats = [move["players"] for move in table.probe.record()["moves"] if move["do"] == "seat"]
    assert seats == [["Ann", "Cy", "Di", "Ed"]]


def test_a_game_of_deception_keeps_its_dealt_crime_and_a_marker_being_changed():
    table = resumed("deception")
    table.play_until("desk-spot")
    table.play_until("solution")
    moves = table.probe.record()["moves"]
    assert [move["do"] for move in moves[:8]] == ["deal", "crime", *["mark"] * 6]


def test_a_cold_case_keeps_its_moves_and_ends_on_the_old_scale_beside_the_old_bests():
    table = resumed("cold-case")
    before = table.probe.record()["moves"]
    assert [move["do"] for move in before] == ["deal", *["clue"] * 3, "accuse", "deal", "clue"]
    table.choose("Next clue", "See the evidence", "Next clue", "See the evidence")
    accuse(table)
    solve_run(table, clues=1)
    assert table.probe.record()["moves"][: len(before)] == before
    assert "Your best yet: 552" in table.words
    assert documents.decode("best-runs", table.data["data/best-runs"]) == [["deception plain", 552]]
    assert "data/best-climbs" not in table.data


def test_a_cold_cases_record_gives_the_same_score_and_rank():
    record = read_record(FOLDER / "cold-case/records/000001.json")
    assert judge(record)["score"] == 540
    assert "for the rank of Living legend" in " ".join(tell(record).split())
