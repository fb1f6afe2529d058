import json
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest.store.records import KEPT
from inquest_tools.image import compile_files, write_files
from inquest_tools.interpreter import micropython
from tests.proof.depth import SOAK
from tests.proof.plants import SAVE_IN_PLACE
from tests.table import game, write_flash

GAMES = {
    "singing-bone": game("singing-bone", 4, scoring=True, rounds=2),
    "deception": game("deception", 6, accomplice=True, witness=True, events=True),
}


def trial(folder, name, kind, every, planted=None):
    # The archive is full, so that keeping this game must also let the oldest go.
    archive = {f"data/records/{serial + 1:06}.json": b"{}" for serial in range(KEPT)}
    write_files(write_flash(folder), archive | compile_files(planted or {}))
    script = Path(__file__).with_name("on_littlefs.py")
    arguments = [folder, json.dumps(GAMES[name]), kind, str(every)]
    done = subprocess.run(
        [micropython(), "-X", "heapsize=8M", script, *arguments],
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    print(name, kind, done.stdout)
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", GAMES)
def test_a_cut_at_any_block_write_leaves_the_state_before_or_after(name, tmp_path):
    report = trial(tmp_path, name, "cut", 1 if SOAK else 120)
    assert report["wrong"] == []
    assert report["before"] and report["after"]


@pytest.mark.parametrize("name", GAMES)
def test_a_full_flash_says_so_and_the_game_goes_on_once_there_is_room(name, tmp_path):
    report = trial(tmp_path, name, "fill", 1 if SOAK else 20)
    assert report["fills"] and report["wrong"] == []


def test_a_save_that_removes_the_old_one_first_is_caught(tmp_path):
    assert trial(tmp_path, "singing-bone", "cut", 400, SAVE_IN_PLACE())["wrong"]
