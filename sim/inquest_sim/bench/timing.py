"""Follows a script, SEED SCRIPT, and models what each step costs on the chip.

Now and then it leaves a copy of the flash beside the working directory, for `resuming`.
"""

import json
import os
import sys

import vfs

from inquest_sim.bench import follow, screen_name
from inquest_sim.bench.timed_board import TimedBoard, installed
from inquest_sim.handheld import PRESS_MS
from inquest_sim.physics.energy import REFRESHING, Usage

_HOLD_COUNTS_MS = 600
_STEPS_BETWEEN_CUTS = 60


def _counts_after_ms(step: str) -> int:
    """Up and Down act as they close, a tap as it opens, and a hold once it is long enough."""
    action, button = step.split()
    return 0 if button in ("up", "down") else _HOLD_COUNTS_MS if action == "hold" else PRESS_MS


def _totals(board: TimedBoard) -> "dict[str, float]":
    handheld = board.handheld
    chip, panel, now = handheld.chip, handheld.panel, handheld.now_ms
    panel.catch_up()
    usage = Usage(chip.meter.read(now), panel.meter.read(now), round(board.cpu_ms))
    return {
        "powered_ms": usage.powered_ms(),
        "refreshing_ms": usage.panel[REFRESHING],
        "asleep_percent": usage.asleep_percent(),
        "milliamp_hours": usage.milliamp_hours(chip.name, panel.width),
        "erases": board.partition.erases,
    }


def main(seed: int, script: str) -> None:
    with open(script) as file:
        lines = file.readlines()
    folder, flash = vfs.VfsPosix(os.getcwd().rpartition("/")[0]), installed()
    board = TimedBoard(seed, flash)
    handheld, steps, cuts = board.handheld, [], []
    board.cost(handheld.power_on)
    for number, line in enumerate(lines):
        board.prepare(number)
        cost = board.cost(lambda: follow(handheld, line), _counts_after_ms(line))  # noqa: B023
        steps.append(cost)
        if (len(lines) - number) % _STEPS_BETWEEN_CUTS == 1 and handheld.app.match:
            cuts.append(f"cut-{number}")
            with folder.open("/" + cuts[-1], "wb") as copy:
                copy.write(flash.whole)
    screen = screen_name(handheld)
    print(json.dumps({"screen": screen, "steps": steps, "cuts": cuts, "totals": _totals(board)}))


main(int(sys.argv[1]), sys.argv[2])
