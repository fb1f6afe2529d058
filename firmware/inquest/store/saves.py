"""The save of the game in progress."""

from __future__ import annotations

from inquest.store import documents
from inquest.store.draft import Draft
from inquest.store.upgrade import UPGRADES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Round, Save

draft = Draft("game")


def store(save: Save) -> None:
    draft.save(save)


def delete() -> None:
    draft.settle()
    documents.delete("game")


def load() -> Save | None:
    draft.settle()
    found, version = documents.load_with_version("game", {"closed": False, "serial": 0})
    save: Save | None = found
    if save:
        try:
            for upgrade in UPGRADES[version - 1 :]:
                upgrade(save)
        except (LookupError, TypeError, AttributeError):
            save["game"] = ""  # Misshapen: no game will open it, and it will be set aside.
        save.setdefault("over", False)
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
        "done": [],
    }
