"""The benchmarks' MicroPython side. Each runs in a flash's folder and prints one JSON line."""

import json

from inquest_sim.handheld import Handheld
from inquest_sim.micropython_runtime import MicroPythonRuntime


def unpowered(seed: int, runtime: "MicroPythonRuntime | None" = None) -> Handheld:
    with open("slot_a/board.json") as file:
        handheld = Handheld(json.load(file), runtime or MicroPythonRuntime(), seed)
    handheld.chip.counts_micros = False  # as when the script was recorded, with no time for flash
    return handheld


def follow(handheld: Handheld, step: str) -> None:
    """One line of a script that was recorded on CPython: `press ok`, `hold back` or `wait 500`."""
    action, what = step.split()
    getattr(handheld, action)(int(what) if action == "wait" else what)


def screen_name(handheld: Handheld) -> str:
    """An exception that the firmware caught is raised here."""
    if handheld.app.fault:
        raise handheld.app.fault
    return str(handheld.app.display.page.screen.name)
