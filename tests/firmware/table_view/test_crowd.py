"""Twelve clients through a whole game, on real MicroPython."""

import json
import subprocess
from pathlib import Path

import inquest_sim
from inquest_tools.image import write_files
from inquest_tools.simulator.interpreter import micropython
from tests.support.plays import deception
from tests.support.table import write_flash
from tests.support.table_view import broadcast_files


def play(flash, clients):
    write_files(write_flash(flash), broadcast_files())
    start = json.dumps(deception(12, accomplice=True, witness=True, hand=5))
    command = [micropython(), "-X", "heapsize=8M", Path(__file__).with_name("crowd.py")]
    path = {"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"}
    done = subprocess.run(
        [*command, str(clients)], input=start, cwd=flash, env=path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_twelve_clients_some_stalling_leave_the_replies_and_the_heap_as_they_were(tmp_path):
    alone, crowded = play(tmp_path / "alone", 0), play(tmp_path / "crowd", 12)
    assert crowded["replies"] == alone["replies"]
    assert crowded["live_bytes"] - alone["live_bytes"] < 512 and crowded["sockets"] == 1
    for views, unchanged, dropped in crowded["clients"][:8]:
        assert views > 30 and unchanged > views and not dropped
    assert all(dropped > 20 for _, _, dropped in crowded["clients"][8:])
