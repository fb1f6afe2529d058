"""The handheld as the simulator's window draws it, on a clear ground, for the manual."""

from inquest_sim.window.case import Case


def window_picture(handheld, scale=2):
    return Case(handheld.profile, scale).picture(handheld.panel.glass, led=handheld.led)
