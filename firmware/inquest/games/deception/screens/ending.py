"""The hunt for the Witness, and the closing reveal."""

from __future__ import annotations

from inquest.games.deception.cards import pair_row
from inquest.games.deception.screens.role import ROLES
from inquest.lead.reveal import meaning_rows
from inquest.match.screens.evidence import marked_aside
from inquest.match.screens.resting import winners_row
from inquest.ui import icons
from inquest.ui.actions import action, choice, go_back, opens
from inquest.ui.moments import role_card
from inquest.ui.screen import Screen, art, big, spare, text
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import View
    from inquest.ui.actions import Choice

# The choice that reveals each role, and then its title and its line.
UNMASKING = {
    "witness": (
        phrase("Reveal the witness"),
        phrase("The Witness was"),
        phrase("The Witness knew the guilty two all along."),
    ),
    "accomplice": (
        phrase("Reveal the accomplice"),
        phrase("The Accomplice was"),
        phrase("The Accomplice knew the solution all along."),
    ),
    "murderer": (
        phrase("Reveal the murderer"),
        phrase("The Murderer was"),
        phrase("These two cards were the solution."),
    ),
}


def screen(play: Play, view: View) -> Screen:
    """The outcome, each hidden role in turn, the clues that led there, and the winners."""
    if view["hunting"]:
        return _hunt(play, view)
    steps, step = reveals(view), view["closing"]
    if step > len(steps):
        return _solution(play, view) if step == len(steps) + 1 else _winners(play, view)
    if step:
        role, name = steps[step - 1]
        title = say(UNMASKING[role][1])
        rows = [role_card(ROLES[role][0], name, say(UNMASKING[role][2]))]
        if role == "murderer":
            rows.append(pair_row(play, name, view["solution"]))
    else:
        emblem, headline, why = outcome(view)
        title, rows = say("The case is closed"), [art(emblem), big(headline), text(why)]
    onward = say(UNMASKING[steps[step][0]][0]) if step < len(steps) else say("See the clues")
    back = action(play.reveal_again) if step else None
    return Screen("closing", title, rows, [choice(onward, play.reveal_next)], bar=True, back=back)


def reveals(view: View) -> list[tuple[str, str]]:
    """Each role that the reveal shows, and who had it. A hunt has shown the Accomplice already."""
    accomplice = None if _solved(view) and view["witness"] else view["accomplice"]
    cast = ("witness", view["witness"]), ("accomplice", accomplice), ("murderer", view["murderer"])
    return [(role, name) for role, name in cast if name]


def _solved(view: View) -> bool:
    return bool(view["accusations"] and view["accusations"][-1][1])


def outcome(view: View) -> tuple[int, str, str]:
    """An emblem, which side has won, and why."""
    if view["murderer"] not in view["winners"]:
        why = say("The crime is solved.")
        if "named" in view:
            why = say("The guilty named {name}, who is not the Witness.", name=view["named"])
        return icons.LENS, say("Justice is done"), why
    why = say("The last round is over.") if view["badges"] else say("The last badge is spent.")
    if _solved(view):
        why = say("They found the Witness.")
    return (
        icons.MASK,
        say("The guilty win") if view["accomplice"] else say("The Murderer wins"),
        why,
    )


def _hunt(play: Play, view: View) -> Screen:
    murderer, accomplice = view["murderer"], view["accomplice"]
    rows = [
        art(icons.MASK),
        big(say("The guilty have one way out")),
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
    murderer = view["murderer"]
    rows = [pair_row(play, murderer, view["solution"])]
    if "meant" in view:
        rows += meaning_rows(view["meant"])
    elif not view["tracked"]:
        rows.append(text(say("Compare it with the markers.")))
    choices = [choice(say("Who won?"), play.reveal_next)] + _ways_out(play)
    title, back = say("How {name} did it", name=murderer), action(play.reveal_again)
    aside = [] if "meant" in view else marked_aside(play)
    return Screen("solution", title, rows, choices, bar=True, back=back, aside=aside)


def _winners(play: Play, view: View) -> Screen:
    rows, back = [winners_row(view["winners"])], action(play.reveal_again)
    return Screen("winners", outcome(view)[1], rows, _ways_out(play), bar=True, back=back)


def _ways_out(play: Play) -> list[Choice]:
    return [choice(say("Home"), play.exits.close), choice(say("Rematch"), play.exits.rematch)]
