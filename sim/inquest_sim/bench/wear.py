"""Follows a script, SEED SCRIPT, on real littlefs, and counts the blocks erased."""

import json
import os
import sys

import vfs

from inquest_sim.bench import follow, unpowered

BLOCK = 4096
BLOCKS = 512
_BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 4, 5, 6


class CountingFlash:
    def __init__(self) -> None:
        self.erases = 0
        self._bytes = memoryview(bytearray(BLOCK * BLOCKS))

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK + offset
        buffer[:] = self._bytes[start : start + len(buffer)]

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> None:
        start = block * BLOCK + offset
        self._bytes[start : start + len(buffer)] = buffer

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self.erases += 1
            self.writeblocks(block, b"\xff" * BLOCK)
        return {_BLOCK_COUNT: BLOCKS, _BLOCK_SIZE: BLOCK}.get(operation, 0)


def _copy(source: str, target: str) -> None:
    for name in os.listdir(source):
        if os.stat(f"{source}/{name}")[0] & 0x4000:
            os.mkdir(f"{target}/{name}")
            _copy(f"{source}/{name}", f"{target}/{name}")
        else:
            with open(f"{source}/{name}", "rb") as old, open(f"{target}/{name}", "wb") as new:
                new.write(old.read())


def main(seed: int, script: str) -> None:
    flash = CountingFlash()
    vfs.VfsLfs2.mkfs(flash)
    vfs.mount(vfs.VfsLfs2(flash), "/flash")
    _copy(os.getcwd(), "/flash")
    os.chdir("/flash")
    flash.erases = 0
    handheld = unpowered(seed)
    handheld.power_on()
    with open(script) as steps:
        for step in steps:
            follow(handheld, step)
    print(json.dumps({"screen": handheld.app.display.page.screen.name, "erases": flash.erases}))


main(int(sys.argv[1]), sys.argv[2])
