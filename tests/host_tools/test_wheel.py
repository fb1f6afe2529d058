"""The wheel carries all that the command needs, wherever it is unpacked."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from inquest_tools import resources

CHECKOUT = Path(__file__).parents[2]


def test_the_command_runs_from_an_unpacked_wheel_in_another_folder(tmp_path):
    [wheel] = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)

    def run(*words):
        env = os.environ | {"PYTHONPATH": str(site)}
        options = {"capture_output": True, "text": True, "check": True}
        return subprocess.run([sys.executable, *words], cwd=tmp_path, env=env, input="", **options)

    where = run("-c", "from inquest_tools import resources as r; print(r.FONTS, r.FIRMWARE)")
    assert where.stdout.split() == [f"{site}/inquest_tools/data/fonts", f"{site}/inquest"]
    first = run("-m", "inquest_tools", "sim", "--headless", "--board", "magtag", "--pack", "family")
    assert json.loads(first.stdout)["screen"] == "home"
    for folder, packed in [
        (resources.FONTS, site / "inquest_tools/data/fonts"),
        (CHECKOUT / "locales", site / "inquest_tools/data/locales"),
        (CHECKOUT / "packs", site / "inquest_tools/data/packs"),
        (CHECKOUT / "host_tools/inquest_tools", site / "inquest_tools"),
        (resources.FIRMWARE, site / "inquest"),
        (CHECKOUT / "web", site / "inquest_tools/data/web"),
    ]:
        wanted = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
        assert all((packed / path.relative_to(folder)).exists() for path in wanted)
    [about] = site.glob("*.dist-info")
    assert "MIT AND OFL-1.1 AND Apache-2.0 AND CC-BY-3.0" in (about / "METADATA").read_text("utf-8")
    for licence in [CHECKOUT / "LICENSE", *resources.FONTS.glob("*-LICENSE.txt")]:
        assert (about / "licenses" / licence.relative_to(CHECKOUT)).exists()
