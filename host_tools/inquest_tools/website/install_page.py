"""What the install page needs beside its own code: esptool-js, and an image for each board."""

import gzip
import hashlib
import io
import json
from pathlib import Path

import platformdirs

from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.screenshot import glass_picture
from inquest_sim.handheld import Handheld
from inquest_tools import extras, resources
from inquest_tools.boards import Profile, board_names, load_board
from inquest_tools.boards.builds import chip_name
from inquest_tools.cache import downloads
from inquest_tools.errors import CommandError, UserError
from inquest_tools.image import Files, build_image, flash_files, official
from inquest_tools.image.packs import pack_files
from inquest_tools.image.whole_flash import WholeFlash, usual_extras, whole_flash
from inquest_tools.languages.codes import ENGLISH, translated
from inquest_tools.packs import Pack
from inquest_tools.text.terminal import warn
from inquest_tools.website.npm import package_files

BOARD_LIST = "install/boards.json"

_ESPTOOL = "esptool-js@0.7.0"
_SHA512 = "9wHuW/s9t4Vs6HKcr3pra3gbRVWwaN0eabMWodWH4KEJHEYZxgmWwZ3s0F4xcWVCZOc/L98bGZ4uWoZvR8KBKA=="
_ESPTOOL_FILES = {"install/esptool.js": "bundle.js", "install/esptool-LICENSE.txt": "LICENSE"}


def given_builds(paths: list[Path]) -> dict[str, bytes]:
    """The MicroPython in each file, by its chip. No two built-in boards' builds share a chip."""
    profiles = {profile["chip"]: profile for profile in map(load_board, board_names())}
    builds = {}
    for path in paths:
        chip = official.chip_of(official.read(path, load_board(board_names()[0]), any_chip=True))
        if chip not in profiles:
            raise UserError(f"{path} is for an {chip_name(chip)}, which no built-in board has.")
        builds[chip] = official.read(path, profiles[chip])
    return builds


def install_files(packs: list[Pack], language: str | None, given: dict[str, bytes]) -> Files:
    """A board whose image cannot be made is still listed, and the page says what it lacks."""
    files: Files = {}
    boards = []
    data = pack_files(packs, None, language)
    for profile in map(load_board, board_names()):
        name, digest = profile["name"], None
        files[f"install/{name}.svg"] = (resources.WEB / f"install/boards/{name}.svg").read_bytes()
        try:
            micropython = given.get(profile["chip"]) or _downloaded(profile)
            files |= package_files(_ESPTOOL, _SHA512, _cache(f"{_ESPTOOL}.tgz"), _ESPTOOL_FILES)
            image, on_board, _ = _image(profile, micropython, data, language)
        except CommandError as error:
            warn(f"the install page has no image for {name}", str(error))
        else:
            digest = hashlib.md5(image).hexdigest()  # The only digest that the chip can work out
            # Not named .gz, which some hosts would unpack on the way, and others not.
            files[f"install/{name}.image"] = gzip.compress(image, compresslevel=6, mtime=0)
            files[f"install/{name}.png"] = _first_screen(profile, on_board)
        boards.append(_entry(profile, digest))
    return files | {BOARD_LIST: json.dumps(boards).encode()}


def _image(profile: Profile, micropython: bytes, data: Files, language: str | None) -> WholeFlash:
    """With as many languages as fit, since its owner has no terminal to add one with."""
    assert profile["flash_mb"]
    wanted = usual_extras(profile, [language or ENGLISH])
    wanted += extras.named(code for code in translated() if code != language)
    return whole_flash(profile, profile["flash_mb"], micropython, data, wanted)


def _first_screen(profile: Profile, on_board: Files) -> bytes:
    source = flash_files(build_image(profile, compiled=False))
    handheld = Handheld(profile, CPythonRuntime(on_board | source))
    handheld.power_on()
    picture = io.BytesIO()
    glass_picture(handheld).save(picture, "PNG")
    return picture.getvalue()


def _entry(profile: Profile, digest: str | None) -> dict[str, object]:
    """See web/install/types.d.ts."""
    return {
        "name": profile["name"],
        "title": profile["title"],
        "chip": chip_name(profile["chip"]),
        "flashMb": profile["flash_mb"],
        "nativeUsb": profile["native_usb"],
        "octalPsram": profile["micropython"]["variant"] == "SPIRAM_OCT",
        "md5": digest,
    }


def _downloaded(profile: Profile) -> bytes:
    """Kept with its digest before it, by which a torn copy is known."""

    def download() -> bytes:
        image = official.download(profile)
        return hashlib.sha256(image).digest() + image

    def is_whole(kept: bytes) -> bool:
        return kept[:32] == hashlib.sha256(kept[32:]).digest()

    name = hashlib.sha256(official.address(profile).encode()).hexdigest()[:16]
    return (downloads.kept(_cache(f"micropython-{name}"), is_whole, download) or b"")[32:]


def _cache(name: str) -> Path:
    return platformdirs.user_cache_path("inquest") / name
