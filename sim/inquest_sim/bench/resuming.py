"""Boots once from a copy of a flash, SEED COPY, in an interpreter as fresh as a chip's."""

import json
import sys

from inquest_sim import littlefs
from inquest_sim.bench import screen_name
from inquest_sim.bench.timed_board import Flash, TimedBoard


def main(seed: int, path: str) -> None:
    flash = Flash()
    with open(path, "rb") as copy:
        copy.readinto(flash.whole)
    littlefs.mount(flash)
    board = TimedBoard(seed, flash)
    handheld = board.handheld
    cost = board.cost(lambda: handheld.power_on(settle=False))
    handheld.chip.clock.sleep(round(cost["work"] - cost["cpu"]))  # The panel wipes meanwhile.
    ready_ms = cost["cpu"] + board.cost(handheld.settle)["work"] + handheld.now_ms
    print(json.dumps({"screen": screen_name(handheld), "cost": cost, "ready_ms": ready_ms}))


main(int(sys.argv[1]), sys.argv[2])
