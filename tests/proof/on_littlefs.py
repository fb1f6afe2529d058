"""Run by real MicroPython: plays a game on real littlefs, and then boots it from every power cut.

The game is played once while each erase and write of a block is noted. The flash as a cut would
leave it is then that journal up to some point, with the next entry left out or done by half.
"""

import json
import os
import sys

import vfs

from inquest_sim.handheld import Handheld
from inquest_sim.headless import Session
from inquest_sim.micropython_runtime import MicroPythonRuntime
from inquest_sim.player import Player

BLOCK = 4096
ERASED = b"\xff" * BLOCK
SPARE_BLOCKS = 64
NOTICES = ("crashed", "flash-full", "set-aside")


class Blocks:
    def __init__(self, blocks):
        self.blocks, self.journal = list(blocks), []
        self._own = set()  # The rest are shared with whatever this was copied from.

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, data, offset=0):
        self.apply(block, offset, bytes(data))

    def ioctl(self, operation, block):
        if operation == 6:
            self.apply(block, 0, ERASED)
        return {4: len(self.blocks), 5: BLOCK}.get(operation, 0)

    def apply(self, block, offset, data):
        self.journal.append((block, offset, data))
        if block not in self._own:
            self._own.add(block)
            self.blocks[block] = bytearray(self.blocks[block])
        self.blocks[block][offset : offset + len(data)] = data


def mount(blocks):
    os.chdir("/")
    if any(path == "/flash" for _, path in vfs.mount()):
        vfs.umount("/flash")
    device = Blocks(blocks)
    vfs.mount(vfs.VfsLfs2(device, mtime=False), "/flash")
    os.chdir("/flash")
    return device


def install(folder):
    """A littlefs that holds the files of a host folder."""
    paths, sizes = [""], 0
    for path in paths:
        if os.stat(folder + path)[0] & 0x4000:
            paths += [path + "/" + name for name in sorted(os.listdir(folder + path))]
            sizes += 4
        else:
            sizes += os.stat(folder + path)[6] // BLOCK + 1
    device = Blocks([ERASED] * (sizes + SPARE_BLOCKS))
    vfs.VfsLfs2.mkfs(device)
    device = mount(device.blocks)
    for path in paths[1:]:
        if os.stat(folder + path)[0] & 0x4000:
            os.mkdir(path[1:])
        else:
            with open(folder + path, "rb") as source, open(path[1:], "wb") as target:
                target.write(source.read())
    return device.blocks


class Board:
    def __init__(self):
        with open("slot_a/board.json") as file:
            self.profile = json.load(file)
        self.runtime = MicroPythonRuntime()

    def boot(self, start=None):
        self.session = Session(Handheld(self.profile, self.runtime, 1), start)
        return Player(self.session.answer, self.session.probe.report())

    def state(self):
        """All that the table would miss, as the firmware reads it."""
        documents = self.runtime.module("inquest.store.documents")
        records = self.runtime.module("inquest.store.records")
        archive = records.listing()
        with open(records.RECORDS + archive[-1]) as file:
            newest = json.load(file)
        kept = [documents.load(kind) for kind in ("game", "standings", "settings", "roster")]
        return kept + [self.session.probe.record(), archive, newest, documents.set_aside[:]]  # noqa: RUF005


def play(board, blocks, start):
    """Each step that wrote: the screens before and after, its journal, and the state it left."""
    device = mount(blocks)
    player = board.boot()
    steps = [(None, player.screen, [], board.state())]

    def note(_player=None):
        if device.journal:
            steps.append((steps[-1][1], player.screen, device.journal, board.state()))
            device.journal = []

    player.watchers.append(note)
    board.session.handheld.app.begin(start["game"], start["players"], start["options"])
    player.wait(100)
    if start["game"] == "deception":
        player.play_until("presentation")
        player.choose("Accuse")
    player.play_until("winners", "solution")
    player.choose("Rematch")
    return steps


def cut_everywhere(board, blocks, steps, every):
    report = {"writes": 0, "cuts": 0, "before": 0, "after": 0, "wrong": []}
    device, before = Blocks(blocks), steps[0][3]
    for _, screen, journal, after in steps[1:]:
        # A deal, a change of round and the archive each touch several files: look closer there.
        several = before[1:4] + before[5:] != after[1:4] + after[5:] or screen == "study"
        stride = max(1, every // 8) if several else every
        for entry in journal:
            report["writes"] += 1
            if report["writes"] % stride == 0:
                for cut in _cut_at(device.blocks, *entry):
                    found = _recover(board, cut)
                    report["cuts"] += 1
                    if found in (before, after):
                        report["before" if found == before else "after"] += 1
                    else:
                        report["wrong"].append([screen, report["writes"], str(found)[:300]])
            device.apply(*entry)
        if report["wrong"]:
            break
        before = after
    return report


def _cut_at(blocks, block, offset, data):
    yield blocks
    torn, half = Blocks(blocks), len(data) // 2
    torn.apply(block, offset, data[:half] + bytes([data[half] | 0x55]))
    yield torn.blocks


def _recover(board, blocks):
    mount(blocks)
    player = board.boot()
    found = board.state()
    if player.screen in NOTICES or player.private_to or (player.phase == "menu") == bool(found[0]):
        return player.reply
    if found[0]:  # The next save must work too, on whatever the cut has left half done.
        board.session.handheld.app.match.commit()
        if board.state()[4] != found[4]:
            return "the next save changed the record"
    return found


def fill_everywhere(board, blocks, steps, every):
    """Fills the flash before a step, plays on until it matters, then makes room and tries again."""
    report = {"fills": 0, "wrong": []}
    device = Blocks(blocks)
    for number, (_, screen, journal, _) in enumerate(steps[:-4]):
        for entry in journal:
            device.apply(*entry)
        if number and number % every == 0:
            mount(device.blocks)
            player = board.boot()
            ballast, kept = _fill(), board.state()
            while player.screen != "flash-full" and board.state() == kept:
                player.onward()
            whole = player.screen == "flash-full" and board.state() == kept
            for name in ballast:
                os.remove(name)
            player.press("ok")
            report["fills"] += 1
            if not whole or player.screen in NOTICES or board.state() != kept:
                report["wrong"].append([screen, number, player.screen])
    return report


def _fill():
    names = []
    for blocks in (16, 1):
        try:
            while True:
                with open(f"ballast{len(names)}", "wb") as file:
                    names.append(f"ballast{len(names)}")
                    file.write(bytes(blocks * (BLOCK - 64)))
        except OSError:
            pass
    return names


def main(folder, start, cut_every, fill_every):
    blocks = install(folder)
    board = Board()
    steps = play(board, blocks, json.loads(start))
    cut = cut_everywhere(board, blocks, steps, int(cut_every))
    fill = fill_everywhere(board, blocks, steps, int(fill_every))
    print(json.dumps({"cut": cut, "fill": fill}))


main(*sys.argv[1:])
