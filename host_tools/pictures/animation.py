"""The README's opening animation: a game of Deception on the handheld, from Home to the winners."""

from pathlib import Path

from PIL import Image

from inquest_sim.frontends.window.case import Case
from tests.firmware.render.glass import pictures
from tests.support import plays
from tests.support.table import LARGE, Table

# The screens that it stops on, and for how many milliseconds.
_STOPS = {
    "home": 2000,
    "cover": 1500,
    "pick-means": 1800,
    "role": 2600,
    "scene": 2600,
    "accusation": 1800,
    "answer": 1800,
    "closing": 2000,
    "solution": 2400,
    "winners": 3000,
}
_MURDERER = plays.FULL_CAST["murderer"]


def animation(path: Path) -> None:
    frames: list[Image.Image] = []
    waits: list[int] = []

    def film(table: Table) -> None:
        if table.screen in _STOPS:
            frame = Case(table.handheld.profile, 1).picture(table.handheld.panel.glass)
            frames.append(Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame))
            waits.append(_STOPS[table.screen])

    film(Table())
    table = Table(plays.deception(6), seed=29, files=pictures(LARGE))
    while not (table.screen == "cover" and _MURDERER in table.words):
        table.onward()
    for screen in ("cover", "pick-means", "role", "scene"):
        table.play_until(screen)
        film(table)
    seen = {table.screen}

    def film_each_new_screen(_table: Table) -> None:
        if table.screen not in seen or (table.screen == "closing" and table.glass not in seen):
            seen.update((table.screen, table.glass))
            film(table)

    table.watchers.append(film_each_new_screen)
    plays.solve(table)
    table.play_until("winners")
    first, *rest = (frame.convert("RGB").quantize(32, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=waits, loop=0, optimize=True)
