"""Telling chips and releases apart from what MicroPython says of itself."""

import pytest

from inquest_tools.boards import load_board
from inquest_tools.errors import UserError
from inquest_tools.usb.identity import Identity, check_chip


def board(machine="", release="1.29.0", python="micropython", has_files=True, build="", psram=True):
    return Identity(python, release, machine, build, "", has_files, psram)


@pytest.mark.parametrize(
    ("machine", "chip"),
    [
        ("Generic ESP32S3 module with Octal-SPIRAM with ESP32-S3", "esp32s3"),
        ("Generic ESP32S3 module with ESP32S3", "esp32s3"),
        ("Generic ESP32S2 module with ESP32-S2", "esp32s2"),
        ("Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("Generic ESP32 module with ESP32-D2WD", "esp32"),
        ("ESP32C3 module with ESP32-C3", None),
        ("Raspberry Pi Pico with RP2040", None),
    ],
)
def test_a_board_suits_the_profiles_of_its_own_chip_alone(machine, chip):
    for needed in {"esp32", "esp32s2", "esp32s3"} - {chip}:
        with pytest.raises(UserError, match="Nothing was changed"):
            check_chip(board(machine).chip, "a profile", needed)
    if chip:
        check_chip(board(machine).chip, "a profile", chip)


@pytest.mark.parametrize("release", ["1.29.0", "1.29.0-preview", "1.100.0", "2.0.0"])
def test_this_release_and_later_ones_will_do(release):
    assert board(release=release).unfit(None) is None


def test_each_reason_to_install_afresh_is_named():
    assert "1.9.4 is too old" in board(release="1.9.4").unfit(None)
    assert "circuitpython 10.0.3" in board(python="circuitpython", release="10.0.3").unfit(None)
    assert "file system" in board(has_files=False).unfit(None)


@pytest.mark.parametrize(
    ("name", "machine", "build", "can_tell"),
    [
        ("devkit-waveshare-42", "Generic ESP32 module with ESP32", "ESP32_GENERIC", False),
        ("devkit-waveshare-42", "Generic ESP32 module with SPIRAM with ESP32", "", True),
        ("crowpanel-42", "Generic ESP32S3 module with ESP32-S3", "ESP32_GENERIC_S3", False),
        ("crowpanel-42", "Generic ESP32S3 module with Octal-SPIRAM with ESP32-S3", "", True),
        ("magtag", "Generic ESP32S2 module with ESP32-S2", "ESP32_GENERIC_S2", True),
    ],
)
def test_only_a_build_that_looks_for_psram_can_say_there_is_none(name, machine, build, can_tell):
    profile, without = load_board(name), board(machine, build=build, psram=False)
    assert without.lacks_psram(profile) == can_tell
    assert "finds no PSRAM" in without.unfit(profile)
    assert not board(machine, build=build).lacks_psram(profile)
