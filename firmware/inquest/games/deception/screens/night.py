"""From the deal until play: the study, the picks and the narrated script."""

from __future__ import annotations

from inquest.games.deception.cards import (
    CLUE,
    offer_cards,
    pair_row,
    row_of,
    solution_row,
    which_card,
)
from inquest.games.deception.screens.desk import desk
from inquest.games.deception.screens.role import role
from inquest.games.deception.script import numbered
from inquest.match.screens.evidence import evidence
from inquest.match.screens.night import after_role, night_script, study
from inquest.match.screens.phones import night_on_the_handheld
from inquest.match.screens.private import private_screen
from inquest.ui.actions import choice, go_back, opens, prompt
from inquest.ui.screen import Screen, fact, note, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import Secrets


def screen(play: Play, step: str, what: str) -> Screen:
    if step == "study":
        return _study(play)
    if step == "pick":
        return _pick(play, what)
    if step == "wait":
        return night_on_the_handheld(play)
    if step == "script":
        return night_script(play, what)
    if step == "enter":
        return enter(play, True)
    if step == "show":
        return _show(play)
    then = after_role(play, what, say("Place markers"), "desk 1.0", prompt(desk, play))
    return role(play, what, "role", then)


def _study(play: Play) -> Screen:
    view = play.view
    by_hand = say(
        "Give each suspect a badge, and {count} means and {count} clue cards face up.",
        count=view["options"]["hand"],
    )
    tiles = say("They lay out tiles: 1 is the cause, 2 a location, 3 to 6 general ones.")
    gloss = say("The Scientist knows who did it, and may only place markers.")
    screen = study(play, say("the Forensic Scientist"), gloss, by_hand, tiles)
    if play.by_numbers:
        ask = say("Everyone: settle on a means and a clue of your own, and remember their numbers.")
        screen.rows = list(screen.rows[:2]) + [text(ask)] + list(screen.rows[2:])
    return screen


@private_screen(lambda play: (play.view["lead"], "show"))
def _show(play: Play, secrets: Secrets) -> Screen:
    rows = [fact(say("Murderer"), secrets["murderer"])]
    rows.append(pair_row(play, secrets["murderer"], secrets["solution"] or ()))
    choices = [choice(say("Next"), play.next_step)]
    return Screen("show-solution", say("Show the Accomplice"), rows, choices)


@private_screen(
    lambda play, by_night, *_: (play.view["lead"], "solution" if by_night else "correction")
)
def enter(play: Play, secrets: Secrets, by_night: bool, places: tuple[int, ...] = ()) -> Screen:
    """The Scientist enters the pair that the Murderer pointed at, or corrects it."""
    murderer, kind = secrets["murderer"], len(places)
    rows = [fact(say("Murderer"), murderer)]
    if accomplice := secrets["accomplice"]:  # The Scientist is soon to point both out.
        rows.append(fact(say("Accomplice"), accomplice))
    if kind > CLUE:
        choices = [
            choice(say("It is right"), play.enter_solution, places[0], places[1]),
            choice(say("Change it"), go_back),
        ]
        rows.append(pair_row(play, murderer, places))
        return Screen("solution-confirm", say("The solution"), rows, choices, confirms=True)
    cards = row_of(play, murderer, kind)
    choices = [
        opens(card, enter, play, by_night, places + (at + 1,))
        for at, card in enumerate(numbered(cards) if play.by_numbers else cards)
    ]
    screen = Screen("solution-entry", which_card(kind), rows, choices)
    if present := secrets["solution"]:  # A correction begins on the pair as it stands.
        screen.rows, screen.start = [solution_row(play, secrets)], present[kind] - 1
        screen.confirms = True
    return screen


_for_the_picker = private_screen(
    lambda play, name, *_: (name, "pick" if play.view["two_laps"] else "role")
)


@_for_the_picker
def _pick(play: Play, _: Secrets, name: str, places: tuple[int, ...] = ()) -> Screen:
    kind = len(places)
    if kind > CLUE:
        why = note(say("Everyone picks. Only the Murderer's pick counts."))
        rows = [pair_row(play, name, places), why]
        choices = [
            choice(say("two cards just picked|Keep them"), play.pick, name, places[0], places[1]),
            choice(say("Change it"), go_back),
        ]
        return Screen("pick-confirm", name, rows, choices, confirms=True)
    choices = [
        opens(card, _pick, play, name, places + (at + 1,))
        for at, card in enumerate(row_of(play, name, kind))
    ]
    if play.view["hands"]:
        choices.append(opens(say("Other hands"), _other_hands, play, name))
    step, words = "pick-means", say("If you were the one who did it, by which means?")
    if kind == CLUE:
        step = "pick-clue"
        words = say("If you were the one who did it, which clue would you leave behind?")
    return offer_cards(play, Screen(step, name, [text(words)], choices), name, places)


@_for_the_picker
def _other_hands(play: Play, _: Secrets, name: str) -> Screen:
    return evidence(play)
