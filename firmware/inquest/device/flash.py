"""Mounts the flash again, so that it needs fewer reads and no long job hides a press."""

import flashbdev
import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The port reads 32 bytes at a time, and most of a read's time is in starting it. Mounted like
# this, littlefs keeps a file of up to 512 bytes inside its folder, where the port's own mount can
# be sure of reading only 128. So the store pads any file of a size in between.
_READ_BYTES = const(512)
_LOOKAHEAD = const(256)  # A bit for each block of 8 MB, so one search finds all free ones.
_READS_BETWEEN_LOOKS = const(8)
_BLOCKS_KEPT = const(24)
_NOTHING: "dict[int, bytes]" = {}


class Flash:
    """The partition as littlefs sees it. It calls `meanwhile` as it works."""

    def __init__(self, meanwhile: "Callable[[], None]") -> None:
        # Such as Ctrl-C. Raised inside littlefs, it would leave the file system half changed.
        self.interruption: BaseException | None = None
        self._partition = flashbdev.bdev
        self._meanwhile = meanwhile
        self._reads = 0
        self._kept: dict[int, dict[int, bytes]] = {}  # by block, then by offset
        self.is_fat = False  # on a board that came with another bootloader
        if self._partition:
            littlefs: Callable[..., object] = vfs.VfsLfs2  # The stubs take it for a block device.
            try:
                files = littlefs(self, readsize=_READ_BYTES, lookahead=_LOOKAHEAD, mtime=False)
            except OSError:
                self.is_fat = True
                return
            vfs.umount("/")
            vfs.mount(files, "/")

    # Ctrl-C strikes only at a branch, so every branch in littlefs's calls is inside a `try`.

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        """littlefs reads a folder through again for each name, so recent reads are kept."""
        self._reads = (self._reads + 1) % _READS_BETWEEN_LOOKS
        try:  # Not through `_look`: the stack is at its deepest here.
            if not self._reads:
                self._meanwhile()
            kept = self._kept.get(block, _NOTHING).get(offset)
            if kept and len(kept) == len(buffer):
                buffer[:] = kept
                return
        except BaseException as error:
            self.interruption = error
        self._partition.readblocks(block, buffer, offset)
        try:
            if len(self._kept) > _BLOCKS_KEPT:
                self._kept.clear()
            self._kept.setdefault(block, {})[offset] = bytes(buffer)
            return
        except BaseException as error:
            self.interruption = error

    def writeblocks(self, block: int, buffer: bytes, offset: int) -> None:
        self._kept.pop(block, None)  # So littlefs checks what it wrote against the flash itself.
        self._partition.writeblocks(block, buffer, offset)

    def ioctl(self, operation: int, block: int) -> "int | None":
        self._kept.pop(block, None)
        self._look()  # An erase alone is nearly as long as a tap.
        result: int | None = self._partition.ioctl(operation, block)
        self._look()
        return result

    def _look(self) -> None:
        try:
            return self._meanwhile()
        except BaseException as error:
            self.interruption = error
