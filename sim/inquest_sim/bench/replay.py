"""Follows a script, SEED SCRIPT, in as little heap as the caller allows."""

import gc
import json
import sys

from inquest_sim.bench import follow, unpowered


def main(seed: int, script: str) -> None:
    handheld = unpowered(seed)
    handheld.runtime.boot(handheld.chip, handheld.serial)  # its stand-in modules, and no firmware
    gc.collect()
    board_bytes = gc.mem_alloc()  # type: ignore[attr-defined]
    handheld.power_on()
    with open(script) as steps:
        for step in steps:
            follow(handheld, step)
            if handheld.app.fault:
                raise handheld.app.fault
            handheld.led_changes.clear()
    screen = handheld.app.display.page.screen.name
    print(json.dumps({"screen": screen, "board_bytes": board_bytes}))


main(int(sys.argv[1]), sys.argv[2])
