"""Finished rounds, and the records of finished games.

Each write here may be repeated with no harm, so a power cut is mended by doing it again.
"""

from __future__ import annotations

import io
import json
import os

from inquest.store import archive, documents, roster, standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.protocols import Save

    Json = dict[str, Any]

ROUNDS = documents.DATA + "rounds/"


def next_serial() -> int:
    """Past every game that has left a trace, even one whose save was set aside."""
    known = roster.load()
    return max([serial for serial, _ in archive.sizes()] + [known.counted[0], known.dealt]) + 1


def has(serial: int) -> bool:
    return documents.exists(archive.path(serial))


def keep_round(number: int, moves: list[Json]) -> None:
    documents.make_folder(ROUNDS)
    documents.save(f"rounds/{number}", moves)


def write(save: Save, file: Any) -> None:
    """Writes a saved game's record to a text file."""
    head = [json.dumps(part) for part in (save["game"], save["players"], save["options"])]
    file.write('{"format": 1, "game": %s, "players": %s,\n"options": %s,\n"moves": [' % tuple(head))
    comma = "\n"
    for number in range(save["rounds"] + 1):
        earlier = number < save["rounds"]
        moves = documents.load(f"rounds/{number + 1}", [{"do": ""}]) if earlier else save["moves"]
        if moves is None:
            break  # A record that stops early can still be judged; one with a gap cannot.
        for move in moves:
            file.write(comma)
            file.write(json.dumps(_spelt_out(move)))
            comma = ",\n"
    file.write("\n]}\n")


def _spelt_out(move: Json) -> Json:
    """In a save, a card or a row of cards is one string with tabs. A record has lists."""
    move = dict(move)
    if "card" in move:
        move["card"] = move["card"].split("\t")
    if "hands" in move:
        rows = {name: hand.split("\n") for name, hand in move["hands"].items()}
        move["hands"] = {name: [row.split("\t") for row in rows[name]] for name in rows}
    return move


def keep_results(
    save: Save, tally: tuple[list[str], list[str], list[str]] | None, finished: bool
) -> None:
    """`tally` is who has played a game, won it and got away with it, once a round is judged."""
    if tally:
        standings.count([save["serial"], save["rounds"] + 1], *tally)
    if finished or save["closed"]:
        keep(save)


def keep(save: Save) -> None:
    if not has(save["serial"]):
        text = io.StringIO()
        write(save, text)
        documents.make_folder(archive.RECORDS)
        with open(archive.RECORDS + "new", "wb") as file:
            file.write(documents.padded(text.getvalue().encode()))
        os.rename(archive.RECORDS + "new", archive.path(save["serial"]))
    archive.trim()


def forget_rounds() -> None:
    for name in documents.listing(ROUNDS):
        if name.split(".")[-1] in ("old", "new") or name.isdigit():
            os.remove(ROUNDS + name)
