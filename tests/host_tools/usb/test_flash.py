"""The board's files as the tools see them, on real littlefs."""

import subprocess

from inquest_tools.simulator.interpreter import micropython
from inquest_tools.usb.flash import Flash

pytest_plugins = ["tests.support.workbench"]

# Saves settings as 0.2.0 did until the port's own mount cannot read them, and prints that flash.
AS_0_2_0_LEFT_IT = """
import sys, vfs
class Disk:
    data = bytearray(b"\\xff" * 4096 * 16)
    def readblocks(self, block, into, at=0):
        into[:] = self.data[block * 4096 + at : block * 4096 + at + len(into)]
    def writeblocks(self, block, new, at=0):
        self.data[block * 4096 + at : block * 4096 + at + len(new)] = new
    def ioctl(self, question, argument):
        return {4: 16, 5: 4096}.get(question, 0)
vfs.VfsLfs2.mkfs(Disk())
disk = vfs.VfsLfs2(Disk(), readsize=512, mtime=False)
disk.mkdir("data")
for size in range(129, 513):
    with disk.open("data/settings", "wb") as file:
        file.write(b"x" * size)
    try:
        vfs.VfsLfs2(Disk()).open("data/settings", "rb").read(1024)
    except OSError:
        sys.stdout.write(Disk.data)
        break
"""


def test_a_small_file_that_the_ports_own_mount_cannot_read_is_read_all_the_same(workbench):
    disk = subprocess.check_output([micropython(), "-c", AS_0_2_0_LEFT_IT])
    assert disk
    with workbench.serve_littlefs(disk).connected() as repl:
        [content] = Flash(repl).read_all("data").values()
    assert len(content) > 128 and set(content) == {ord("x")}
