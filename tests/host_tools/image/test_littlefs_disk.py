"""An install may lack littlefs-python, which has no wheel for the newest Python."""

import subprocess
import sys

from tests.support.workbench import firmware_image

WITHOUT_LITTLEFS = """
import sys
sys.modules["littlefs"] = None
import inquest_tools.commands.deploy, inquest_tools.commands.doctor, inquest_tools.commands.web
from inquest_tools.cli import main
sys.exit(main(["image", "--image", "micropython.bin", "-o", "inquest.bin"]))
"""


def test_the_commands_load_without_it_and_the_one_that_needs_it_names_the_remedy(tmp_path):
    (tmp_path / "micropython.bin").write_bytes(firmware_image())
    command = [sys.executable, "-c", WITHOUT_LITTLEFS]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "pip install littlefs-python" in done.stderr) == (2, True)
