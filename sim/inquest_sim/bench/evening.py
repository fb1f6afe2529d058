"""Plays an evening, SEED GAMES, of twelve-player games, and notes the heap at Home after each."""

import gc
import json
import sys

from inquest_sim.bench import unpowered
from inquest_sim.frontends.headless import Session
from inquest_sim.player import Player

SINGING_BONE_EVERY = 5


def _play(player: Player, *setup: str) -> None:
    player.choose("New game", *setup)
    player.choose("Deal")
    player.play_until("solution", "winners")
    player.choose("Home")


def main(seed: int, games: int) -> None:
    handheld = unpowered(seed)
    session = Session(handheld)
    player = Player(session.answer, session.probe.report())
    live = [0] * games
    for game in range(games):
        if game % SINGING_BONE_EVERY == 0:
            options = () if game else ("Scoring", "More options", "Rounds", "1", "Done")
            _play(player, "Singing Bone", "10 players", *options)
        _play(player, "Deception", "12 players")
        handheld.led_changes.clear()
        # These caches go on filling for some twenty games, but each has a bound.
        handheld.app.display.canvas.forget_glyphs()
        handheld.runtime.module("inquest.store.packs")._opened.clear()  # noqa: SLF001
        gc.collect()
        live[game] = gc.mem_alloc()  # type: ignore[attr-defined]
    print(json.dumps({"live_bytes": live}))


main(int(sys.argv[1]), int(sys.argv[2]))
