"""Run by real MicroPython: mounts an image's littlefs as a board does, and plays a round."""

import json
import sys

from inquest_sim import littlefs
from inquest_sim.frontends.headless import Session
from inquest_sim.handheld import Handheld
from inquest_sim.player import Player

with open(sys.argv[1], "rb") as file:
    file.seek(0x200000)
    blocks = []
    while block := file.read(littlefs.BLOCK):
        blocks.append(block)
partition = littlefs.Partition(blocks)
littlefs.mount(partition)
with open("slot_a/board.json") as file:
    profile = json.load(file)
session = Session(Handheld(profile, littlefs.LittlefsRuntime(partition), 1))
player = Player(session.answer, session.probe.report())
home = player.choices
session.handheld.app.begin("singing-bone", ["Ann", "Bo", "Cy", "Di"], {})
player.wait(100)
player.play_until("night")
player.play_until("result")
print(json.dumps({"home": home, "record": session.answer({"record": True})["record"]}))
