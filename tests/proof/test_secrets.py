"""Backing out, rematches and the name of the round, under the walks' checks."""

import re

import pytest

from inquest.store import documents
from tests.proof.tolerant_table import TolerantTable
from tests.support.table import game

TABLES = {
    "singing-bone": game("singing-bone", 4, scoring=True, rounds=2),
    "deception": game("deception", 6, accomplice=True, witness=True),
}
# The resting screen, and the choices that lead from it to a private prompt. A number is a row.
PROMPTS = [
    ("singing-bone", "board", ["Next clue", 0, 0, 0]),
    ("singing-bone", "board", ["Seal", 0, 0]),
    ("singing-bone", "board", ["menu", "Look again", 1]),
    ("deception", "scene", ["Draw a tile"]),
    ("deception", "scene", ["menu", "Look again", 1]),
    ("deception", "scene", ["Draw a tile", "All tiles"]),
]


def stored_save(table):
    return documents.decode("game", table.data["data/game"])


def follow(table, path):
    for step in path:
        if step == "menu":
            table.hold("back")
        elif isinstance(step, int):
            table.choose_row(step)
        else:
            table.choose(step)
        if table.screen == "cover":
            table.hold("ok")


@pytest.mark.parametrize(("name", "resting", "path"), PROMPTS)
def test_backing_out_of_a_private_prompt_shows_no_secret_however_it_was_left(name, resting, path):
    table = TolerantTable(TABLES[name], watched=True)
    table.play_until("presentation" if name == "deception" else resting)
    table.play_until("scene" if name == "deception" else resting)
    if name == "deception":
        table.press("ok")
    for leave in (table.look, lambda: table.wait(125_000), lambda: table.hold("back")):
        follow(table, path)
        owner = table.private_to
        assert owner
        leave()
        for _ in range(8):
            in_private = table.private_to
            table.press("back")
            assert table.private_to in (None, in_private)
            if table.screen == resting:
                break
        assert table.screen == resting
        table.cut_power()


@pytest.mark.parametrize("name", TABLES)
def test_a_rematch_keeps_nothing_and_every_private_screen_names_its_round(name):
    table = TolerantTable(TABLES[name], watched=True)
    fresh, serials = stored_save(table), set()

    def note_tag(_table):
        if table.private_to:
            save = stored_save(table)
            ended = save["rounds"] + sum(move["do"] == "end_round" for move in save["moves"])
            tag = table.watch.drawn.tag
            assert tag in table.text and re.search(rf"\b{ended + 1}\b", tag)
            serials.add(save["serial"])

    table.watchers.append(note_tag)
    table.play_until("presentation" if name == "deception" else "board")
    table.choose("Accuse" if name == "deception" else "Seal")
    table.play_until("winners", "solution")
    table.choose("Rematch")
    again = stored_save(table)
    assert [move["do"] for move in again["moves"]] == ["deal"]
    assert again["moves"] != fresh["moves"]
    assert _undealt(again) == _undealt(fresh)
    assert not [path for path in table.data if path.startswith("data/rounds/")]
    table.play_until("role")
    assert len(serials) == 2


def _undealt(save):
    """All of a save but what the deal draws afresh."""
    drawn = dict.fromkeys(["songs", "tiles", "pile", "locations", "glances"])
    return save | {"serial": None, "moves": None, "round": save["round"] | drawn}
