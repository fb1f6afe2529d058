"""The handheld as the simulator's window draws it, on a clear ground, for the manual."""

from PIL import Image

from inquest_sim.frontends.window.case import Case
from inquest_sim.handheld import Handheld


def window_picture(handheld: Handheld, scale: int = 2) -> Image.Image:
    return Case(handheld.profile, scale).picture(handheld.panel.glass, led=handheld.led)
