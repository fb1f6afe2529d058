"""Names that Match was released with, forwarded to where their work is now done."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def forward(match: Any, name: str) -> Any:
    """One function, since a method for each would take several times the heap."""
    if name in ("rematch", "leave", "close", "abandon"):
        return getattr(match.exits, name)
    if name in ("game", "told", "reminding"):
        return match.public()[name]
    if name in ("glass", "restart_glass"):
        return getattr(match, name.replace("glass", "hourglass"))
    if name == "start_reminders":
        return lambda: match.reminders.start(match.whole_lap)
    if name == "stop_reminders":
        return match.reminders.stop
    if name == "app":
        return match.host
    now = {"looks": "times_opened", "extra_looks": "listed", "count_look": "open_cover"}
    if name in now:
        return getattr(match.handover, now[name])
    raise AttributeError(name)


class ReleasedNames:
    """What type checkers see. At run time, Match loads this file only to forward a name."""

    app: Any
    glass: Any
    restart_glass: Any
    game: Any
    told: Any
    reminding: Any
    rematch: Any
    leave: Any
    close: Any
    abandon: Any
    looks: Any
    extra_looks: Any
    count_look: Any
    start_reminders: Any
    stop_reminders: Any
