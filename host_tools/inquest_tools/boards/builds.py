"""The names of chips, and of the MicroPython builds and releases that run on them."""

import re

from inquest.device.protocols import Profile

RELEASE = "1.29"  # of MicroPython: the oldest that will do, and the one that is installed
FILE_SYSTEM = 0x200000  # Its partition table ends here, and littlefs takes the rest of the flash.
BLOCK = 4096
BLOCKS_FOR_PLAY = 96  # Left free by extras, for the records, a long game and a few packs
# How the official variants that look for PSRAM of their own kind describe themselves
PSRAM_DESCRIPTIONS = {"SPIRAM": " with SPIRAM", "SPIRAM_OCT": " with Octal-SPIRAM"}


def build_name(profile: Profile) -> str:
    named = profile["micropython"]
    return "-".join(filter(None, (named["build"], named["variant"])))


def too_old(release: str) -> bool:
    return _numbers(release) < _numbers(RELEASE)


def chip_key(name: str) -> str:
    """One spelling, esptool's, for "ESP32-S3" and "ESP32S3", or "ESP32" and "ESP32-D2WD"."""
    family = re.match(r"esp32-?([schp]\d+)?", name.lower())
    return f"esp32{family[1] or ''}" if family else name.lower()


def chip_name(name: str) -> str:
    return re.sub(r"^ESP32(?=.)", "ESP32-", chip_key(name).upper())


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:2]]
