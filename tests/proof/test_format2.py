"""format2/ holds files as the second format wrote them. They are never to be written again."""

from pathlib import Path

from tests.proof.tolerant_table import TolerantTable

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
