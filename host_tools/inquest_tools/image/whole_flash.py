"""One file for a blank board: MicroPython, then a littlefs with Inquest on it."""

import struct
from typing import NamedTuple

from inquest_tools import extras
from inquest_tools.boards import Profile
from inquest_tools.boards.builds import BLOCK, BLOCKS_FOR_PLAY, FILE_SYSTEM
from inquest_tools.errors import UserError
from inquest_tools.image import Files, build_image, flash_files
from inquest_tools.languages.codes import ENGLISH

MEGABYTE = 1024 * 1024

_PARTITION_TABLE = 0x8000
_ROW = struct.Struct("<2s2xII20x")  # a mark, where the partition begins, and its size
_ROW_MARK = b"\xaa\x50"


class WholeFlash(NamedTuple):
    content: bytes  # To be written at address 0
    files: Files
    left_out: list[extras.Extra]  # for want of room


def whole_flash(
    profile: Profile, flash_mb: int, micropython: bytes, data: Files, wanted: list[extras.Extra]
) -> WholeFlash:
    """As deploy does, it gives each wanted extra room in turn, while enough is left for play.

    A board with another size of flash cannot mount the result.
    """
    from inquest_tools.image.littlefs_disk import disk_image  # An optional dependency

    start = b"\xff" * profile["micropython"]["offset"] + micropython
    if len(start) > FILE_SYSTEM or _partitions_end(start) not in (None, FILE_SYSTEM):
        raise UserError(
            "this MicroPython keeps its files elsewhere in the flash than the official builds do. "
            "Give --image an official one, or install it yourself and then use `inquest deploy`."
        )
    blocks = (flash_mb * MEGABYTE - FILE_SYSTEM) // BLOCK
    files, left_out = flash_files(build_image(profile, compiled=True)) | data, []
    disk, free = disk_image(files, blocks)
    if free < BLOCKS_FOR_PLAY:
        raise UserError(f"{flash_mb} MB of flash is too little for these packs. Leave one out.")
    for extra in wanted:
        more = files | extras.extra_files([extra], profile)
        fuller, free = disk_image(more, blocks)
        if free < BLOCKS_FOR_PLAY:
            left_out.append(extra)
        else:
            files, disk = more, fuller
    return WholeFlash(start.ljust(FILE_SYSTEM, b"\xff") + disk, files, left_out)


def usual_extras(profile: Profile, languages: list[str]) -> list[extras.Extra]:
    """These languages in their order, and then what a first deploy installs unasked."""
    asked = [extras.named([code])[0] for code in dict.fromkeys(languages) if code != ENGLISH]
    return asked + [extra for extra in extras.catalogue() if extra.usual(profile)]


def _partitions_end(flash: bytes) -> int | None:
    """Where a board will look for its files: after the last partition in its table."""
    table = flash[_PARTITION_TABLE : _PARTITION_TABLE + BLOCK].ljust(BLOCK, b"\xff")
    rows = [row for row in _ROW.iter_unpack(table) if row[0] == _ROW_MARK]
    return max((offset + size for _, offset, size in rows), default=None)
