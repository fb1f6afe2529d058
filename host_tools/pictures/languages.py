"""Draws every screen in a language, on both panels, and names each fault of layout."""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from inquest_sim.frontends.screenshot import glass_picture
from pictures.handheld import sheet
from pictures.manual import SHEETS
from tests.languages.faults import faults_abroad
from tests.support.abroad import Abroad, abroad
from tests.support.table import LARGE, NAMES, SMALL
from tests.support.tour import tour

COLUMNS = 4
ROWS = {LARGE: 4, SMALL: 8}  # few enough that a sheet can be read without zooming


def every_screen(language: str, pack: str, board: str) -> None:
    pictures: dict[tuple[str, int], Image.Image] = {}
    found: dict[str, None] = {}

    def watch(table: Abroad) -> None:
        if (table.screen, len(table.text) // 4) not in pictures:
            pictures[table.screen, len(table.text) // 4] = glass_picture(table.handheld)
            found.update(dict.fromkeys(faults_abroad(table)))

    with tempfile.TemporaryDirectory() as scratch:
        tour(board, NAMES, Path(scratch), watch, kind=abroad(language, pack))
    drawn, size = list(pictures.values()), COLUMNS * ROWS[board]
    for number, first in enumerate(range(0, len(drawn), size), 1):
        path = SHEETS / f"{language}-{board}-{number}.png"
        sheet(drawn[first : first + size], COLUMNS, path)
        print(path)
    for fault in found:
        print(f"{board}: {fault}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", metavar="CODE")
    parser.add_argument("--pack", choices=("standard", "family"), default="standard")
    args = parser.parse_args()
    SHEETS.mkdir(exist_ok=True)
    for panel in (LARGE, SMALL):
        every_screen(args.language, args.pack, panel)
