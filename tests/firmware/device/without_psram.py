"""Run by real MicroPython: boots a module that has no PSRAM, and prints what came of it."""

import binascii
import json
import sys

from inquest_sim.handheld import Handheld
from inquest_sim.micropython_runtime import MicroPythonRuntime

with open("slot_a/board.json") as file:
    handheld = Handheld(json.load(file), MicroPythonRuntime())
handheld.chip.psram_bytes = 0
try:
    handheld.power_on()
except MemoryError:
    loaded = [name for name in sys.modules if name.startswith("inquest.")]
    print(json.dumps([handheld.serial, loaded, binascii.hexlify(handheld.panel.glass).decode()]))
