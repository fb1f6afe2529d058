"""The save that a game begins with. docs/formats.md explains it."""

from __future__ import annotations

from inquest.store import documents, records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table.rulebook import Json


def new_save(game: str, players: list[str], options: Json, settings: Json) -> Json:
    last = documents.load("game", {})
    if last and last.get("worth_keeping") and not last["closed"]:
        last["closed"] = True
        documents.save("game", last)
        records.keep(last)
    return {
        "game": game,
        "players": players,
        "options": options,
        "track": settings["track"],
        "pack": settings["pack"],
        "serial": records.next_serial(),
        "rounds": 0,  # finished, and kept in files of their own
        "carried": None,  # what the rules need of those rounds
        "moves": [],
        "round": {},
        "worth_keeping": False,  # as a record, even if it is never finished
        "closed": False,  # the table has left it for good
    }
