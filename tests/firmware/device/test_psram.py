import json
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest_tools.simulator.interpreter import micropython
from tests.support.table import write_flash


@pytest.mark.parametrize("board", ["devkit-waveshare-42", "magtag"])
def test_a_board_without_psram_says_so_on_the_panel_with_the_device_layer_alone(board, tmp_path):
    printed = subprocess.check_output(
        [micropython(), "-X", "heapsize=8M", Path(__file__).with_name("without_psram.py")],
        cwd=write_flash(tmp_path, board),
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
    )
    serial, loaded, glass = json.loads(printed)
    assert "no PSRAM" in serial[0]
    assert {name.split(".")[1] for name in loaded} == {"bundle", "device"}
    assert len(set(bytes.fromhex(glass))) > 40  # Letters, and no blank or striped page
