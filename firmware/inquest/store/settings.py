"""What the owner has chosen, and each game's last setup."""

from __future__ import annotations

from inquest.store import documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STANDARD_PACK = "packs/standard.deck"


def load() -> dict[str, Any]:
    settings = {
        "sound": True,
        "pictures": True,
        "usb": False,  # stay awake, for a board whose USB dies in sleep
        "pack": STANDARD_PACK,  # or several, with tabs between them
        "unseen_first": True,  # within an evening
        "cards": ["device", "device"],  # the options evidence and clues
        "track": True,  # tokens on real cards
        "pause_s": 5,  # at each line of a narrated night
        "setup": {},  # the one in progress
        "wishes": {},  # chosen in setup since the last deal: by game, and "shared"
        "typing": [],  # a name that a sleep broke off, and what its pad was for
        "device_leads": False,
        "last": "",  # the game last set up
        "options": {},  # wished for at the last deal, by game
    }
    stored = documents.load("settings", {}) or {}
    for key in stored:
        # A key that this release does not know is kept, for the release that does.
        if key not in settings or type(stored[key]) is type(settings[key]):
            settings[key] = stored[key]
    return settings


def save(settings: dict[str, Any]) -> None:
    documents.save("settings", settings)


def take_typing(settings: dict[str, Any]) -> tuple[str, list[int]] | None:
    """The name that a sleep broke off, and what its pad was for. It is given only once."""
    typing, settings["typing"] = settings["typing"], []
    if not typing:
        return None
    save(settings)
    return (typing[0], typing[1:]) if isinstance(typing[0], str) and len(typing) in (1, 3) else None
