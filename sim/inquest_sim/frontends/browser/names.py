"""Names from a real keyboard, judged and kept by the firmware's roster.

A problem is `[key, blanks]`, for page/words.js to put into words.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld

    Problem = tuple[str, dict[str, Any]]

_ROSTER = "inquest.store.roster"
_LONGEST_IN_CHINESE = 12  # as wide as the widest name in Latin letters


def read_form(handheld: "Handheld") -> "dict[str, Any]":
    """Everyone as `[name, playing, stored name]`. A name that the device made up is blank."""
    roster = handheld.runtime.module(_ROSTER)
    known = roster.load()
    players = [
        ["" if name == roster.seat_name(known[:at]) else name, plays, name]
        for at, (name, plays) in enumerate(known)
    ]
    return {"players": players, "most": roster.MOST}


def judge_form(handheld: "Handheld", players: "list[Any]") -> "list[dict[str, Any]]":
    """For each player, the name that would be kept, and what is wrong with it if anything."""
    roster = handheld.runtime.module(_ROSTER)
    named: list[Any] = []
    typed, verdicts = [player[:2] for player in players], []
    for name, plays in typed:
        problem = problem_with(handheld, name)
        if not name:
            name = roster.seat_name(named)
            if roster.is_taken(typed, name):
                name = roster.seat_name(named + typed)
        elif roster.is_taken(named, name):
            problem = ("nameTaken", {})
        named.append([name, plays])
        verdicts.append({"name": name, "problem": problem})
    return verdicts


def save_form(handheld: "Handheld", players: "list[Any]") -> bool:
    """All of the names, or none of them."""
    verdicts = judge_form(handheld, players)
    if any(verdict["problem"] for verdict in verdicts):
        return False
    module = handheld.runtime.module
    before = [name for name, _ in module(_ROSTER).load()]
    after = [verdict["name"] for verdict in verdicts]
    for (_, _, old), new in zip(players, after):
        if old and old not in after and new not in before:  # not just typed in another seat
            module("inquest.store.records").rename(old, new)
    module(_ROSTER).save([[name, player[1]] for name, player in zip(after, players)])
    return True


def problem_with(handheld: "Handheld", name: str) -> "Problem | None":
    if missing := lacking(handheld, name):
        return "nameNotInFont", {"letter": missing[0], "code": "U+%04X" % ord(missing[0])}
    most = most_letters(handheld, name)
    return ("nameTooLong", {"most": most}) if len(name.rstrip()) > most else None


def most_letters(handheld: "Handheld", name: str) -> int:
    roster = handheld.runtime.module(_ROSTER)
    is_square = handheld.runtime.module("inquest.render.wide_font").is_square
    has_square = any(is_square(ord(each)) for each in name)
    return _LONGEST_IN_CHINESE if has_square else int(roster.LONGEST_NAME)


def lacking(handheld: "Handheld", text: str) -> "list[str]":
    """The characters that the device would draw as its empty box."""
    return list(handheld.app.display.canvas.lacking(text))
