"""Opens the save of the game in progress."""

from __future__ import annotations

from inquest.store import documents
from inquest.store.upgrade import from_version_1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Round, Save


def load() -> Save | None:
    save: Save | None = documents.load("game", {"closed": False})
    if save and "over" not in save:
        try:
            from_version_1(save)
        except (LookupError, TypeError, AttributeError):
            save["over"] = False  # Misshapen: the game will refuse it, and it will be set aside.
    return save


def in_progress() -> bool:
    save = load()
    return bool(save and not (save["closed"] or save["over"]))


def new_round(deal: int) -> Round:
    return {
        "deal": deal,
        "step": 0,
        "glass": None,
        "looks": {},
        "open": None,
        "listed": [],
        "reminding": [],
        "reminders": 0,
    }
