"""What `inquest web` builds for the install page. tests/web/install tries the page itself."""

import gzip
import json

import pytest

from inquest_tools.errors import UserError
from inquest_tools.image.littlefs_disk import DiskReader
from inquest_tools.website import install_page
from tests.support.browser import need_interpreter
from tests.support.workbench import firmware_image

pytest_plugins = ["tests.support.workbench"]


def test_micropython_is_downloaded_once_and_a_board_without_one_is_named(
    workbench, monkeypatch, tmp_path, capsys
):
    need_interpreter()
    cache = install_page._cache
    monkeypatch.setattr(
        install_page, "_cache", lambda name: cache(name) if "esptool" in name else tmp_path / name
    )
    official = "/ESP32_GENERIC_S2-20260824-v1.29.0.bin"
    workbench.downloads[official] = firmware_image("esp32s2"), 8192
    for _ in range(2):
        files = install_page.install_files([], "fr", {})
    assert workbench.requests.count(official) == 1
    boards = json.loads(files[install_page.BOARD_LIST])
    assert [board["name"] for board in boards if board["md5"]] == ["magtag"]
    assert "no image for crowpanel-42" in capsys.readouterr().err
    flash = gzip.decompress(files["install/magtag.image"])[0x200000:]
    disk = DiskReader(lambda block: flash[block * 4096 :][:4096])
    assert "fr" in disk.names("extras") and b'"fr"' in disk.read("data/settings")


def test_a_given_file_goes_to_the_boards_with_its_chip(tmp_path):
    (tmp_path / "one.bin").write_bytes(firmware_image("esp32"))
    assert install_page.given_builds([tmp_path / "one.bin"]) == {"esp32": firmware_image("esp32")}
    (tmp_path / "one.bin").write_bytes(firmware_image()[:12] + b"\x05" + firmware_image()[13:])
    with pytest.raises(UserError, match="ESP32-C3, which no built-in board has"):
        install_page.given_builds([tmp_path / "one.bin"])
