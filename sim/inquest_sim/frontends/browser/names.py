"""Names from a real keyboard, judged and kept by the firmware's roster.

The form's rows are those of inquest.store.lineup. A problem is `[kind, blanks]`, for
web/player/naming.js to put into words.
"""

from inquest_sim.frontends.browser.lettering import Lettering
from inquest_sim.lists.lines import text_lines, tidy
from inquest_sim.lists.names import read_names
from inquest_sim.lists.remarks import Problem as ListProblem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.store.lineup import Row
    from inquest.store.roster import Roster
    from inquest_sim.handheld import Handheld

    Problem = tuple[str, dict[str, str | int]]

_ROSTER, _LINEUP, _NAMES = "inquest.store.roster", "inquest.store.lineup", "inquest.names"
_LONGEST_IN_CHINESE = 12  # as wide as the widest name in Latin letters


def read_form(handheld: "Handheld") -> "dict[str, object]":
    """A name that the device made up is blank."""
    listed = _roster(handheld).listed
    rows = [("" if each.number else each.name, each.playing, each.id, None) for each in listed]
    return {"rows": rows, "most": handheld.runtime.module(_ROSTER).MOST}


def judge_form(handheld: "Handheld", rows: "Sequence[Row]") -> "list[dict[str, object]]":
    """For each row: the name that would be kept, what is wrong with it, and whose the row `was`
    if the table must say whether this is still that person.
    """
    module, roster, rows = handheld.runtime.module, _roster(handheld), _tidied(rows)
    kept = module(_LINEUP).names(roster, rows)
    unanswered = [(name, plays, identity, None) for name, plays, identity, _ in rows]
    unclear = module(_LINEUP).unclear(roster, unanswered)
    verdicts: list[dict[str, object]] = []
    for at, (name, _, identity, _) in enumerate(rows):
        problem = problem_with(handheld, name)
        if name and module(_NAMES).is_among(name, [row[0] for row in rows[:at]]):
            problem = ("nameTaken", {})
        before = roster.by_id(identity)
        was = before.name if before and at in unclear else None
        verdicts.append({"name": name or kept[at], "problem": problem, "was": was})
    return verdicts


def save_form(handheld: "Handheld", rows: "Sequence[Row]") -> bool:
    """All of the names, or none of them. Whoever's row was removed is forgotten."""
    module, roster, rows = handheld.runtime.module, _roster(handheld), _tidied(rows)
    is_wrong = any(verdict["problem"] for verdict in judge_form(handheld, rows))
    if is_wrong or module(_LINEUP).unclear(roster, rows):
        return False
    for player in roster.listed:
        if player.id not in [row[2] for row in rows]:
            roster.forget(player)
    module(_LINEUP).rewrite(roster, rows)
    module(_ROSTER).save(roster)
    return True


def paste(handheld: "Handheld", rows: "Sequence[Row]", at: int, text: str) -> "dict[str, object]":
    """Reads a list that is pasted at a row. It gives new `rows`, or one `name`, or `problems`.

    From that row on, the list is who plays. Anyone whom it leaves out sits out, and a blank
    seat goes. A pasted name is never taken for a new spelling of the one that stood there.
    """
    named, remarks = read_names(text_lines(text, "{number}"))
    problems = [(each.message, each.blanks) for each in remarks if isinstance(each, ListProblem)]
    lettering = Lettering(handheld, text)
    names = [lettering.shown(name) or name for _, name in named]
    if problems or len(names) < 2:
        return {"problems": problems, "name": "".join(names)}
    module, rows = handheld.runtime.module, _tidied(rows)
    is_among, most = module(_NAMES).is_among, module(_ROSTER).MOST
    before = [row for row in rows[:at] if row[0] and not is_among(row[0], names)]
    after = [row for row in rows[at:] if row[0] and not is_among(row[0], names)]
    if len(before) + len(names) > most:
        return {"too_many": True}
    pasted: list[Row] = [(name, True, 0, False) for name in names]
    benched: list[Row] = [(name, False, identity, same) for name, _, identity, same in after]
    return {"rows": (before + pasted + benched)[:most]}


def problem_with(handheld: "Handheld", name: str) -> "Problem | None":
    if missing := lacking(handheld, name):
        return "nameNotInFont", {"letter": missing[0], "code": "U+%04X" % ord(missing[0])}
    most = most_letters(handheld, name)
    return ("nameTooLong", {"most": most}) if len(name.rstrip()) > most else None


def most_letters(handheld: "Handheld", name: str) -> int:
    is_square = handheld.runtime.module("inquest.render.wide_font").is_square
    has_square = any(is_square(ord(each)) for each in name)
    longest: int = handheld.runtime.module(_NAMES).LONGEST
    return _LONGEST_IN_CHINESE if has_square else longest


def lacking(handheld: "Handheld", text: str) -> "list[str]":
    """The characters that the device would draw as its empty box."""
    return list(handheld.app.display.canvas.lacking(text))


def _roster(handheld: "Handheld") -> "Roster":
    roster: Roster = handheld.runtime.module(_ROSTER).load()
    return roster


def _tidied(rows: "Sequence[Row]") -> "list[Row]":
    return [(tidy(name), plays, identity, same) for name, plays, identity, same in rows]
