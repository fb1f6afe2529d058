"""Run by real MicroPython: boots a module that has no PSRAM, and prints what came of it."""

import binascii
import gc
import json
import sys

from inquest_sim.handheld import Handheld
from inquest_sim.micropython_runtime import MicroPythonRuntime

HEAP_BYTES = 160 * 1024  # The most that such a chip has. Here it holds the virtual panel too.

with open("slot_a/board.json") as file:
    handheld = Handheld(json.load(file), MicroPythonRuntime())
handheld.chip.psram_bytes = 0
gc.collect()
ballast = bytearray(gc.mem_free() - 1024 * 1024)  # In one piece, to leave the rest in one piece
gc.collect()
more_ballast = bytearray(gc.mem_free() - HEAP_BYTES)
try:
    handheld.power_on()
except MemoryError:
    del ballast, more_ballast
    loaded = [name for name in sys.modules if name.startswith("inquest.")]
    print(json.dumps([handheld.serial, loaded, binascii.hexlify(handheld.panel.glass).decode()]))
