"""Names from a real keyboard, judged and kept by the firmware's roster.

A problem is `[key, blanks]`, for page/words.js to put into words.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld

    Problem = tuple[str, dict[str, Any]]

_ROSTER = "inquest.store.roster"
_LINEUP = "inquest.store.lineup"
_LONGEST_IN_CHINESE = 12  # as wide as the widest name in Latin letters


def read_form(handheld: "Handheld") -> "dict[str, Any]":
    """Everyone as `[name, playing, id]`. A name that the device made up is blank."""
    roster = handheld.runtime.module(_ROSTER)
    listed = roster.load().listed
    players = [["" if each.number else each.name, each.playing, each.id] for each in listed]
    return {"players": players, "most": roster.MOST}


def judge_form(handheld: "Handheld", players: "list[Any]") -> "list[dict[str, Any]]":
    """For each player, the name that would be kept, and what is wrong with it if anything."""
    module, rows = handheld.runtime.module, _rows(players)
    kept = module(_LINEUP).names(module(_ROSTER).load(), rows)
    verdicts = []
    for at, row in enumerate(rows):
        problem = problem_with(handheld, row[0])
        if row[0] and module("inquest.names").is_among(row[0], [each[0] for each in rows[:at]]):
            problem = ("nameTaken", {})
        verdicts.append({"name": row[0] or kept[at], "problem": problem})
    return verdicts


def save_form(handheld: "Handheld", players: "list[Any]") -> bool:
    """All of the names, or none of them. Whoever's row was removed is forgotten."""
    if any(verdict["problem"] for verdict in judge_form(handheld, players)):
        return False
    module, rows = handheld.runtime.module, _rows(players)
    known = module(_ROSTER).load()
    for player in known.listed:
        if player.id not in [row[2] for row in rows]:
            known.forget(player)
    module(_LINEUP).rewrite(known, rows)
    module(_ROSTER).save(known)
    return True


def _rows(players: "list[Any]") -> "list[tuple[str, bool, int, bool | None]]":
    return [(each[0], each[1], int(each[2] or 0), (each[3:] or [None])[0]) for each in players]


def problem_with(handheld: "Handheld", name: str) -> "Problem | None":
    if missing := lacking(handheld, name):
        return "nameNotInFont", {"letter": missing[0], "code": "U+%04X" % ord(missing[0])}
    most = most_letters(handheld, name)
    return ("nameTooLong", {"most": most}) if len(name.rstrip()) > most else None


def most_letters(handheld: "Handheld", name: str) -> int:
    is_square = handheld.runtime.module("inquest.render.wide_font").is_square
    has_square = any(is_square(ord(each)) for each in name)
    longest: int = handheld.runtime.module("inquest.names").LONGEST
    return _LONGEST_IN_CHINESE if has_square else longest


def lacking(handheld: "Handheld", text: str) -> "list[str]":
    """The characters that the device would draw as its empty box."""
    return list(handheld.app.display.canvas.lacking(text))
