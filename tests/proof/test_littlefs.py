import json
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest.store import documents
from inquest.store.archive import MOST_BYTES
from inquest_tools.boards import load_board
from inquest_tools.image import build_image, compile_files, flash_files, write_files
from inquest_tools.image.bundling import bundled
from inquest_tools.simulator.interpreter import micropython
from tests.proof.depth import SOAK
from tests.proof.plants import SAVE_IN_PLACE
from tests.support.table import LARGE, game, write_flash

GAMES = {
    "singing-bone": game("singing-bone", 4, scoring=True, rounds=2),
    "deception": game("deception", 6, accomplice=True, witness=True, events=True),
}


def trial(folder, name, cut_every, fill_every, planted=None):
    # The archive is full, so that keeping this game must also let the oldest go.
    archive = {
        "data/records/000001.json": b"{}".ljust(MOST_BYTES - 2),
        "data/records/000002.json": b"{}",
        "data/records-notice": documents.encode("records-notice", 1),
    }
    write_files(write_flash(folder), archive)
    if planted:
        image = {path.removeprefix("slot_a/"): text for path, text in planted.items()}
        image = build_image(load_board(LARGE), compiled=False) | image
        write_files(folder, flash_files(bundled(compile_files(image))))
    script = Path(__file__).with_name("on_littlefs.py")
    arguments = [folder, json.dumps(GAMES[name]), str(cut_every), str(fill_every)]
    done = subprocess.run(
        [micropython(), "-X", "heapsize=16M", script, *arguments],
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    print(name, done.stdout)
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", GAMES if SOAK else ["singing-bone"])
def test_neither_a_cut_at_any_block_write_nor_a_full_flash_loses_a_game(name, tmp_path):
    report = trial(tmp_path, name, *((1, 1) if SOAK else (160, 25)))
    assert report["cut"]["wrong"] == report["fill"]["wrong"] == []
    assert report["cut"]["before"] and report["cut"]["after"] and report["fill"]["fills"]


def test_a_save_that_removes_the_old_one_first_is_caught(tmp_path):
    assert trial(tmp_path, "singing-bone", 40, 1000, SAVE_IN_PLACE())["cut"]["wrong"]
