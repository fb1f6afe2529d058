"""A screen as plain JSON, before any layout. The phone view and a seat turn it into HTML."""

from __future__ import annotations

from inquest.ui.actions import go_back, prompt
from inquest.ui.moments import in_plain_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.ui.actions import Action
    from inquest.ui.screen import Row, Screen

    Json = dict[str, Any]


def describe(screen: Screen, can_go_back: bool) -> Json:
    labels = [chosen[0] for chosen in screen.choices]
    rows, details = _rows_and_details(screen, labels)
    return {
        "screen": screen.name,
        "phase": screen.phase or "menu",
        "private_to": screen.private_to,
        "title": screen.title,
        "tag": screen.tag,
        "aside": _rows_of(screen.aside),
        "rows": rows,
        "choices": [
            {"label": label, "tone": tone, "details": more}
            for label, tone, more in zip(labels, _tones(screen), details)
        ],
        "aloud": screen.aloud,
        "card_choices": screen.card_choices,
        "card_kind": screen.card_kind,
        "bar": screen.bar,
        "scatter": screen.scatter,
        "cover": screen.cover,
        "back": can_go_back and not _is_a_choice(screen.back, screen),
    }


def strings_of(screen: Screen) -> list[str]:
    """The title, and all the words of the rows."""
    found = [screen.title]
    for row in in_plain_rows(screen.rows):
        if not (row.stand_in or row.kind == "art"):
            body = row.body[0] if row.kind == "card" else row.body
            found += [row.lead] + body.replace("\t", " · ").split("\n")
    return [words for words in found if words]


def _rows_of(rows: Sequence[Row]) -> list[Json]:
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


def _rows_and_details(screen: Screen, labels: list[str]) -> tuple[list[Json], list[list[Json]]]:
    """A pair that bears a choice's name goes inside that choice, since people will tap it.
    No row there repeats the name.
    """
    details = [_rows_of(rows) for rows in screen.details]
    details += [[] for _ in labels[len(details) :]]
    rows = []
    for row in _rows_of(screen.by_touch or screen.rows):
        if row["kind"] == "pair" and row["lead"] in labels and not screen.bar:
            details[labels.index(row["lead"])].append(dict(row, kind="note"))
        else:
            rows.append(row)
    for label, more in zip(labels, details):
        for row in more:
            row["lead"] = "" if row["lead"] == label else row["lead"]
    return rows, details


def _tones(screen: Screen) -> list[str]:
    """How much each choice should stand out. Where the cursor begins is the way on, unless that
    choice is a setting, or only one of a list of like ones. Details keep their own colours, so
    they need a plain ground.
    """
    functions = [chosen[2 if chosen[1] is prompt else 1] for chosen in screen.choices]
    tones = ["quiet" if function is go_back else "plain" for function in functions]
    tones[: len(screen.details)] = ["plain"] * len(screen.details)
    if tones and screen.scatter < 2 and not screen.idle:
        start = min(screen.start, len(tones) - 1)
        is_setting = ": " in screen.choices[start][0]
        is_one_of_many = functions.count(functions[start]) > 1
        if start >= len(screen.details) and (screen.bar or not (is_setting or is_one_of_many)):
            tones[start] = "main"
        elif start:
            tones[start] = "usual"
    return tones


def _is_a_choice(action: Action | None, screen: Screen) -> bool:
    """On a resting screen, Back is only a short cut to one of the choices."""
    return any(action == chosen[1:] for chosen in screen.choices)
