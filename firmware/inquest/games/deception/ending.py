"""The hunt for the Witness, and the closing reveal."""

from __future__ import annotations

from inquest.games.deception.cards import scene_rows, solution_row
from inquest.table.screens import listed
from inquest.ui import icons
from inquest.ui.screen import Screen, art, big, go_back, note, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.table.rulebook import Json


def screen(play: Play, view: Json) -> Screen:
    if view["hunting"]:
        rows = [
            art(icons.MASK),
            big("They have one way out"),
            text(f"{view['murderer']} did it, and {view['accomplice']} helped."),
            text("If they name the Witness, they win."),
        ]
        return Screen("hunt", "The hunt", rows, [("Name the Witness", _name, play)], bar=True)
    roles = [role for role in ("witness", "accomplice", "murderer") if view[role]]
    if view["witness"] and _solved(view):
        roles = ["witness"]  # The hunt has unmasked the others.
    step = view["closing"]
    if step > len(roles):
        return _solution(play, view)
    if step:
        role = roles[step - 1]
        title = f"The {role[0].upper()}{role[1:]} was"
        rows = [art(icons.LENS if role == "witness" else icons.MASK), big(view[role])]
        if step == len(roles):
            rows.append(note(f"The game goes to {listed(view['winners'])}."))
    else:
        title, rows = "The case is closed", [art(icons.TROPHY)] + _outcome(view)
    onward = f"Reveal the {roles[step]}" if step < len(roles) else "Reveal the solution"
    return Screen("closing", title, rows, [(onward, play.reveal_next)], bar=True)


def _solved(view: Json) -> bool:
    return bool(view["accusations"] and view["accusations"][-1][1])


def _outcome(view: Json) -> list[tuple[int, str, str]]:
    if view["murderer"] not in view["winners"]:
        why = "They named the wrong Witness." if view["witness"] else "The crime is solved."
        return [big("Justice is done"), text(why)]
    if _solved(view):
        return [big("The guilty win"), text("They found the Witness.")]
    why = "The last round is over." if view["badges"] else "The last badge is spent."
    return [big("The guilty win" if view["accomplice"] else "The Murderer wins"), text(why)]


def _name(play: Play) -> Screen:
    view = play.public()
    guilty = view["murderer"], view["accomplice"]
    choices = [(name, _confirm, play, name) for name in play.suspects if name not in guilty]
    return Screen("hunt-name", "Who is the Witness?", (), choices)


def _confirm(play: Play, named: str) -> Screen:
    choices = [("Name them", play.name_witness, named), ("Change it", go_back)]
    rows = [art(icons.POINT), big(named), spare(text("There is one guess, and this is it."))]
    return Screen("hunt-confirm", "Is this the Witness?", rows, choices, bar=True)


def _solution(play: Play, view: Json) -> Screen:
    rows = [big(solution_row(play, view)[2])]
    rows += scene_rows(view, False) if play.tracked else [text("Compare it with the markers.")]
    choices = [("Home", play.close), ("Rematch", play.rematch)]
    return Screen("solution", "The solution", rows, choices, bar=True)
