"""A blank or outdated board: the real esptool against the mock loader, and a local download."""

import io
import itertools
import json
import subprocess
import zipfile
from types import SimpleNamespace

import pytest
from esp32_mock_bootloader.registers import mac_bytes_for_chip

from inquest_tools.boards import load_board
from inquest_tools.image.littlefs_disk import disk_image
from inquest_tools.simulator.interpreter import micropython
from tests.support.workbench import WITHOUT_PSRAM, files_in, firmware_image, put_files

pytest_plugins = ["tests.support.workbench"]

OFFICIAL = "/ESP32_GENERIC_S3-SPIRAM_OCT-20260824-v1.29.0.bin"
IMAGE = firmware_image()
SAVES = {"data/game": bytes(range(256)) * 9, "data/records/000007.json": b"{}", "data/empty": b""}
# boot.py goes with the erase, and the board is as new as the served one really is.
TOO_OLD = b"""
import os
class Old:
    release, machine = "1.22.2", "Generic ESP32S3 module with ESP32S3"
os.uname = Old
"""
# Prints a flash that holds the saves, as MicroPython's own littlefs lays it out.
MAKE_LITTLEFS = f"""
import sys, vfs
class Disk:
    data = bytearray(b"\\xff" * 4096 * 32)
    def readblocks(self, block, into, at=0):
        into[:] = self.data[block * 4096 + at : block * 4096 + at + len(into)]
    def writeblocks(self, block, new, at=0):
        self.data[block * 4096 + at : block * 4096 + at + len(new)] = new
    def ioctl(self, question, argument):
        return {{4: 32, 5: 4096}}.get(question, 0)
vfs.VfsLfs2.mkfs(Disk())
disk = vfs.VfsLfs2(Disk())
disk.mkdir("data")
disk.mkdir("data/records")
for name, content in {SAVES!r}.items():
    with disk.open(name, "wb") as file:
        file.write(content)
sys.stdout.write(Disk.data)
"""


@pytest.fixture(autouse=True)
def small_firmware(workbench):
    workbench.deploy_only(lambda: {"app": b"new"})


@pytest.fixture
def outdated(workbench):
    """The cable to a board with saves and an old MicroPython."""
    put_files(workbench.flash, SAVES | {"boot.py": TOO_OLD})
    workbench.downloads[OFFICIAL] = IMAGE, len(IMAGE)
    return workbench.serve().cable()


def answer(monkeypatch, typed):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)


def is_installed_with_saves(workbench):
    return (SAVES | {"slot_a/app": b"new"}).items() <= files_in(workbench.flash).items()


def test_a_blank_board_gets_the_official_image_and_then_inquest(workbench, monkeypatch):
    workbench.downloads[OFFICIAL] = IMAGE, len(IMAGE)
    cable = workbench.serve().cable(has_micropython=False)
    answer(monkeypatch, "y\n")
    done = workbench.inquest("deploy")
    assert done.code == 0, done.err
    assert "ESP32-S3 has no MicroPython" in done.out
    assert (cable.erasures, cable.read(0, len(IMAGE))) == (1, IMAGE)
    assert files_in(workbench.flash)["slot_a/app"] == b"new"


@pytest.mark.parametrize(
    ("board", "chip"), [("magtag", "esp32s2"), ("devkit-waveshare-42", "esp32")]
)
def test_an_image_file_goes_to_its_chips_offset_with_no_download(workbench, tmp_path, board, chip):
    image = firmware_image(chip)
    put_files(tmp_path, {"mine.bin": image})
    cable = workbench.serve(board).cable(chip, has_micropython=False)
    done = workbench.inquest("deploy", "--board", board, "--image", tmp_path / "mine.bin", "--yes")
    assert done.code == 0, done.err
    assert cable.read(0x1000, len(image)) == image
    assert workbench.requests == []


@pytest.mark.parametrize(("typed", "words"), [(None, "--yes"), ("\n", "agree"), ("", "agree")])
def test_nothing_is_erased_or_fetched_without_a_yes(workbench, monkeypatch, typed, words):
    cable = workbench.cable(has_micropython=False)
    if typed is not None:
        answer(monkeypatch, typed)
    done = workbench.inquest("deploy")
    assert (done.code, cable.erasures, workbench.requests) == (2, 0, [])
    assert words in done.err


def test_a_profile_for_another_chip_is_refused_before_erasing(workbench):
    cable = workbench.cable("esp32", has_micropython=False)
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, cable.erasures) == (2, 0)
    assert "is an ESP32, but the profile crowpanel-42 is for an ESP32-S3" in done.err


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (firmware_image("esp32s2"), "is for an ESP32-S2, not an ESP32-S3"),
        (firmware_image(release="1.24.1"), "MicroPython 1.24, which is too old"),
        (IMAGE[:32] + bytes.fromhex("3254cdab") + IMAGE[36:], "no bootloader"),
        (b"<html>Not the image, but the page that links to it</html>", "not a firmware image"),
        (IMAGE + b"Generic ESP32S3 module with ESP32-S3", "would not find this board's PSRAM"),
        (None, "cannot be read"),
    ],
    ids=["another chip", "old", "app only", "web page", "another variant", "missing"],
)
def test_an_unfit_image_is_refused_before_erasing(workbench, tmp_path, image, words):
    cable = workbench.cable(has_micropython=False)
    put_files(tmp_path, {"mine.bin": image} if image else {})
    done = workbench.inquest("deploy", "--image", tmp_path / "mine.bin", "--yes")
    assert (done.code, cable.erasures) == (2, 0)
    assert words in done.err


@pytest.mark.parametrize(
    ("served", "words"),
    [
        ((None, 0), "Not Found"),
        ((IMAGE[:5000], len(IMAGE)), "stopped short"),
        ((firmware_image("esp32"), len(IMAGE)), "is for an ESP32,"),
    ],
    ids=["404", "cut short", "another chip"],
)
def test_a_bad_download_erases_nothing_and_points_to_image(workbench, served, words):
    workbench.downloads[OFFICIAL] = served
    cable = workbench.cable(has_micropython=False)
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, cable.erasures) == (1, 0)
    assert words in done.err
    assert "--image" in done.err


def test_an_old_micropython_is_replaced_and_the_saves_come_back(workbench, outdated):
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, outdated.erasures) == (0, 1), done.err
    assert "1.22.2 is too old" in done.out
    assert is_installed_with_saves(workbench)
    [kept] = workbench.backups.iterdir()
    assert "pending" not in kept.name
    assert (kept.stat().st_mode & 0o777, kept.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    with zipfile.ZipFile(kept) as archive:
        assert archive.read("data/game") == SAVES["data/game"]


def test_the_languages_come_back_too_and_a_declined_extra_stays_away(workbench, outdated):
    page = {"extras/de/words.bin": b"old", "extras/declined.txt": b"table-pictures"}
    put_files(workbench.flash, page)
    assert "Installed the language de." in workbench.inquest("deploy", "--yes").out
    there = {path.name for path in (workbench.flash / "extras").iterdir()}
    assert {"de", "declined.txt"} <= there and not {"table-pictures", "de.part"} & there
    assert not (workbench.flash / "extras/de/wanted").exists()


@pytest.fixture
def devkit_on_0_2_0(workbench):
    """The cable to a DevKit with a buzzer, on the build that uses no PSRAM."""
    stored = load_board("devkit-waveshare-42") | {"psram": False, "title": "ESP32 DevKit"}
    stored |= {"speaker": {"pin": 17, "enable": None}}
    stored["micropython"]["variant"] = ""
    del stored["flash_mb"]
    plain = TOO_OLD.replace(b"S3", b"").replace(b"1.22.2", b"1.29.0") + WITHOUT_PSRAM
    files = {"live": b"slot_a", "slot_a/board.json": json.dumps(stored).encode(), "boot.py": plain}
    put_files(workbench.flash, SAVES | files)
    image = firmware_image("esp32")
    workbench.downloads["/ESP32_GENERIC-SPIRAM-20260824-v1.29.0.bin"] = image, len(image)
    return workbench.serve("devkit-waveshare-42").cable("esp32")


def test_a_wrover_moves_to_the_spiram_build_once_its_owner_agrees(workbench, devkit_on_0_2_0):
    asked = workbench.inquest("deploy")
    assert (asked.code, devkit_on_0_2_0.erasures) == (2, 0)
    assert "a WROOM has not" in asked.err
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, devkit_on_0_2_0.erasures) == (0, 1), done.err
    assert "buzzer is left off" in done.out and "Move that wire to GPIO13" in done.out
    assert "Keeping" not in done.out
    assert is_installed_with_saves(workbench)


def test_a_wroom_is_found_out_after_the_boot_and_keeps_its_data(workbench, devkit_on_0_2_0):
    devkit_on_0_2_0.on_flashed = lambda: put_files(workbench.flash, {"boot.py": WITHOUT_PSRAM})
    done = workbench.inquest("deploy", "--yes")
    [kept] = workbench.backups.iterdir()
    assert (done.code, "has no PSRAM" in done.err, str(kept) in done.err) == (2, True, True)
    assert files_in(workbench.flash) == SAVES | {"boot.py": WITHOUT_PSRAM}


def test_a_chip_whose_psram_the_build_would_not_find_is_refused(workbench, monkeypatch):
    monkeypatch.setattr("esptool.targets.ESP32S3ROM.get_psram_cap", lambda chip: 2)  # 2 MB, quad
    cable = workbench.cable(has_micropython=False)
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, cable.erasures) == (2, 0)
    assert "would not find this chip's kind of PSRAM" in done.err


def test_a_silent_board_keeps_its_profile_and_its_languages(workbench):
    workbench.downloads[OFFICIAL] = IMAGE, len(IMAGE)
    cable = workbench.serve("crowpanel-29").cable(has_micropython=False)
    stored = json.dumps(load_board("crowpanel-29")).encode()
    files = {"live": b"slot_b", "slot_b/board.json": stored, "extras/fr/words.bin": b"old"}
    cable.data[0x200000:] = disk_image(files, 512)[0]
    done = workbench.inquest("deploy", "--yes")
    assert "for crowpanel-29" in done.out and "Installed the language fr." in done.out


def test_the_saves_come_back_even_if_the_run_that_erased_them_was_cut(workbench, outdated):
    # The mock loader's MAC address and the served board's id are one chip's here.
    same_id = f"import machine\nmachine.unique_id = lambda: {bytes(mac_bytes_for_chip('esp32s3'))}"
    put_files(workbench.flash, {"boot.py": TOO_OLD + same_id.encode()})
    outdated.pull_after_erasing = True
    cut = workbench.inquest("deploy", "--yes")
    assert (cut.code, files_in(workbench.flash)) == (1, {})
    assert "run the command again" in cut.err

    workbench.knock_briefly_until_flashed(outdated)
    assert workbench.inquest("deploy", "--yes").code == 0
    assert is_installed_with_saves(workbench)


def test_a_restore_that_was_cut_is_finished_by_the_next_deploy(workbench, outdated):
    def pull_once_a_save_is_back():
        outdated.pull_when = (workbench.flash / "data/game").exists

    outdated.on_flashed = pull_once_a_save_is_back
    assert workbench.inquest("deploy", "--yes").code == 1
    assert "data/records/000007.json" not in files_in(workbench.flash)
    assert workbench.inquest("deploy").code == 0
    assert is_installed_with_saves(workbench)


def test_a_magtag_is_followed_as_its_usb_id_changes(workbench, monkeypatch):
    put_files(workbench.flash, SAVES | {"boot.py": TOO_OLD.replace(b"S3", b"S2")})
    put_files(workbench.flash.parent, {"s2.bin": firmware_image("esp32s2")})
    cable = workbench.serve("magtag").cable("esp32s2")
    workbench.port = None
    seen = []

    def usb_devices():
        asked_for_loader = (workbench.flash / "asked").exists()
        seen.append(0x0002 if asked_for_loader else 0x4001)
        return [SimpleNamespace(device=cable.port, vid=0x303A, pid=seen[-1])]

    with (workbench.flash / "boot.py").open("a") as boot:
        boot.write("import machine\nmachine.bootloader = lambda: open('asked', 'w').close()")
    monkeypatch.setattr("serial.tools.list_ports.comports", usb_devices)
    image = workbench.flash.parent / "s2.bin"
    done = workbench.inquest("deploy", "--board", "magtag", "--image", image, "--yes")
    assert done.code == 0, done.err
    assert [product for product, _ in itertools.groupby(seen)] == [0x4001, 0x0002, 0x4001]
    assert "hold BOOT, tap RESET" in done.out
    assert is_installed_with_saves(workbench)


def test_nothing_is_erased_if_the_backup_cannot_be_written(workbench, outdated):
    put_files(workbench.backups.parent, {"backups": b"a file where the folder should be"})
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, outdated.erasures) == (2, 0)
    assert "cannot be backed up" in done.err


def test_saves_are_read_through_the_loader_when_micropython_no_longer_answers(workbench):
    workbench.downloads[OFFICIAL] = IMAGE, len(IMAGE)
    cable = workbench.serve().cable(has_micropython=False)
    made = subprocess.run([micropython(), "-c", MAKE_LITTLEFS], capture_output=True, check=True)
    cable.data[0x200000 : 0x200000 + len(made.stdout)] = made.stdout
    done = workbench.inquest("deploy", "--yes")
    assert (done.code, cable.erasures) == (0, 1), done.err
    assert is_installed_with_saves(workbench)


def test_another_firmwares_bytes_are_not_taken_for_saves(workbench):
    workbench.downloads[OFFICIAL] = IMAGE, len(IMAGE)
    cable = workbench.serve().cable(has_micropython=False)
    cable.data[0x200000 : 0x200000 + len(IMAGE)] = IMAGE
    assert workbench.inquest("deploy", "--yes").code == 0
    assert not workbench.backups.exists()


def test_a_port_with_nothing_on_it_names_the_buttons_to_hold(workbench):
    workbench.cable(chip=None, has_micropython=False)
    done = workbench.inquest("deploy", "--yes")
    assert done.code == 1
    assert "hold BOOT, tap RESET" in done.err
