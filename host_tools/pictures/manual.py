"""Draws the manual's pictures from the simulator, and a sheet of every screen: `make pictures`."""

from pathlib import Path

from pictures import handheld
from pictures.animation import animation
from pictures.printing import printing_picture
from pictures.table_view import table_view_picture
from pictures.web import web_picture
from tests.support.table import LARGE, SMALL

PICTURES = Path("docs/pictures")
SHEETS = Path("build")

if __name__ == "__main__":
    SHEETS.mkdir(exist_ok=True)
    animation(PICTURES / "game.gif")
    handheld.singing_bone(PICTURES / "singing-bone.png")
    handheld.deception(LARGE, PICTURES / "deception.png")
    handheld.deception(SMALL, PICTURES / "deception-small.png")
    handheld.vocabulary(PICTURES / "moments.png")
    printing_picture(PICTURES / "print.png")
    web_picture(PICTURES / "web.png")
    table_view_picture(PICTURES / "table-view.png")
    for panel in (LARGE, SMALL):
        handheld.every_screen(panel, SHEETS / f"screens-{panel}.png")
