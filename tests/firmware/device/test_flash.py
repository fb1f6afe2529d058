import json
import subprocess
from pathlib import Path

import inquest_sim
from inquest_tools.simulator.interpreter import micropython
from tests.support.table import write_flash


def outcome(scenario, folder):
    done = subprocess.run(
        [
            micropython(),
            "-X",
            "heapsize=8M",
            Path(__file__).with_name("on_slow_flash.py"),
            scenario,
        ],
        cwd=write_flash(folder),
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_a_tap_that_begins_and_ends_within_a_save_or_a_load_is_seen(tmp_path):
    report = outcome("taps", tmp_path)
    for job in ("save", "load"):
        took_ms, made, seen = report[job]
        assert took_ms > 100
        assert seen == made


def test_ctrl_c_during_a_save_waits_for_its_end(tmp_path):
    assert outcome("ctrl_c", tmp_path) is True


def test_the_ports_own_mount_reads_and_rewrites_what_ours_wrote(tmp_path):
    assert outcome("stock_mount", tmp_path) is True
