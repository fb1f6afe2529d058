"""The firmware's screen as plain JSON, before any layout. The phone view turns it into HTML."""

from inquest_sim.frontends.browser import keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from inquest.app import App
    from inquest.ui.screen import Screen

    Json = dict[str, object]


def describe(app: "App", module: "Callable[[str], ModuleType]") -> "Json":
    """The firmware's own description, and what only a handheld has. `module` finds a module."""
    page, place = app.display.page, app.display.place
    screen = page.screen
    labels = [chosen[0] for chosen in screen.choices]
    view: Json = module("inquest.ui.description").describe(screen, app.can_go_back)
    return view | {
        # On the typing pad, the one choice that a real keyboard still needs
        "done": keyboard.done_at(labels, module) if screen.pad else None,
        "wait_ms": screen.after[0] if screen.after else 0,
        "clock": _clock(app, screen),
        "menu": bool(app.match) and screen.name != "game-menu",
        # These are about the panel or the four buttons, and mean nothing without them.
        "needs_handheld": bool(screen.paint) or screen.name.startswith("self-test-"),
        # What Up and Down move over: the page may have added labels, to turn its sheets.
        "labels": list(page.labels),
        "selected": place.cursor if page.labels else None,
    }


def withheld(view: "Json") -> "Json":
    """All that the page may have of a secret that nobody has asked to hear."""
    return {"screen": "private", "phase": view["phase"], "private_to": view["private_to"]}


def _clock(app: "App", screen: "Screen") -> "Json | None":
    if not (screen.clock and app.match and app.match.hourglass):
        return None
    _, total_s, paused = screen.clock
    return {"left_ms": app.match.hourglass.left_ms, "total_ms": 1000 * total_s, "paused": paused}
