"""`inquest doctor`, on boards in good and bad health."""

import re

import pytest

from inquest.store import documents
from tests.support.table import Table, game, write_flash
from tests.support.workbench import WITHOUT_PSRAM, files_in, put_files

pytest_plugins = ["tests.support.workbench"]

CRASH = b"""Inquest 0.1.0
Traceback (most recent call last):
  File "inquest/app.py", line 63, in step
  File "inquest/games/deception/screens/night.py", line 12, in role
KeyError: Murgatroyd
did it
"""


def test_a_sound_board_gets_a_report_that_holds_no_secret(workbench):
    saved = Table(game("deception", ["Murgatroyd", "Bo", "Cy", "Di"])).data
    saved["data/crash.log"] = CRASH
    saved["data/selftest"] = documents.encode("selftest", [["Ghosting", "none seen", False]])
    put_files(write_flash(workbench.flash), saved)
    before = files_in(workbench.flash)
    done = workbench.serve(controller="uc8276c").inquest("doctor")
    assert done.code == 0, done.out
    for line in (
        r"Firmware +Inquest \S+ for crowpanel-42",
        r"Panel +UC8276C, 400x300",
        r"Full refresh +\d{4} ms",
        r"Heap +\d+ KB free",
        r"Buttons +all at rest",
        r"Data +a saved game",
        r"KeyError at inquest/app.py:63 > inquest/games/deception/screens/night.py:12",
        r"Start +the app comes up",
        r"Self-test +Ghosting: none seen",
    ):
        assert re.search(line, done.out)
    assert "Murgatroyd" not in done.out
    assert "did it" not in done.out
    assert files_in(workbench.flash) == before


def test_an_old_magtag_is_told_that_it_is_not_supported(workbench):
    write_flash(workbench.flash, "magtag")
    done = workbench.serve("magtag", "il0373").inquest("doctor")
    assert done.code == 1
    assert re.search("FAULT Panel .*IL0373 panel, which is not supported", done.out)


def test_firmware_that_does_not_load_is_a_fault(workbench):
    put_files(write_flash(workbench.flash), {"slot_a/inquest/code.bin": b"damaged"})
    done = workbench.serve().inquest("doctor")
    assert re.search("FAULT Firmware .*code.bin is damaged.*inquest deploy", done.out)


@pytest.mark.parametrize(("boot", "fault"), [(b"import time", "boot.py"), (WITHOUT_PSRAM, "PSRAM")])
def test_what_keeps_the_app_from_starting_is_a_fault(workbench, boot, fault):
    put_files(write_flash(workbench.flash), {"boot.py": boot})
    done = workbench.serve(controller="uc8276c").inquest("doctor")
    assert (done.code, f"FAULT {fault}" in done.out) == (1, True)


def test_each_missing_layer_is_named(workbench):
    done = workbench.inquest("doctor")
    assert re.search("FAULT Link +No board found", done.out)
    assert "No board found" not in done.err
    assert "Inquest is not installed" in workbench.serve().inquest("doctor").out
    cable = workbench.cable(has_micropython=False)
    done = workbench.inquest("doctor")
    assert re.search("Chip +ESP32-S3.*\nFAULT MicroPython", done.out)
    assert (done.code, cable.erasures) == (1, 0)
