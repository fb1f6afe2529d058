import errno
import json
import subprocess

import pytest

from inquest_sim.cpython.flash import BLOCK, Flash
from inquest_tools.simulator.interpreter import micropython


def write(flash, path, data):
    with flash.open(path, "wb") as file:
        file.write(data)


def test_a_write_commits_at_close_and_not_before():
    flash = Flash({"save": b"old"})
    with flash.open("save", "w") as file:
        file.write("new")
        assert flash.files["save"] == b"old"
    assert (flash.files["save"], flash.writes) == (b"new", 1)


def test_a_file_open_when_the_power_went_is_lost():
    flash = Flash({"save": b"old"})
    with flash.open("save", "w") as file:
        file.write("new")
        flash.generation += 1
    assert flash.files["save"] == b"old"


def test_a_full_flash_refuses_a_write_and_keeps_the_old_copy():
    flash = Flash({"save": b"old"}, capacity=2 * BLOCK)
    with pytest.raises(OSError) as caught:
        write(flash, "save", bytes(BLOCK + 1))
    assert (caught.value.errno, flash.files["save"]) == (errno.ENOSPC, b"old")
    assert flash.statvfs("/")[2:4] == (2, 1)


def test_data_is_written_through_to_the_host_and_found_again(tmp_path):
    flash = Flash({"main.py": b"", "data/settings": b"factory"}, tmp_path)
    flash.mkdir("data/records")
    write(flash, "data/new", b"one")
    flash.rename("data/new", "data/records/1.json")
    write(flash, "data/settings", b"mine")
    write(flash, "../data/../outside", b"not kept")
    kept = {"data/records/1.json": b"one", "data/settings": b"mine"}
    on_host = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in on_host} == kept
    assert Flash({"data/settings": b"factory"}, tmp_path).files == kept


STEPS = """
def steps(os, open):
    def write(path, text, mode="w"):
        with open(path, mode) as file:
            file.write(text)

    def read(path, mode, action):
        with open(path, mode) as file:
            return action(file)

    results = []
    for step in (
        lambda: os.mkdir("a"),
        lambda: os.mkdir("a"),
        lambda: os.mkdir("x/y"),
        lambda: write("x/file", ""),
        lambda: write("a", ""),
        lambda: write("a/one", "Zoë\\nŁukasz\\n"),
        lambda: write("a/one", "more", "a"),
        lambda: write("a/two", "2"),
        lambda: read("a/one", "r", lambda f: [f.read(3), f.tell(), f.readline(), list(f)]),
        lambda: read("a/one", "rb", lambda f: [f.seek(5), f.readinto(bytearray(99)), f.tell()]),
        lambda: read("a/none", "r", None),
        lambda: [os.stat("a")[0], os.stat("a/one")[0], os.stat("a/one")[6]],
        lambda: os.stat("none"),
        lambda: os.listdir("none"),
        lambda: os.remove("a"),
        lambda: os.remove("none"),
        lambda: os.rename("none", "other"),
        lambda: os.rename("a/two", "a/one"),
        lambda: os.mkdir("b"),
        lambda: os.rename("b", "a"),
        lambda: os.rename("a", "b"),
        lambda: [os.listdir(""), os.listdir("b"), read("b/one", "r", lambda f: f.read())],
        lambda: write("b/one", ""),
        lambda: os.stat("b/one")[6],
    ):
        try:
            results.append(step())
        except OSError as error:
            results.append(error.errno)
    return results
"""
ON_LITTLEFS = """
import json, os, vfs

class Blocks:
    data = bytearray(32 * 4096)
    def readblocks(self, block, buffer, at=0):
        buffer[:] = self.data[block * 4096 + at : block * 4096 + at + len(buffer)]
    def writeblocks(self, block, buffer, at=0):
        self.data[block * 4096 + at : block * 4096 + at + len(buffer)] = buffer
    def ioctl(self, request, _):
        return {4: 32, 5: 4096}.get(request, 0)

vfs.VfsLfs2.mkfs(Blocks())
vfs.mount(vfs.VfsLfs2(Blocks()), "/flash")
os.chdir("/flash")
print(json.dumps(steps(os, open)))
"""


def test_files_and_errors_behave_as_on_real_littlefs():
    real = subprocess.check_output([micropython(), "-c", STEPS + ON_LITTLEFS])
    scope, flash = {}, Flash({})
    exec(STEPS, scope)
    assert scope["steps"](flash, flash.open) == json.loads(real)
