import json
import os
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest_tools.boards import load_board
from inquest_tools.simulator.interpreter import micropython
from tests.firmware.device import on_micropython
from tests.support.rig import FITTINGS, sketchpad_files, unpowered


def run(board, folder, *arguments):
    """Runs MicroPython on a flash in `folder`, with only the simulator's portable part."""
    files = {f"flash/{path}": data for path, data in sketchpad_files(load_board(board)).items()}
    for name in inquest_sim.PORTABLE:
        source = Path(inquest_sim.__file__).parent / f"{name}.py"
        files[f"lib/inquest_sim/{name}.py"] = source.read_bytes()
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    done = subprocess.run(
        [micropython(), *arguments],
        cwd=folder / "flash",
        env={**os.environ, "MICROPYPATH": f":{folder / 'lib'}"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(("board", "controller"), FITTINGS)
def test_real_micropython_gives_the_same_pictures_events_and_times(board, controller, tmp_path):
    on_cpython = on_micropython.play(unpowered(board, controller, seed=7))
    assert run(board, tmp_path, on_micropython.__file__, controller) == on_cpython


BLOCKING = """
import json
from inquest_sim.hardware.chip import POWER_ON, Chip
from inquest_sim.physics.clock import RealClock
from inquest_sim.micropython_runtime import install

chip = Chip(json.load(open("board.json")), RealClock(speed=20))
chip.boot(POWER_ON)
install(chip)
chip.circuit.set_contact("up", True, after_ms=6000)
panel = chip.circuit.panel

def stop_once_drawn(state):
    if state == "light_sleep" and panel.refreshes["partial"] and panel.state == "asleep":
        print(json.dumps([panel.glass == scope["app"].frame, chip.hears_serial]))
        raise SystemExit

chip.on_state.append(stop_once_drawn)
scope = {"__name__": "__main__"}
exec(open("main.py").read(), scope)
"""


def test_an_endless_main_loop_runs_on_the_real_clock(tmp_path):
    assert run("crowpanel-42", tmp_path, "-c", BLOCKING) == [True, False]
