"""Telling chips and releases apart from what MicroPython says of itself."""

import pytest

from inquest_tools.errors import UserError
from inquest_tools.usb.identity import Identity, check_chip


def board(machine="", release="1.29.0", python="micropython", flash_bytes=2**21):
    return Identity(python, release, machine, "", "", flash_bytes)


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
    assert board(release=release).unfit is None


def test_each_reason_to_install_afresh_is_named():
    assert "1.9.4 is too old" in board(release="1.9.4").unfit
    assert "circuitpython 10.0.3" in board(python="circuitpython", release="10.0.3").unfit
    assert "file system" in board(flash_bytes=0).unfit
