"""Run by real MicroPython, SCENARIO: the firmware on real littlefs, whose work takes time."""

import json
import os
import sys

from inquest_sim import littlefs
from inquest_sim.bench import unpowered

TAP_MS = 60
BULKY = {"moves": [[number, "x" * 40] for number in range(120)]}

runtime = littlefs.LittlefsRuntime(littlefs.install(os.getcwd()))
handheld = unpowered(1, runtime)
handheld.power_on()
board = handheld.app.board
documents = runtime.module("inquest.store.documents")


def save():
    documents.save("trial", BULKY)


def load():
    for _ in range(3):
        with open("slot_a/inquest/code.bin", "rb") as code:
            while code.read(4096):
                pass


def taps():
    """For each job: the shortest that it took, the taps made within it, and those seen."""
    report = {}
    for job in (save, load):
        shortest, seen, offsets = 1 << 20, 0, range(0, 40, 3)
        for offset in offsets:
            handheld.chip.finish_waiting()
            began = handheld.now_ms
            handheld.push("ok", offset)
            handheld.release("ok", offset + TAP_MS)
            job()
            shortest = min(shortest, handheld.now_ms - began)
            handheld.chip.clock.sleep(100)
            board.poll()
            seen += board.buttons.take() is not None
            handheld.chip.clock.sleep(100)
        report[job.__name__] = [shortest, len(offsets), seen]
    return report


def ctrl_c():
    def strike(number):
        del handheld.circuit.sense
        raise KeyboardInterrupt

    handheld.circuit.sense = strike
    save()
    try:
        board.rest(0, True)
    except KeyboardInterrupt:
        return documents.load("trial") == BULKY
    return "lost"


def stock_mount():
    """Deploy, mpremote and an earlier release all use it. Small files lie inside their folder."""
    sizes = range(0, 700, 50)
    for size in sizes:
        documents.save(f"size{size}", "x" * size)
    littlefs.mount(runtime.partition)
    for _ in range(30):
        documents.save("size300", "x" * 300)
    return all(documents.load(f"size{size}") == "x" * size for size in sizes)


print(json.dumps(runtime.call(globals()[sys.argv[1]])))
