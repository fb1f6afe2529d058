"""Finished rounds, the records of finished games, and the evening's standings.

Each write here may be repeated with no harm, so a power cut is mended by doing it again.
"""

from __future__ import annotations

import json
import os

from inquest.store import documents, saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.protocols import Save

    Json = dict[str, Any]

RECORDS = documents.DATA + "records/"
ROUNDS = documents.DATA + "rounds/"
KEPT = 50
NAMES_KEPT = 48


def next_serial() -> int:
    kept = [int(name[:-5]) for name in listing()]
    return int(max(kept + [standings()["counted"][0]])) + 1


def listing() -> list[str]:
    names = documents.listing(RECORDS)
    return [name for name in names if name.endswith(".json") and name[:-5].isdigit()]


def has(serial: int) -> bool:
    return documents.exists(_path(serial))


def _path(serial: int) -> str:
    return "%s%06d.json" % (RECORDS, serial)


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
        count([save["serial"], save["rounds"] + 1], *tally)
    if finished or save["closed"]:
        keep(save)


def keep(save: Save) -> None:
    if not has(save["serial"]):
        documents.make_folder(RECORDS)
        with open(RECORDS + "new", "w") as file:
            write(save, file)
        os.rename(RECORDS + "new", _path(save["serial"]))
    forget(KEPT)


def forget(kept: int) -> None:
    names = listing()
    for name in names[: max(0, len(names) - kept)]:
        os.remove(RECORDS + name)


def forget_rounds() -> None:
    for name in documents.listing(ROUNDS):
        if name.split(".")[-1] in ("old", "new") or name.isdigit():
            os.remove(ROUNDS + name)


def standings() -> Json:
    """`players`: name, games, wins, escapes. `counted`: the last game and round in them.

    `renamed` may hold the old and new names of players renamed during the game `renamed_in`.
    """
    shape = {"counted": (0, 0), "players": [("", 0, 0, 0)]}
    return documents.load("standings", shape) or {"counted": [0, 0], "players": []}


def count(mark: list[int], played: list[str], won: list[str], escaped: list[str]) -> None:
    evening = standings()
    if evening["counted"] < mark:
        for column, names in enumerate((played, won, escaped)):
            for name in _as_now_called(evening, mark[0], names):
                _row(evening, name)[column + 1] += 1
        evening["counted"], evening["players"] = mark, evening["players"][-NAMES_KEPT:]
        documents.save("standings", evening)


def rename(old: str, new: str) -> None:
    """A player keeps their row, and what the game in progress has yet to add to it."""
    evening, save = standings(), saves.load()
    for row in [row for row in evening["players"] if row[0] == old]:
        evening["players"].remove(row)
        kept = _row(evening, new)
        kept[1:] = [sum(counts) for counts in zip(kept[1:], row[1:])]
    if save:
        earlier = evening["renamed"] if evening.get("renamed_in") == save["serial"] else []
        evening["renamed"], evening["renamed_in"] = earlier + [[old, new]], save["serial"]
    if save or evening["players"]:
        documents.save("standings", evening)


def as_now_called(serial: int, names: list[str]) -> list[str]:
    return _as_now_called(standings(), serial, names)


def new_evening() -> None:
    documents.delete("seen")
    evening = standings()
    evening["players"] = []
    documents.save("standings", evening)


def _as_now_called(evening: Json, serial: int, names: list[str]) -> list[str]:
    for old, new in evening["renamed"] if evening.get("renamed_in") == serial else ():
        names = [new if name == old else name for name in names]
    return names


def _row(evening: Json, name: str) -> list[Any]:
    rows: list[list[Any]] = evening["players"]
    if not any(row[0] == name for row in rows):
        rows.append([name, 0, 0, 0])
    return next(row for row in rows if row[0] == name)
