"""Run by real MicroPython: follows a script on littlefs, and finds the firmware's deepest call.

Each function of the firmware has been made to begin with `gauge(its name)`, and so has each module.
The stack in use here is turned into calls and imports, and those into bytes on an ESP32.
"""

import builtins
import json
import os
import sys

import micropython

from inquest_sim import littlefs
from inquest_sim.bench import follow, unpowered

# Measured on the ESP32 port in an emulator. On unix an import takes far more, for a path buffer.
CHIP_CALL_BYTES, CHIP_IMPORT_BYTES = 300, 700
CALLS_BELOW_A_TURN = 2  # main.py and `App.run`, which the virtual board does without


def nested(calls):
    return nested(calls - 1) if calls else micropython.stack_use()


def counting_import(*arguments):
    global imports
    imports += 1
    try:
        return own_import(*arguments)
    finally:
        imports -= 1


def import_bytes():
    with open("empty.py", "w") as file:
        file.write("import micropython\ndepth = micropython.stack_use()\n")
    sys.path.append("")
    import empty

    return empty.depth - micropython.stack_use()


floor = imports = deepest = 0
where = []
own_import, builtins.__import__ = __import__, counting_import
CALL_BYTES, IMPORT_BYTES = nested(1) - nested(0), import_bytes()
depths, names = [0], [""]  # of the calls in progress


def gauge(name):
    global deepest, where
    depth = micropython.stack_use()
    while depths[-1] >= depth:
        depths.pop()
        names.pop()
    depths.append(depth)
    names.append(name)
    on_chip = (depth - floor - imports * IMPORT_BYTES) * CHIP_CALL_BYTES // CALL_BYTES
    on_chip += imports * CHIP_IMPORT_BYTES + CALLS_BELOW_A_TURN * CHIP_CALL_BYTES
    if on_chip > deepest:
        deepest, where = on_chip, names[1:]


class Partition(littlefs.Partition):
    def readblocks(self, block, buffer, offset=0):
        if self.chip:
            gauge("flash")
        super().readblocks(block, buffer, offset)


class Runtime(littlefs.LittlefsRuntime):
    def call(self, function):
        def from_the_floor():
            global floor
            floor = nested(1)  # `function` is the virtual board's, and `gauge` is a call too.
            return function()

        return super().call(from_the_floor)


builtins.gauge = gauge
with open("script") as file:
    steps = file.readlines()
handheld = unpowered(1, Runtime(Partition(littlefs.install(os.getcwd()).blocks)))
handheld.power_on()
for step in steps:
    follow(handheld, step)
screen = handheld.app.display.page.screen.name
print(json.dumps({"bytes": deepest, "where": where, "screen": screen}))
