"""Follows a script, SEED SCRIPT, on real littlefs, and notes what the flash costs each press."""

import json
import os
import sys

from inquest_sim import littlefs
from inquest_sim.bench import follow, unpowered
from inquest_sim.handheld import PRESS_MS
from inquest_sim.physics.energy import LIGHT_SLEEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.handheld import Handheld

BLOCK, BLOCKS = littlefs.BLOCK, littlefs.SMALLEST_BLOCKS
_HOLD_COUNTS_MS = 600
_STEPS_BETWEEN_CUTS = 40


class CountingFlash(littlefs.Partition):
    """A blank partition, under its released name."""

    def __init__(self) -> None:
        super().__init__([littlefs.ERASED] * BLOCKS)


class _Vigil:
    """Times the longest that the chip is awake and looks at no button."""

    def __init__(self, handheld: "Handheld") -> None:
        self.longest_ms = 0
        self._handheld, self._looked, self._slept = handheld, handheld.now_ms, False
        self._pins = [handheld.profile["buttons"][name] for name in ("up", "down", "ok", "back")]
        self._sense = handheld.circuit.sense
        handheld.circuit.sense = self._sensed  # type: ignore[method-assign]
        handheld.chip.on_state.append(self._entered)

    def _sensed(self, number: int) -> "int | None":
        if number in self._pins:
            self._look()
        return self._sense(number)

    def _entered(self, state: str) -> None:
        if self._slept or state == LIGHT_SLEEP:
            self._look()
        self._slept = state == LIGHT_SLEEP

    def _look(self) -> None:
        now = self._handheld.now_ms
        if not self._slept:
            self.longest_ms = max(self.longest_ms, now - self._looked)
        self._looked = now


def _counted(seed: int, flash: littlefs.Partition) -> "tuple[Handheld, list[list[int]]]":
    """A handheld, and a list that gains the reads, bytes and time so far as each refresh begins."""
    handheld = unpowered(seed, littlefs.LittlefsRuntime(flash))
    marks: list[list[int]] = []
    handheld.panel.on_refresh.append(
        lambda refresh: marks.append([flash.reads, flash.bytes_read, refresh.began_ms])
    )
    return handheld, marks


def _counts_after_ms(step: str) -> int:
    """Up and Down act as they close, a tap as it opens, and a hold once it is long enough."""
    action, button = step.split()
    return 0 if button in ("up", "down") else _HOLD_COUNTS_MS if action == "hold" else PRESS_MS


def _resume(seed: int, blocks: "list[bytes]") -> "list[int]":
    handheld, marks = _counted(seed, littlefs.Partition(blocks))
    handheld.power_on()
    handheld.pull_battery()
    return marks[0]


def main(seed: int, script: str) -> None:
    with open(script) as file:
        steps = file.readlines()
    flash = littlefs.install(os.getcwd())
    handheld, marks = _counted(seed, flash)
    handheld.power_on()
    vigil, presses, cuts = _Vigil(handheld), [], []
    for number, step in enumerate(steps):
        marks.clear()
        before = [flash.reads, flash.bytes_read, handheld.now_ms + _counts_after_ms(step)]
        follow(handheld, step)
        if marks and not step.startswith("wait"):
            presses.append([after - then for after, then in zip(marks[0], before)])
        if (len(steps) - number) % _STEPS_BETWEEN_CUTS == 1 and handheld.app.match:
            cuts.append(list(flash.blocks))
    result = {
        "screen": handheld.app.display.page.screen.name,
        "erases": flash.erases,
        "unwatched_ms": vigil.longest_ms,
        "presses": presses,
    }
    handheld.pull_battery()
    result["resumes"] = [_resume(seed, blocks) for blocks in cuts]
    print(json.dumps(result))


main(int(sys.argv[1]), sys.argv[2])
