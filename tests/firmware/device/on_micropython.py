"""Run by real MicroPython: plays the sketchpad on the virtual board and prints what it saw."""

import binascii
import hashlib
import json
import sys

from inquest_sim.handheld import Handheld


def play(handheld):
    """The same story on either interpreter."""
    seen = []

    def look():
        panel = handheld.panel
        pictures = panel.glass + panel.ghost + b"".join(panel.planes)
        seen.append([handheld.now_ms, binascii.hexlify(hashlib.sha256(pictures).digest()).decode()])

    handheld.power_on()
    look()
    handheld.wait(19_000 - handheld.now_ms)
    for button in ("up", "ok", "down", "back"):  # The ticks wrap among these.
        handheld.hold(button)
        handheld.press(button)
        look()
    seen.append([list(event) for event in handheld.app.events])
    seen.append(list(handheld.app.board.noise()))
    seen.append([handheld.app.board.battery(), handheld.panel.glass == handheld.app.frame])
    handheld.app.errand = lambda _: handheld.runtime.module("main").report("Time", "up")
    handheld.wait(1000)
    seen.append(handheld.serial)
    handheld.app.errand = lambda board: board.signal("time_up", True)
    handheld.wait(3000)
    handheld.app.errand = lambda board: board.power_off()
    handheld.wait(3000)
    seen.append(handheld.asleep)
    handheld.press("ok")
    handheld.push("up")
    handheld.run_for(200)
    handheld.release("up")
    handheld.cut()
    look()
    logs = [[list(entry) for entry in log] for log in (handheld.sounds, handheld.led_changes)]
    return [seen, logs, handheld.panel.refreshes, handheld.usage().processor]


if __name__ == "__main__":
    from inquest_sim.micropython_runtime import MicroPythonRuntime

    with open("board.json") as file:
        profile = json.load(file)
    print(json.dumps(play(Handheld(profile, MicroPythonRuntime(), 7, sys.argv[1]))))
