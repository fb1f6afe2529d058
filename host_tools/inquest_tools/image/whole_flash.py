"""One file for a blank board: MicroPython, then a littlefs with Inquest on it."""

import struct

from inquest_tools import extras
from inquest_tools.boards import Profile
from inquest_tools.boards.builds import BLOCK, BLOCKS_FOR_PLAY, FILE_SYSTEM
from inquest_tools.errors import UserError
from inquest_tools.image import Files, build_image, flash_files

MEGABYTE = 1024 * 1024

_PARTITION_TABLE = 0x8000
_ROW = struct.Struct("<2s2xII20x")  # a mark, where the partition begins, and its size
_ROW_MARK = b"\xaa\x50"


class TooFull(UserError):
    pass


def board_files(profile: Profile, asked: list[str]) -> Files:
    """What a first deploy leaves on a board, with these extras beside the usual ones."""
    usual = [extra.name for extra in extras.catalogue() if extra.usual(profile)]
    firmware = flash_files(build_image(profile, compiled=True))
    return firmware | extras.extra_files(extras.named([*usual, *asked]), profile)


def whole_flash(profile: Profile, flash_mb: int, micropython: bytes, files: Files) -> bytes:
    """To be written at address 0. A board with another size of flash cannot mount it."""
    from inquest_tools.image.littlefs_disk import disk_image  # An optional dependency

    start = b"\xff" * profile["micropython"]["offset"] + micropython
    if len(start) > FILE_SYSTEM or _partitions_end(start) not in (None, FILE_SYSTEM):
        raise UserError(
            "this MicroPython keeps its files elsewhere in the flash than the official builds do. "
            "Give --image an official one, or install it yourself and then use `inquest deploy`."
        )
    disk, free_blocks = disk_image(files, (flash_mb * MEGABYTE - FILE_SYSTEM) // BLOCK)
    if free_blocks < BLOCKS_FOR_PLAY:
        raise TooFull(
            f"in {flash_mb} MB of flash these files leave too little room for saved games. "
            "Leave a pack or a language out."
        )
    return start.ljust(FILE_SYSTEM, b"\xff") + disk


def _partitions_end(flash: bytes) -> int | None:
    """Where a board will look for its files: after the last partition in its table."""
    table = flash[_PARTITION_TABLE : _PARTITION_TABLE + BLOCK].ljust(BLOCK, b"\xff")
    rows = [row for row in _ROW.iter_unpack(table) if row[0] == _ROW_MARK]
    return max((offset + size for _, offset, size in rows), default=None)
