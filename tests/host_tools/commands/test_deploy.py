"""`inquest deploy` with the whole firmware, over the real mpremote to the served board."""

import json
import re
import socket

import pytest

from inquest.store import documents
from inquest_tools import extras, resources
from inquest_tools.boards import load_board
from inquest_tools.image import build_image, flash_files
from tests.support.table import MicroPythonTable, write_flash
from tests.support.workbench import WITHOUT_PSRAM, eventually, files_in, put_files

pytest_plugins = ["tests.support.workbench"]

PACK = "deck,text\n" + "".join(f"means,Rubber chicken {number}\n" for number in range(60))
SAVES = {"data/records/000001.json": b"{}", "data/notes": b"mine"}


def fresh(board="crowpanel-42"):
    profile = load_board(board)
    usual = [extra for extra in extras.catalogue() if extra.usual(profile)]
    return flash_files(build_image(profile, compiled=True)) | extras.extra_files(usual, profile)


def stamps(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.rglob("*")}


def answers_ctrl_c(workbench):
    with socket.create_connection(("127.0.0.1", workbench.port.rpartition(":")[2]), 0.5) as line:
        line.sendall(b"\x03")
        try:
            return bool(line.recv(1))
        except TimeoutError:
            return False


def test_the_very_files_that_deploy_sends_play_a_round_on_real_micropython(workbench):
    flash = workbench.flash
    workbench.start_server("-m", "inquest_tools", "sim", "--serve", "0", "--flash", flash)
    done = workbench.inquest("deploy")
    assert done.code == 0, done.err
    workbench.server.terminate()
    workbench.server.wait()
    assert files_in(flash) == fresh()

    with MicroPythonTable(flash) as table:
        table.choose("New game", "Singing Bone")
        table.play_until("night")
        table.play_until("result")
        assert table.record["moves"][-1]["do"] == "verdict"


def test_with_nothing_changed_nothing_is_written(workbench):
    put_files(workbench.flash, fresh() | SAVES)
    before = stamps(workbench.flash)
    done = workbench.serve().inquest("deploy")
    assert "up to date" in done.out
    assert stamps(workbench.flash) == before


def test_a_sleeping_app_is_reached_and_is_seen_to_start_again(workbench):
    write_flash(workbench.flash)
    # Cuts the five seconds of listening short, and leaves a mark when the app first sleeps.
    hook = b"""
import machine
machine._chip.clock._speed = 3
machine._chip.on_state.append(lambda state: state == "light_sleep" and open("slept", "w").close())
"""
    put_files(workbench.flash, {"boot.py": hook})
    slept = workbench.flash / "slept"
    workbench.serve()
    eventually(slept.exists)
    assert not answers_ctrl_c(workbench)
    assert "Inquest has started" in workbench.inquest("deploy").out


def test_a_used_boards_endless_boot_py_is_set_aside(workbench):
    boot = b"import time\nwhile True:\n    time.sleep_ms(100)\n"
    put_files(write_flash(workbench.flash), {"boot.py": boot})
    done = workbench.serve().inquest("deploy")
    assert "boot_before_inquest.py" in done.out and "Inquest has started" in done.out
    assert files_in(workbench.flash) == fresh() | {"boot_before_inquest.py": boot}


def test_an_app_that_does_not_come_up_is_no_success(workbench):
    put_files(workbench.flash, fresh())
    done = workbench.serve(controller="none").inquest("deploy")
    assert (done.code, "did not start. The panel does not answer" in done.err) == (1, True)


def test_a_board_without_psram_is_refused_before_anything_changes(workbench):
    put_files(workbench.flash, SAVES | {"boot.py": WITHOUT_PSRAM})
    done = workbench.serve().inquest("deploy", "--yes")
    assert (done.code, "has no PSRAM" in done.err) == (2, True)
    assert files_in(workbench.flash) == SAVES | {"boot.py": WITHOUT_PSRAM}


@pytest.mark.parametrize(
    "main",
    [
        b"raise ValueError('at every boot')",
        b"import machine, time\ntime.sleep_ms(500)\nmachine.reset()",
        b"import machine, time\ntime.sleep_ms(500)\nmachine.deepsleep()",
    ],
    ids=["crashes", "resets", "sleeps"],
)
def test_a_board_that_misbehaves_is_reached_and_its_main_is_kept(workbench, main):
    put_files(write_flash(workbench.flash), {"main.py": main})
    done = workbench.serve().inquest("deploy")
    assert "main_before_inquest.py" in done.out
    assert files_in(workbench.flash) == fresh() | {"main_before_inquest.py": main}


def test_a_cable_pulled_in_mid_file_leaves_the_old_firmware_and_the_next_run_finishes(workbench):
    old = fresh() | SAVES | {"slot_a/packs/standard.deck": b"old", "slot_a/inquest/gone.mpy": b""}
    put_files(workbench.flash, old)
    cable = workbench.serve().cable()
    cable.pull_when = (workbench.flash / "slot_b/packs/standard.deck").exists
    cut = workbench.inquest("deploy")
    assert (cut.code, "run the command again" in cut.err) == (1, True)
    assert old.items() <= files_in(workbench.flash).items()

    cable.bytes_sent = 0
    assert "1 file sent" in workbench.inquest("deploy").out
    assert cable.bytes_sent < sum(map(len, fresh().values())) // 10
    moved = {path.replace("slot_a", "slot_b"): content for path, content in fresh().items()}
    assert files_in(workbench.flash) == moved | SAVES | {"live": b"slot_b"}


def test_a_pack_is_installed_and_selected_and_other_settings_stay(workbench, tmp_path):
    settings = documents.encode("settings", {"sound": False})
    put_files(write_flash(workbench.flash), SAVES | {"data/settings": settings})
    put_files(tmp_path, {"[bold]silly.csv": PACK.encode()})
    done = workbench.serve().inquest("deploy", "--pack", tmp_path / "[bold]silly.csv")
    assert done.code == 0, done.err
    files = files_in(workbench.flash)
    chosen = documents.decode("settings", files["data/settings"])
    assert chosen["sound"] is False
    assert b"Rubber chicken" in files[chosen["pack"]]
    assert SAVES.items() <= files.items()

    before = stamps(workbench.flash)
    workbench.inquest("deploy", "--pack", tmp_path / "[bold]silly.csv")
    assert stamps(workbench.flash) == before


def test_each_warning_comes_once_and_all_the_packs_play(workbench, tmp_path):
    (tmp_path / "jokes.csv").write_text("deck,text,picture\nmeans,Stapler,xyzzy")
    done = workbench.serve().inquest("deploy", "--pack", "family", "--pack", tmp_path / "jokes.csv")
    assert done.err.count("there is no picture") == 1
    assert "Now playing with 'Family' and 'Jokes'." in done.out


def test_a_bad_pack_is_refused_before_any_port_is_looked_for(workbench, tmp_path):
    put_files(tmp_path, {"bad.csv": b"deck,text\nmeens,Rope\n"})
    done = workbench.inquest("deploy", "--pack", tmp_path / "bad.csv")
    assert (done.code, "meens" in done.err) == (2, True)


def test_a_profile_for_another_chip_is_refused(workbench):
    done = workbench.serve("magtag").inquest("deploy", "--yes")
    assert (done.code, files_in(workbench.flash)) == (2, {})
    assert "is an ESP32-S2, but the profile crowpanel-42 is for an ESP32-S3" in done.err


def test_an_update_keeps_the_profile_that_the_board_has(workbench):
    write_flash(workbench.flash, "magtag")
    done = workbench.serve("magtag").inquest("deploy")
    assert "for magtag is up to date" in done.out
    assert "USB mode" in done.out


def test_a_profile_of_the_users_own_must_be_named_again(workbench):
    own = json.dumps(load_board("crowpanel-42") | {"name": "breadboard"}).encode()
    put_files(write_flash(workbench.flash), {"slot_a/board.json": own})
    done = workbench.serve().inquest("deploy")
    assert (done.code, "'breadboard'" in done.err) == (2, True)
    assert files_in(workbench.flash)["slot_a/board.json"] == own


def edited_crowpanel(folder):
    written = (resources.BOARDS / "crowpanel-42.toml").read_text()
    put_files(folder, {"crowpanel-42.toml": written.replace("back = 1 ", "back = 2 ").encode()})
    return folder / "crowpanel-42.toml"


def test_an_edited_profile_with_a_built_in_name_keeps_its_pins(workbench, tmp_path):
    def back_pin():
        files = files_in(workbench.flash)
        return json.loads(files[files["live"].decode() + "/board.json"])["buttons"]["back"]

    write_flash(workbench.flash)
    workbench.serve().inquest("deploy", "--board", edited_crowpanel(tmp_path))
    done = workbench.inquest("deploy", "--pack", "family")
    assert (done.code, back_pin()) == (0, 2)
    assert "own buttons" in done.out
    workbench.inquest("deploy", "--board", "crowpanel-42")
    assert back_pin() == 1


def test_a_profile_from_an_earlier_release_gains_the_newer_keys(workbench):
    earlier = load_board("crowpanel-42")
    del earlier["psram"], earlier["flash_mb"], earlier["panel"]["led_may_power"]
    put_files(write_flash(workbench.flash), {"slot_a/board.json": json.dumps(earlier).encode()})
    assert "Keeping" not in workbench.serve().inquest("deploy").out
    assert json.loads(files_in(workbench.flash)["slot_b/board.json"]) == load_board("crowpanel-42")


def test_after_a_wrong_profile_for_the_same_chip_doctor_and_deploy_name_the_cure(workbench):
    write_flash(workbench.flash, "crowpanel-29")
    [fault] = [
        line for line in workbench.serve().inquest("doctor").out.split("\n") if "FAULT" in line
    ]
    assert "--board" in fault
    assert re.search("up to date.*--board", workbench.inquest("deploy").out)
