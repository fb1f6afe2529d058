"""Plays GAMES games in a row, each kind in turn, and notes the live heap at Home after each."""

import gc
import json
import sys

from inquest_sim.bench import unpowered
from inquest_sim.headless import Session
from inquest_sim.player import Player


def main(games: int) -> None:
    handheld = unpowered(1)
    session = Session(handheld)
    player = Player(session.answer, session.probe.report())
    live = [0] * games
    for game in range(games):
        player.choose("New game", "Deception" if game % 2 else "Singing Bone", "7 players")
        if game == 0:
            player.choose("Scoring", "Rounds", "1")
        player.choose("Deal")
        player.play_until("solution", "winners")
        player.choose("Home")
        handheld.led_changes.clear()
        handheld.app.display.canvas.forget_glyphs()  # A cache, which gives way when it must.
        gc.collect()
        live[game] = gc.mem_alloc()  # type: ignore[attr-defined]
    print(json.dumps({"live_bytes": live}))


main(int(sys.argv[1]))
