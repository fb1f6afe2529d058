"""Run by real MicroPython: plays a game on real littlefs, and then boots it from every power cut.

The game is played once while each erase and write of a block is noted. The flash as a cut would
leave it is then that journal up to some point, with the next entry left out or done by half.
"""

import json
import os
import sys

import vfs

from inquest_sim import littlefs
from inquest_sim.frontends.headless import Session
from inquest_sim.handheld import Handheld
from inquest_sim.littlefs import BLOCK
from inquest_sim.player import Player

SPARE_BLOCKS = 64
STOCK_INLINE, OWN_INLINE = 128, 512
NOTICES = ("crashed", "flash-full", "set-aside")


class Blocks(littlefs.Partition):
    def __init__(self, blocks):
        super().__init__(blocks)
        self.journal = []

    def change(self, block, offset, data):
        self.journal.append((block, offset, data))
        super().change(block, offset, data)


def blocks_for(path):
    if os.stat(path)[0] & 0x4000:
        return 4 + sum(blocks_for(path + "/" + name) for name in os.listdir(path))
    return os.stat(path)[6] // BLOCK + 1


class Board:
    def __init__(self):
        with open("slot_a/board.json") as file:
            self.profile = json.load(file)
        self.runtime = littlefs.LittlefsRuntime(None)

    def boot(self, blocks):
        self.runtime.partition = Blocks(blocks)
        self.session = Session(Handheld(self.profile, self.runtime, 1))
        return Player(self.session.answer, self.session.probe.report())

    def unnoticed(self, job, *arguments):
        """The firmware's mount looks at the buttons as it works, which would end a sleep."""
        chip = self.session.handheld.chip
        wake_at, chip.wake_at = chip.wake_at, None
        found = job(*arguments)
        chip.wake_at = wake_at
        return found

    def state(self):
        return self.unnoticed(self._read_state)

    def _read_state(self):
        """All that the table would miss, as the firmware reads it."""
        documents = self.runtime.module("inquest.store.documents")
        records = self.runtime.module("inquest.store.archive")
        archive = records.sizes()
        with open(records.path(archive[-1][0])) as file:
            newest = json.load(file)
        kept = [documents.load(kind) for kind in ("game", "players", "settings")]
        return kept + [self.session.probe.record(), archive, newest, documents.set_aside[:]]  # noqa: RUF005


def play(board, blocks, start):
    """Each step that wrote: the screens before and after, its journal, and the state it left."""
    player = board.boot(blocks)
    device = board.runtime.partition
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
            if report["writes"] % stride == 0 or (several and entry is journal[-1]):
                for cut in _cut_at(device.blocks, *entry):
                    found = _recover(board, cut)
                    report["cuts"] += 1
                    if found in (before, after):
                        report["before" if found == before else "after"] += 1
                    else:
                        report["wrong"].append([screen, report["writes"], str(found)[:300]])
            device.change(*entry)
        if report["wrong"]:
            break
        before = after
    return report


def _cut_at(blocks, block, offset, data):
    yield blocks
    torn, half = Blocks(blocks), len(data) // 2
    torn.change(block, offset, data[:half] + bytes([data[half] | 0x55]))
    yield torn.blocks


def _unreadable_by_stock_mount(blocks):
    """mpremote and deploy meet the flash through the port's own mount, not the firmware's."""
    disk, paths = vfs.VfsLfs2(Blocks(blocks)), ["data"]
    while paths:
        path = paths.pop()
        if disk.stat(path)[0] & 0x4000:
            paths.extend(path + "/" + entry[0] for entry in disk.ilistdir(path))
            continue
        try:
            with disk.open(path, "rb") as file:
                if STOCK_INLINE < len(file.read(1024)) <= OWN_INLINE:
                    return path + " lies in its folder, where that mount may miss it"
        except OSError as error:
            return f"{path}: {error}"
    return None


def _recover(board, blocks):
    if unreadable := _unreadable_by_stock_mount(blocks):
        return unreadable
    player = board.boot(blocks)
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
            device.change(*entry)
        if number and number % every == 0:
            player = board.boot(device.blocks)
            # Or the next save would have its block already, and free another for the one after.
            board.unnoticed(board.runtime.module("inquest.store.saves").draft.let_go)
            ballast, kept = board.unnoticed(_fill), board.state()
            while player.screen != "flash-full" and board.state() == kept:
                player.onward()
            whole = player.screen == "flash-full" and board.state() == kept
            for name in ballast:
                board.unnoticed(os.remove, name)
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
    blocks = littlefs.install(folder, blocks_for(folder) + SPARE_BLOCKS).blocks
    board = Board()
    steps = play(board, blocks, json.loads(start))
    cut = cut_everywhere(board, blocks, steps, int(cut_every))
    fill = fill_everywhere(board, blocks, steps, int(fill_every))
    print(json.dumps({"cut": cut, "fill": fill}))


main(*sys.argv[1:])
