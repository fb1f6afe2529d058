"""Follows a script, SEED SCRIPT, in as little heap as the caller allows."""

import gc
import json
import sys

from inquest_sim.bench import follow, screen_name, unpowered


def main(seed: int, script: str) -> None:
    handheld = unpowered(seed)
    handheld.runtime.boot(handheld.chip, handheld.serial)  # its stand-in modules, and no firmware
    gc.collect()
    board_bytes = gc.mem_alloc()  # type: ignore[attr-defined]
    handheld.power_on()
    with open(script) as steps:
        for step in steps:
            follow(handheld, step)
            screen = screen_name(handheld)
            handheld.led_changes.clear()
    print(json.dumps({"screen": screen, "board_bytes": board_bytes}))


main(int(sys.argv[1]), sys.argv[2])
