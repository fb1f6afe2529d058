"""identities/ holds one evening as 0.2.0 stored it, and as 0.3.0 did. Neither is written again.

Five played a game, and Di was then forgotten. During the second game Bo was renamed Z.
"""

from pathlib import Path

import pytest

from tests.proof.tolerant_table import TolerantTable

FOLDER = Path(__file__).with_name("identities")


@pytest.mark.parametrize("release", ["before", "after"])
def test_the_list_the_counts_and_a_rename_in_mid_game_all_open(release):
    files = [FOLDER / "before/game", *(FOLDER / release).iterdir()]
    table = TolerantTable(files={f"data/{path.name}": path.read_bytes() for path in files})
    table.play_until("solution")
    table.choose("Home", "Players")
    assert table.choices[1:-3] == ["Ann", "Z", "Çağla", "Gus (bench)", "Player 6"]
    table.cut_power()
    table.choose("Standings")
    assert "Z won 1 of 2" in table.words or "Z won 2 of 2" in table.words
    assert "Di won 0 of 1" in table.words
    assert table.words.count("of 2") == 4
    assert not {"data/roster", "data/standings"} & set(table.data)
