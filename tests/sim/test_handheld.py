import sys

import pytest

from inquest_sim.physics.faults import Fault
from tests.support.rig import do, running, unpowered


def test_a_power_cut_forgets_ram_and_keeps_flash_and_time():
    handheld = running()
    handheld.press("up")
    handheld.runtime.module("inquest.device.board").scribble = True
    handheld.runtime.flash.put({"data/note": b"kept"})
    before = handheld.now_ms
    handheld.cut()
    assert not hasattr(handheld.runtime.module("inquest.device.board"), "scribble")
    assert handheld.runtime.module("os").listdir("data") == ["note"]
    assert handheld.app.events == []
    assert handheld.now_ms > before


def test_a_picture_outlasts_the_battery():
    handheld = running()
    handheld.press("up")
    picture = bytes(handheld.app.frame)
    handheld.pull_battery()
    handheld.press("up")
    assert (handheld.app, handheld.panel.glass) == (None, picture)


def test_boards_in_one_process_share_nothing():
    one, other = running(), running()
    one.press("up")
    assert one.panel.glass != other.panel.glass
    assert one.runtime.module("main") is not other.runtime.module("main")
    assert "inquest.device.board" not in sys.modules


def test_on_boot_is_called_before_the_first_turn_of_every_boot():
    handheld, turns = unpowered(), []
    handheld.on_boot.append(lambda app: turns.append((app is handheld.app, handheld.turns)))
    handheld.power_on()
    so_far = handheld.turns
    handheld.cut()
    assert turns == [(True, 0), (True, so_far)]


def test_run_for_stops_on_time_in_the_middle_of_a_sleep():
    handheld = running()
    before = handheld.now_ms
    handheld.run_for(12_345)
    assert handheld.now_ms - before == 12_345


def test_machine_reset_boots_again():
    handheld = running()
    do(handheld, lambda _: handheld.runtime.module("machine").reset())
    handheld.settle()
    assert (handheld.boots, handheld.app.board.woke_by) == (2, "reset")


def test_firmware_that_never_settles_is_a_fault_and_not_a_hang():
    handheld = running()
    handheld.app.settled = False
    handheld.app.turn = lambda: None
    with pytest.raises(Fault, match="did not settle"):
        handheld.settle()


def test_time_passes_for_firmware_whose_every_sleep_ends_at_once():
    handheld = running()
    handheld.app.turn = lambda: handheld.runtime.module("machine").lightsleep(1000)
    handheld.push("ok")
    turns = handheld.turns
    handheld.run_for(500)
    assert handheld.turns - turns == pytest.approx(500, abs=1)


def test_an_unknown_button_or_controller_is_named():
    with pytest.raises(ValueError, match="no button 'left'"):
        running().press("left")
    with pytest.raises(ValueError, match="no model of 'ssd9999'"):
        unpowered(controller="ssd9999")


def test_an_idle_hour_is_accounted_for_and_mostly_slept():
    handheld = running()
    handheld.run_for(3_600_000 - handheld.now_ms)
    usage = handheld.usage()
    assert usage.powered_ms() == sum(usage.panel.values()) == 3_600_000
    assert usage.panel["refreshing"] == 2300
    assert 99 < usage.asleep_percent() < 100
    # 0.38 mA asleep, and about 14 seconds at up to 66 mA
    assert handheld.milliamp_hours() == pytest.approx(0.63, abs=0.03)


def load(source, **others):
    handheld = running()
    files = {"extra.py": source, **{f"{path}.py": text for path, text in others.items()}}
    handheld.runtime.flash.put({path: text.encode() for path, text in files.items()})
    return handheld, handheld.runtime.module("extra")


def test_printing_goes_to_the_serial_log_alone(capsys):
    handheld, _ = load("print('one', 2, end=''); print('!\\ntwo')")
    assert handheld.serial == ["one 2!", "two"]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "source",
    [
        "import dataclasses",
        "from inquest import games",
        "from os import path",
        "import inquest_sim",
    ],
)
def test_the_firmware_cannot_import_what_the_board_lacks(source):
    import inquest.games  # noqa: F401  (so that the host has one to fall back on)

    with pytest.raises(ImportError):
        load(source)


def test_an_unloaded_module_runs_again_when_next_imported():
    source = """
import sys
first = __import__("box.part", None, None, ("x",))
del sys.modules["box.part"]
delattr(sys.modules["box"], "part")
from box import part as second
"""
    files = {"box/__init__": "", "box/part": "from . import other\nprint('ran')", "box/other": ""}
    handheld, extra = load(source, **files)
    assert extra.first is not extra.second
    assert handheld.serial == ["ran", "ran"]


def test_a_logged_traceback_shows_the_firmwares_own_line():
    source = """
import sys
try:
    1 // 0
except Exception as error:
    with open("crash.log", "a") as log:
        sys.print_exception(error, log)
        log.write(" " * 512)  # as the firmware pads a small file
"""
    handheld, _ = load(source)
    assert b"line 4, in <module>\n    1 // 0" in handheld.runtime.flash.files["crash.log"]
