"""The official MicroPython image for a board: downloaded or from a file, and checked."""

import http.client
import os
import re
import urllib.request
from pathlib import Path

from esptool.targets import CHIP_DEFS

from inquest_tools.boards import Profile
from inquest_tools.boards.builds import PSRAM_DESCRIPTIONS, RELEASE, build_name, chip_name, too_old
from inquest_tools.errors import BoardError, UserError

BASE_URL = "https://micropython.org/resources/firmware"
BASE_URL_VARIABLE = "INQUEST_FIRMWARE_URL"

_EDITION = "20260824-v1.29.0"
_LARGEST = 16 * 1024 * 1024

# The header of an ESP-IDF image.
_MAGIC = 0xE9
_HEADER_BYTES = 24
_CHIP_ID = slice(12, 14)
_APP_MAGIC, _APP_DESCRIPTION = bytes.fromhex("3254cdab"), slice(32, 36)


def address(profile: Profile) -> str:
    base = os.environ.get(BASE_URL_VARIABLE, BASE_URL).rstrip("/")
    return f"{base}/{build_name(profile)}-{_EDITION}.bin"


def download(profile: Profile) -> bytes:
    url = address(profile)
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            image: bytes = response.read(_LARGEST + 1)
            promised = int(response.headers.get("Content-Length", 0))
        problem = "stopped short" if len(image) < promised else _problem(image, profile)
    except (OSError, ValueError, http.client.HTTPException) as error:
        problem = f"failed ({getattr(error, 'reason', error)})"
    if problem:
        raise BoardError(f"The download of {url} {problem}. {_remedy(profile)}")
    return image


def read(path: Path, profile: Profile, any_chip: bool = False) -> bytes:
    try:
        with path.open("rb") as file:
            image = file.read(_LARGEST + 1)
        problem = _problem(image, None if any_chip else profile)
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    if problem:
        raise UserError(f"{path} {problem}. {_remedy(profile)}")
    return image


def chip_of(image: bytes) -> str:
    chip_id = int.from_bytes(image[_CHIP_ID], "little")
    known = {getattr(rom, "IMAGE_CHIP_ID", None): str(key) for key, rom in CHIP_DEFS.items()}
    return known.get(chip_id, "unknown chip")


def _remedy(profile: Profile) -> str:
    page = f"https://micropython.org/download/{profile['micropython']['build']}"
    return (
        f"Get the {RELEASE} .bin file for {build_name(profile)} "
        f"from {page} and name it with --image."
    )


def _problem(image: bytes, profile: Profile | None) -> str | None:
    if not _HEADER_BYTES <= len(image) <= _LARGEST or image[0] != _MAGIC:
        return "is not a firmware image for an ESP32"
    if profile and chip_of(image) != profile["chip"]:
        return f"is for an {chip_name(chip_of(image))}, not an {chip_name(profile['chip'])}"
    described = PSRAM_DESCRIPTIONS.get(profile["micropython"]["variant"]) if profile else None
    if described and b"Generic ESP32" in image and described.encode() not in image:
        return "is a variant that would not find this board's PSRAM"
    if image[_APP_DESCRIPTION] == _APP_MAGIC:
        return "is an app alone (.app-bin), with no bootloader"
    if (banner := re.search(rb"MicroPython v(\d+\.\d+)", image)) and too_old(banner[1].decode()):
        return f"holds MicroPython {banner[1].decode()}, which is too old"
    return None
