"""The save that a game begins with."""

from __future__ import annotations

from inquest.store import records, saves, standings
from inquest.store.settings import STANDARD_PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json
    from inquest.protocols import Save


def new_save(game: str, players: list[str], options: Json, settings: Json) -> Save:
    last = saves.load()
    if last and last.get("worth_keeping") and not (last["closed"] or last["over"]):
        last["closed"] = True
        saves.store(last)
        records.keep(last)
    serial = max(records.next_serial(), last["serial"] + 1 if last else 0)
    return {
        "game": game,
        "players": players,
        "options": options,
        "track": settings["track"],
        "pause_s": settings["pause_s"],
        # A numbered game is the same for everyone, whichever packs they have.
        "pack": STANDARD_PACK if options.get("number") else settings["pack"],
        "serial": serial,
        "follows_abandoned": _given_up(last) or (serial > 1 and not records.has(serial - 1)),
        "rounds": 0,
        "carried": None,
        "moves": [],
        "round": saves.new_round(0),
        "worth_keeping": False,
        "over": False,
        "closed": False,
    }


def _given_up(save: Save | None) -> bool:
    """Left in the middle of a round, though its earlier rounds have a record."""
    if not (save and save.get("worth_keeping")):
        return False
    if "night" not in save["options"]:  # It had no role to be rid of, and hides no deal that had.
        return save["follows_abandoned"]
    return bool(standings.counted() < [save["serial"], save["rounds"] + 1])
