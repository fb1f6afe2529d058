"""The simulator's window: a handheld to play with the mouse and the keyboard, in real time."""

import os

# pygame reads this as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from inquest_sim.frontends.window.desktop import NoDisplay, Window, show

__all__ = ["NoDisplay", "Window", "show"]
