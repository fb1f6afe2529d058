"""Real littlefs on a modelled flash chip, whose every read, write and erase takes virtual time.

For MicroPython only. docs/developers/virtual-board.md gives the sources of the times.
"""

import os
import sys

import vfs

from inquest_sim.micropython_runtime import MicroPythonRuntime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest_sim.hardware.chip import Chip

BLOCK = 4096
ERASED = b"\xff" * BLOCK
SMALLEST_BLOCKS = 512  # The 2 MB that a 4 MB board leaves for files

_ACCESS_US = 110
_BYTES_A_US = 5
_PAGE, _PAGE_US = 256, 700
_ERASE_US = 45_000
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6
_IS_FOLDER = 0x4000
_SOURCE = "/source"


class Partition:
    """Stands in for `flashbdev.bdev`. `Partition(other.blocks)` is a cheap copy."""

    def __init__(self, blocks: "list[bytes]") -> None:
        self.blocks = list(blocks)
        self.reads = self.bytes_read = self.erases = 0
        self.chip: Chip | None = None  # The one that waits for it
        self._owed_us = 0

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]
        self.reads += 1
        self.bytes_read += len(buffer)
        self._take(_ACCESS_US + len(buffer) // _BYTES_A_US)

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        self.change(block, offset, bytes(buffer))
        self._take(_ACCESS_US + _PAGE_US * len(buffer) // _PAGE)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self.change(block, 0, ERASED)
            self.erases += 1
            self._take(_ERASE_US)
        return {_BLOCK_COUNT: len(self.blocks), _BLOCK_SIZE: BLOCK}.get(operation, 0)

    def change(self, block: int, offset: int, data: bytes) -> None:
        old = self.blocks[block]
        self.blocks[block] = old[:offset] + data + old[offset + len(data) :]

    def _take(self, microseconds: int) -> None:
        if self.chip:
            ms, self._owed_us = divmod(self._owed_us + microseconds, 1000)
            self.chip.finish_waiting()
            self.chip.clock.sleep(ms)


class LittlefsRuntime(MicroPythonRuntime):
    """Each boot mounts `partition` at the root, as the ESP32 port does."""

    def __init__(self, partition: Partition) -> None:
        super().__init__()
        self.partition = partition

    def boot(self, chip: "Chip", serial: "list[str]") -> None:
        self._chip, chip.flashbdev.bdev = chip, self.partition
        super().boot(chip, serial)
        mount(self.partition)

    def halt(self) -> None:
        # Left to the collector, the open file would be closed through a mount that is out of date.
        if saves := sys.modules.get("inquest.store.saves"):
            saves.draft.let_go()
        super().halt()

    def call(self, function: "Callable[[], object]") -> object:
        """Only the firmware waits for the flash, not someone looking over its shoulder."""
        self.partition.chip = self._chip
        try:
            return super().call(function)
        finally:
            self.partition.chip = None


def mount(partition: Partition) -> None:
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(partition), "/")
    os.chdir("/")


def install(folder: str, blocks: int = SMALLEST_BLOCKS) -> Partition:
    """Mounts a new littlefs with a host folder's files. The simulator can still be imported."""
    simulator = __file__.rpartition("/")[0]
    vfs.mount(vfs.VfsPosix(simulator), simulator)
    vfs.mount(vfs.VfsPosix(folder), _SOURCE)
    partition = Partition([ERASED] * blocks)
    vfs.VfsLfs2.mkfs(partition)
    mount(partition)
    _copy(_SOURCE, "")
    vfs.umount(_SOURCE)
    return Partition(partition.blocks)


def _copy(source: str, target: str) -> None:
    for name in sorted(os.listdir(source)):
        if os.stat(f"{source}/{name}")[0] & _IS_FOLDER:
            os.mkdir(f"{target}/{name}")
            _copy(f"{source}/{name}", f"{target}/{name}")
        else:
            with open(f"{source}/{name}", "rb") as old, open(f"{target}/{name}", "wb") as new:
                while piece := old.read(BLOCK):
                    new.write(piece)
