"""`inquest image`, proved on real MicroPython with the board's own littlefs settings."""

import json
import struct
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest_tools import resources
from inquest_tools.simulator.interpreter import micropython
from inquest_tools.usb.flash import Flash
from tests.support.workbench import firmware_image, put_files

pytest_plugins = ["tests.support.workbench"]

MEGABYTE = 1024 * 1024
DEVKIT = "devkit-waveshare-42"


@pytest.fixture
def make(workbench, tmp_path):
    def make(*words, micropython=None):
        put_files(tmp_path, {"mp.bin": micropython or firmware_image("esp32")})
        output = tmp_path / "inquest.bin"
        done = workbench.inquest("image", "--image", tmp_path / "mp.bin", "-o", output, *words)
        done.image = output.read_bytes() if output.exists() else None
        return done

    return make


def with_partitions(*rows):
    table = b"".join(struct.pack("<2s2xII20x", b"\xaa\x50", *row) for row in rows)
    return firmware_image("esp32").ljust(0x7000, b"\xff") + table


def test_a_round_is_played_from_the_image_with_its_pack_and_in_its_language(make, tmp_path):
    pack = tmp_path / "possession.txt"
    pack.write_text("\n".join(f"Teapot {number}" for number in range(60)))
    official = with_partitions((0x9000, 0x6000), (0x10000, 0x1F0000))
    done = make("--board", DEVKIT, "--pack", pack, "--language", "de", micropython=official)
    assert "with 4 MB of flash" in done.out
    assert len(done.image) == 4 * MEGABYTE
    assert done.image[: 0x1000 + len(official) + 9] == b"\xff" * 0x1000 + official + b"\xff" * 9
    printed = subprocess.check_output(
        [
            micropython(),
            "-X",
            "heapsize=16M",
            Path(__file__).with_name("play_from_image.py"),
            "inquest.bin",
        ],
        cwd=tmp_path,
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
    )
    seen = json.loads(printed)
    assert "Neues Spiel" in seen["home"]
    assert seen["record"]["moves"][-1]["do"] == "verdict"
    assert "Teapot" in json.dumps(seen["record"])


def test_deploy_takes_such_a_board_for_its_own_and_updates_it(workbench, make):
    image = make("--board", DEVKIT, "--language", "fr").image
    workbench.serve_littlefs(image[2 * MEGABYTE :], DEVKIT)
    again = workbench.inquest("deploy")
    assert f"for {DEVKIT} is up to date" in again.out and "Installed" not in again.out
    buzzer = workbench.flash.with_name(f"{DEVKIT}.toml")
    buzzer.write_text((resources.BOARDS / buzzer.name).read_text() + "[speaker]\npin = 13\n")
    done = workbench.inquest("deploy", "--board", buzzer)
    assert "1 file sent" in done.out and "Inquest has started" in done.out
    with workbench.connected() as repl:
        assert "fr" in Flash(repl).names("extras")


def test_micropython_is_downloaded_and_flash_mb_overrides_the_profile(workbench, tmp_path):
    official = firmware_image()
    workbench.downloads["/ESP32_GENERIC_S3-SPIRAM_OCT-20260824-v1.29.0.bin"] = official, 8192
    done = workbench.inquest("image", "--flash-mb", 4, "-o", tmp_path / "inquest.bin")
    assert "crowpanel-42 with 4 MB" in done.out
    image = (tmp_path / "inquest.bin").read_bytes()
    assert image.startswith(official) and len(image) == 4 * MEGABYTE


def test_on_the_smallest_flash_pictures_make_way_for_chinese(make):
    done = make("--board", DEVKIT, "--language", "zh")
    assert (done.code, "Left out the table view's pictures" in done.out) == (0, True), done.err
    every = [word for code in ("zh", "de", "es", "fr") for word in ("--language", code)]
    assert "no room for the language" in make("--board", DEVKIT, *every).err


def test_with_no_size_of_flash_it_refuses(make, tmp_path):
    profile = (resources.BOARDS / f"{DEVKIT}.toml").read_text().replace("flash_mb = 4", "")
    put_files(tmp_path, {"mine.toml": profile.encode()})
    done = make("--board", tmp_path / "mine.toml")
    assert (done.code, done.image, "--flash-mb" in done.err) == (2, None, True)


@pytest.mark.parametrize(
    ("micropython", "cause"),
    [
        (firmware_image("esp32s2"), "is for an ESP32-S2"),
        (with_partitions((0x10000, 0x300000)), "keeps its files elsewhere"),
    ],
    ids=["another chip", "another layout"],
)
def test_a_micropython_that_would_not_start_the_image_is_refused(make, micropython, cause):
    done = make("--board", DEVKIT, micropython=micropython)
    assert (done.code, done.image, cause in done.err) == (2, None, True)
