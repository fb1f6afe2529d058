"""The firmware's screen as plain JSON, before any layout. The phone view turns it into HTML."""

from inquest_sim.frontends.browser import keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Json = dict[str, Any]


def describe(app: "Any", module: "Any") -> "Json":
    """`module` finds a firmware module by its name."""
    page, place = app.display.page, app.display.place
    screen = page.screen
    tones = _tones(screen, module("inquest.ui.actions"))
    labels = [chosen[0] for chosen in screen.choices]
    rows, details = _rows_and_details(screen, labels)
    return {
        "screen": screen.name,
        "phase": screen.phase or "menu",
        "private_to": screen.private_to,
        "title": screen.title,
        "tag": screen.tag,
        "aside": rows_of(screen.aside),
        "rows": rows,
        "choices": [
            {"label": label, "tone": tone, "details": more}
            for label, tone, more in zip(labels, tones, details)
        ],
        # On the typing pad, the one choice that a real keyboard still needs
        "done": keyboard.done_at(labels, module) if screen.pad else None,
        "aloud": screen.aloud,
        "bar": screen.bar,
        "scatter": screen.scatter,
        "cover": screen.cover,
        "wait_ms": screen.after[0] if screen.after else 0,
        "clock": _clock(app, screen),
        "back": app.can_go_back and not _is_a_choice(screen.back, screen),
        "menu": bool(app.match) and screen.name != "game-menu",
        # These are about the panel or the four buttons, and mean nothing without them.
        "needs_handheld": bool(screen.paint) or screen.name.startswith("self-test-"),
        # What Up and Down move over: the page may have added labels, to turn its sheets.
        "labels": list(page.labels),
        "selected": place.cursor if page.labels else None,
    }


def withheld(view: "Json") -> "Json":
    """All that the page may have of a secret that nobody has asked to hear."""
    return {"screen": "private", "phase": view["phase"], "private_to": view["private_to"]}


def rows_of(rows: "Sequence[Any]") -> "list[Json]":
    """HTML has room for everything, so spare rows stay and their stand-ins go."""
    return [
        {
            "kind": row.kind,
            "lead": row.lead,
            "body": row.body,
            "spare": row.spare,
            "fresh": row.fresh,
            "emblem": row.emblem,
        }
        for row in rows
        if not row.stand_in
    ]


def _rows_and_details(screen: "Any", labels: "list[str]") -> "tuple[list[Json], list[list[Json]]]":
    """A pair that bears a choice's name goes inside that choice, since people will tap it.
    No row there repeats the name.
    """
    details = [rows_of(rows) for rows in screen.details]
    details += [[] for _ in labels[len(details) :]]
    rows = []
    for row in rows_of(screen.rows):
        if row["kind"] == "pair" and row["lead"] in labels and not screen.bar:
            details[labels.index(row["lead"])].append(row | {"kind": "note"})
        else:
            rows.append(row)
    for label, more in zip(labels, details):
        for row in more:
            row["lead"] = "" if row["lead"] == label else row["lead"]
    return rows, details


def _tones(screen: "Any", actions: "Any") -> "list[str]":
    """How much each choice should stand out. Where the cursor begins is the way on, unless that
    choice is a setting, or only one of a list of like ones. Details keep their own colours, so
    they need a plain ground.
    """
    functions = [chosen[2 if chosen[1] is actions.prompt else 1] for chosen in screen.choices]
    tones = ["quiet" if function is actions.go_back else "plain" for function in functions]
    tones[: len(screen.details)] = ["plain"] * len(screen.details)
    if tones and screen.scatter < 2:
        start = min(screen.start, len(tones) - 1)
        is_setting = ": " in screen.choices[start][0]
        is_one_of_many = functions.count(functions[start]) > 1
        if start >= len(screen.details) and (screen.bar or not (is_setting or is_one_of_many)):
            tones[start] = "main"
        elif start:
            tones[start] = "usual"
    return tones


def _is_a_choice(action: "Any", screen: "Any") -> bool:
    """On a resting screen, Back is only a short cut to one of the choices."""
    return any(action == chosen[1:] for chosen in screen.choices)


def _clock(app: "Any", screen: "Any") -> "Json | None":
    if not (screen.clock and app.match):
        return None
    _, total_s, paused = screen.clock
    return {"left_ms": app.match.hourglass.left_ms, "total_ms": 1000 * total_s, "paused": paused}
