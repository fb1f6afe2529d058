"""Draws the manual's pictures from the simulator, and a sheet of every screen: `make pictures`."""

import tempfile
from pathlib import Path

from PIL import Image

from inquest_sim.frontends.screenshot import glass_picture
from pictures.printing import printing_picture
from pictures.table_view import table_view_picture
from pictures.web import web_picture
from pictures.window import window_picture
from tests.support import plays
from tests.support.table import LARGE, NAMES, SMALL, Table
from tests.support.tour import tour

PICTURES = Path("docs/pictures")
SHEETS = Path("build")
GAP = 10


def sheet(pictures: list[Image.Image], columns: int, path: Path) -> None:
    width, height = (side + GAP for side in pictures[0].size)
    rows = -(-len(pictures) // columns)
    whole = Image.new("L", (columns * width + GAP, rows * height + GAP), 60)
    for index, picture in enumerate(pictures):
        whole.paste(picture, (GAP + index % columns * width, GAP + index // columns * height))
    whole.save(path, optimize=True)


def stills(table: Table, *screens: str) -> list[Image.Image]:
    pictures = []
    for screen in screens:
        table.play_until(screen)
        pictures.append(glass_picture(table.handheld))
    return pictures


def singing_bone() -> None:
    table = Table(plays.singing_bone(scoring=True), seed=4)
    pictures = stills(table, "study", "cover", "bone-space", "board")[:3]
    for _ in range(2):
        table.onward()
        table.play_until("board")
    plays.seal(table, "Di", "Cy")
    table.wait(21_000)
    window_picture(table.handheld, 1).save(PICTURES / "handheld.png", optimize=True)
    pictures += stills(table, "board", "pointing")
    plays.point(table, ["Cy", "Bo", "Cy", "Cy", "Bo"])
    sheet([*pictures, *stills(table, "revealed")], 3, PICTURES / "singing-bone.png")


def deception(board: str, name: str) -> None:
    table = Table(plays.deception(8, accomplice=True, witness=True), board, seed=2)
    pictures = stills(table, "pick-means", "role", "desk-spot", "scene")
    plays.accuse(table, "Gus", "Di", 2, 1)
    pictures += stills(table, "answer", "solution")
    sheet(pictures, 3, PICTURES / name)


def every_screen(board: str) -> None:
    pictures: dict[tuple[str, int], Image.Image] = {}

    def watch(table: Table) -> None:
        pictures.setdefault((table.screen, len(table.text) // 4), glass_picture(table.handheld))

    with tempfile.TemporaryDirectory() as scratch:
        tour(board, NAMES, Path(scratch), watch)
    sheet(list(pictures.values()), 5, SHEETS / f"screens-{board}.png")


if __name__ == "__main__":
    SHEETS.mkdir(exist_ok=True)
    singing_bone()
    deception(LARGE, "deception.png")
    deception(SMALL, "deception-small.png")
    printing_picture(PICTURES / "print.png")
    web_picture(PICTURES / "web.png")
    table_view_picture(PICTURES / "table-view.png")
    for panel in (LARGE, SMALL):
        every_screen(panel)
