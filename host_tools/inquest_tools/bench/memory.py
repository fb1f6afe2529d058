"""The room that the firmware takes: in the heap, and on the flash."""

import bisect
from typing import TypedDict

from littlefs import LittleFS

from inquest_tools.bench import stage
from inquest_tools.bench.scripts import Recording
from inquest_tools.boards import Profile
from inquest_tools.image import FIRST_SLOT, build_image

GAMES_IN_A_ROW = 50
_SMALLEST_HEAP_KB, _LARGEST_HEAP_KB, _HEAP_STEP_KB = 512, 2560, 32
_BLOCK = 4096


class _Replayed(TypedDict):
    screen: str
    board_bytes: int


class _Evening(TypedDict):
    live_bytes: list[int]


def heap_kb(table: Recording) -> int:
    """The smallest heap that plays the whole recording, less what the virtual board holds."""
    ample = _replay(table, stage.AMPLE_KB)
    stage.check_ending(table, ample["screen"])
    board_kb = ample["board_bytes"] // 1024
    sizes = range(_SMALLEST_HEAP_KB, _LARGEST_HEAP_KB, _HEAP_STEP_KB)
    too_small = bisect.bisect(sizes, False, key=lambda size: fits(table, board_kb + size))
    return sizes.start + too_small * sizes.step


def fits(table: Recording, heap_kb: int) -> bool:
    """The firmware survives some failures for want of memory, and the game then goes astray."""
    try:
        return _replay(table, heap_kb)["screen"] == table.shown[-1].screen
    except stage.OutOfMemory:
        return False


def heap_growth(profile: Profile, games: int = GAMES_IN_A_ROW) -> int:
    """In bytes, from the end of the fifth game to the end of the last."""
    with stage.staged(profile, {}) as board:
        live = board.run("evening", str(games), _Evening)["live_bytes"]
    return live[-1] - live[4]


def slot_kb(profile: Profile) -> int:
    """With the sizes that MicroPython mounts with, which decide what fits in a folder's block."""
    disk = LittleFS(block_size=_BLOCK, block_count=2048, read_size=32, prog_size=32, cache_size=128)
    empty = disk.used_block_count
    for path, content in build_image(profile, compiled=True).items():
        disk.makedirs(f"{FIRST_SLOT}/{path}".rpartition("/")[0], exist_ok=True)
        with disk.open(f"{FIRST_SLOT}/{path}", "wb") as file:
            file.write(content)
    return (disk.used_block_count - empty) * _BLOCK // 1024


def _replay(table: Recording, heap_kb: int) -> _Replayed:
    with stage.scripted(table) as board:
        return board.run("replay", "script", _Replayed, heap_kb)
