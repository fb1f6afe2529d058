"""The hunt for the Witness, and the closing reveal."""

from __future__ import annotations

from inquest.games.deception.cards import scene_rows, solution_row
from inquest.lead.reveal import meaning_rows
from inquest.ui import icons
from inquest.ui.actions import action, choice, go_back, opens
from inquest.ui.screen import Screen, art, big, note, spare, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.ui.screen import Row


def screen(play: Play, view: View) -> Screen:
    if view["hunting"]:
        return _hunt(play, view)
    steps, step = reveals(view), view["closing"]
    if step > len(steps):
        return _solution(play, view)
    if step:
        _, title, icon, name = steps[step - 1]
        rows = [art(icon), big(name)]
        if step == len(steps):
            rows.append(note(say("The game goes to {names}.", names=listed(view["winners"]))))
    else:
        title, rows = say("The case is closed"), [art(icons.TROPHY)] + outcome(view)
    onward = steps[step][0] if step < len(steps) else say("Reveal the solution")
    back = action(play.reveal_again) if step else None
    return Screen("closing", title, rows, [choice(onward, play.reveal_next)], bar=True, back=back)


def reveals(view: View) -> list[tuple[str, str, int, str]]:
    """Each role still to be shown: the choice that does it, a title, a picture and a name."""
    witness, accomplice = view["witness"], view["accomplice"]
    found = []
    if witness:
        found.append((say("Reveal the witness"), say("The Witness was"), icons.LENS, witness))
        if _solved(view):
            return found  # The hunt has unmasked the others.
    if accomplice:
        found.append(
            (say("Reveal the accomplice"), say("The Accomplice was"), icons.MASK, accomplice)
        )
    return found + [
        (say("Reveal the murderer"), say("The Murderer was"), icons.MASK, view["murderer"])
    ]


def _solved(view: View) -> bool:
    return bool(view["accusations"] and view["accusations"][-1][1])


def outcome(view: View) -> list[Row]:
    if view["murderer"] not in view["winners"]:
        why = (
            say("They named the wrong Witness.") if view["witness"] else say("The crime is solved.")
        )
        return [big(say("Justice is done")), text(why)]
    headline = say("The guilty win") if view["accomplice"] else say("The Murderer wins")
    if _solved(view):
        return [big(headline), text(say("They found the Witness."))]
    why = say("The last round is over.") if view["badges"] else say("The last badge is spent.")
    return [big(headline), text(why)]


def _hunt(play: Play, view: View) -> Screen:
    murderer, accomplice = view["murderer"], view["accomplice"]
    rows = [
        art(icons.MASK),
        big(say("They have one way out")),
        text(say("{name} did it, and {helper} helped.", name=murderer, helper=accomplice)),
        text(say("If they name the Witness, they win.")),
    ]
    choices = [opens(say("Name the Witness"), _name, play)]
    return Screen("hunt", say("The hunt"), rows, choices, bar=True)


def _name(play: Play) -> Screen:
    view = play.view
    guilty = view["murderer"], view["accomplice"]
    choices = [opens(name, _confirm, play, name) for name in view["suspects"] if name not in guilty]
    return Screen("hunt-name", say("Who is the Witness?"), (), choices)


def _confirm(play: Play, named: str) -> Screen:
    choices = [
        choice(say("Name them"), play.name_witness, named),
        choice(say("Change it"), go_back),
    ]
    rows = [art(icons.POINT), big(named), spare(text(say("There is one guess, and this is it.")))]
    return Screen("hunt-confirm", say("Is this the Witness?"), rows, choices, bar=True)


def _solution(play: Play, view: View) -> Screen:
    rows = [big(solution_row(play, view)[2])]
    if "meant" in view:
        rows += meaning_rows(view["meant"])
    elif view["tracked"]:
        rows += scene_rows(view, False)
    else:
        rows.append(text(say("Compare it with the markers.")))
    choices = [choice(say("Home"), play.exits.close), choice(say("Rematch"), play.exits.rematch)]
    back = action(play.reveal_again)
    return Screen("solution", say("The solution"), rows, choices, bar=True, back=back)
