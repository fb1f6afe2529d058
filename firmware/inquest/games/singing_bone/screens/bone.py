"""The Bone plays a clue: from a private hand on screen, or with a real card and token."""

from __future__ import annotations

from inquest.games.singing_bone import CLUES
from inquest.match import SPACES
from inquest.match.screens.evidence import evidence, marked_aside
from inquest.match.screens.labels import told_apart
from inquest.match.screens.private import ROLE_TIMEOUT_MS, private_screen
from inquest.ui.actions import (
    DONE,
    NOTHING,
    action,
    choice,
    close_all,
    go_back,
    only,
    opens,
    prompt,
)
from inquest.ui.screen import Screen, card, fact, fresh, hand, spare, stand_in, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import Secrets
    from inquest.ui.actions import Outcome
    from inquest.ui.screen import Row

_SPACES = range(1, SPACES + 1)
_for_the_bone = private_screen(lambda play, *_: (play.view["lead"], f"clue {_number(play)}"))


def murderer_rows(play: Play, view: Secrets) -> list[Row]:
    murderer, hands = view["murderer"], play.view["hands"]
    named = fact(say("Murderer"), murderer)
    if hands:
        return [hand(say("Murderer {name}", name=murderer), hands[murderer]), stand_in(named)]
    return [named]


def clue_prompt(play: Play) -> Screen:
    return _real_card(play) if play.view["options"]["clues"] == "table" else _hand(play)


@_for_the_bone
def _hand(play: Play, secrets: Secrets) -> Screen:
    cards = secrets["hand"]
    choices = [opens(label, _spaces, play, index) for index, label in enumerate(told_apart(cards))]
    if play.view["hands"]:
        choices.append(opens(say("Other hands"), _other_hands, play))
    title = say("Clue {number}: choose a card", number=_number(play))
    rows, details = murderer_rows(play, secrets), [[card(each[0], each[1:])] for each in cards]
    return Screen("bone-hand", title, rows, choices, details=details, aside=marked_aside(play))


@_for_the_bone
def _spaces(play: Play, secrets: Secrets, index: int) -> Screen:
    words = secrets["hand"][index]
    choices = [opens(words[space], _confirm, play, index, space) for space in _SPACES]
    choices.append(choice(say("Another card"), go_back))
    rows = murderer_rows(play, secrets)
    return Screen("bone-space", words[0], rows, choices, aside=marked_aside(play))


@_for_the_bone
def _confirm(play: Play, secrets: Secrets, index: int, space: int) -> Screen:
    words = secrets["hand"][index]
    rows = [spare(murderer_rows(play, secrets)[0])]
    warning, onward = say("Once the table sees it, it stands."), say("Show the table")
    if _number(play) < CLUES:
        warning, onward = say("This is final. First you draw a card, in secret."), say("Play it")
    rows += [fact(words[0], words[space]), text(warning)]
    choices = [
        choice(onward, _sing, play, index, space),
        choice(say("Change it"), go_back),
    ]
    aside = marked_aside(play)
    return Screen("bone-confirm", say("Play this clue?"), rows, choices, confirms=True, aside=aside)


def _sing(play: Play, index: int, space: int) -> Outcome:
    play.play_clue(index, space)
    return DONE if len(play.view["clues"]) == CLUES else only(prompt(_drawn, play))


@private_screen(lambda play: (play.view["lead"], f"clue {_number(play) - 1}"))
def _drawn(play: Play, secrets: Secrets) -> Screen:
    """Still under the cover of the clue just played, for the Bone to think about meanwhile."""
    cards = [card(each[0], each[1:]) for each in secrets["hand"]]
    rows = [fresh(cards[-1])] + [spare(row) for row in cards[:-1]]
    screen = Screen(
        "bone-drawn", say("You draw a card"), rows, [choice(say("Show the table"), close_all)]
    )
    screen.back, screen.after = NOTHING, (ROLE_TIMEOUT_MS, action(close_all))
    return screen


@_for_the_bone
def _other_hands(play: Play, _: Secrets) -> Screen:
    return evidence(play)


def _real_card(play: Play) -> Screen:
    words = say(
        "{name}: play a card from your three, place its token, then draw a card.",
        name=play.view["lead"],
    )
    choices = [choice(say("Token placed"), play.play_clue, None, None)]
    if play.view["tracked"]:
        choices = [opens(_space(space), _real_token, play, space) for space in _SPACES]
    return Screen("real-clue", _title(play), [text(words)], choices, pauses=True)


def _real_token(play: Play, space: int) -> Screen:
    choices = [
        choice(say("Start the timer"), play.play_clue, None, space),
        choice(say("Change it"), go_back),
    ]
    rows = [fact(say("The token is on"), _space(space))]
    return Screen("real-token", _title(play), rows, choices, pauses=True)


def _space(number: int) -> str:
    return say("Space {number}", number=number)


def _title(play: Play) -> str:
    return say("Clue {number}", number=_number(play))


def _number(play: Play) -> int:
    return len(play.view["clues"]) + 1
