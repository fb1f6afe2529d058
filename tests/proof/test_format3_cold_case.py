"""format3/cold-case/ holds a run as 0.3.0 stored it. It is never to be written again."""

from pathlib import Path

from inquest_tools.records import judge, read_record
from tests.proof.tolerant_table import TolerantTable
from tests.support.cold_case import accuse, solve_run
from tests.support.table import game

FOLDER = Path(__file__).with_name("format3") / "cold-case"
FILES = {
    "data/" + path.relative_to(FOLDER).as_posix(): path.read_bytes()
    for path in FOLDER.rglob("*")
    if path.is_file()
}


def test_a_run_keeps_its_points_its_notes_and_the_best_run_to_beat():
    table = TolerantTable(files=FILES)
    assert "Case 2 of 5" in table.words and table.words.count("×") == 7
    accuse(table)
    table.play_until("case-scores")
    assert "The run to beat: 520" in table.words
    solve_run(table, clues=1)
    assert "Your best yet: 588" in table.words


def test_a_number_stays_played():
    files = {"data/played-runs": FILES["data/played-runs"]}
    assert "just for practice" in TolerantTable(game("cold-case", 1, number=41), files).words


def test_a_record_gives_the_same_score():
    assert judge(read_record(FOLDER / "records/000001.json"))["score"] == 520
