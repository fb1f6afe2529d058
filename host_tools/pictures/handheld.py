"""The manual's pictures of the panel, played through the buttons so that they cannot go stale."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from inquest_sim.frontends.screenshot import glass_picture
from tests.firmware.render import moments
from tests.firmware.render.glass import Glass, pictures
from tests.support import plays
from tests.support.table import LARGE, NAMES, Table
from tests.support.tour import tour

GAP = 10


def sheet(stills: Sequence[Image.Image], columns: int, path: Path) -> None:
    width, height = (side + GAP for side in stills[0].size)
    rows = -(-len(stills) // columns)
    whole = Image.new("L", (columns * width + GAP, rows * height + GAP), 150)
    for index, still in enumerate(stills):
        whole.paste(still, (GAP + index % columns * width, GAP + index // columns * height))
    whole.save(path, optimize=True)


def singing_bone(path: Path) -> None:
    table = Table(plays.singing_bone(scoring=True), seed=4, files=pictures(LARGE))
    stills = _stills(table, "study", "cover", "role", "board")[:3]
    for _ in range(2):
        table.onward()
        table.play_until("board")
    plays.seal(table, "Di", "Cy")
    table.wait(21_000)
    stills += _stills(table, "board")
    table.play_until("pointing")
    table.choose("Cy", "Bo", "Cy", "Cy", "Bo")
    sheet(stills + _stills(table, "unmasked", "revealed"), 3, path)


def deception(board: str, path: Path) -> None:
    start = plays.deception(8, accomplice=True, witness=True)
    table = Table(start, board, seed=2, files=pictures(board))
    stills = _stills(table, "pick-means", "role", "desk-spot", "scene")
    plays.accuse(table, "Gus", "Di", 2, 1)
    sheet(stills + _stills(table, "answer", "solution"), 3, path)


def vocabulary(path: Path) -> None:
    """For developers: one made-up screen with each of the staged rows."""
    glass, public, stills = Glass(LARGE, True), moments.public(), []
    for screen in [*moments.deception_roles()[1:3], *(public[at] for at in (2, 5, 7, 16))]:
        glass.show(screen)
        stills.append(Image.frombytes("1", (400, 300), bytes(glass.canvas.frame)))
    sheet(stills, 3, path)


def every_screen(board: str, path: Path) -> None:
    stills: dict[tuple[str, int], Image.Image] = {}

    def watch(table: Table) -> None:
        stills.setdefault((table.screen, len(table.text) // 4), glass_picture(table.handheld))

    with tempfile.TemporaryDirectory() as scratch:
        tour(board, NAMES, Path(scratch), watch, pictures(board))
    sheet(list(stills.values()), 5, path)


def _stills(table: Table, *screens: str) -> list[Image.Image]:
    stills = []
    for screen in screens:
        table.play_until(screen)
        stills.append(glass_picture(table.handheld))
    return stills
