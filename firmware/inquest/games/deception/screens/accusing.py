"""Spending a badge: who, whom, means, clue, and a summary."""

from __future__ import annotations

from inquest.games.deception.cards import CLUE, in_words, offer_cards, pair_row, row_of, which_card
from inquest.games.deception.views import speaking
from inquest.match.screens.evidence import beside_hands, marked_aside
from inquest.match.screens.private import private_screen
from inquest.match.screens.resting import look_rows
from inquest.ui import moments
from inquest.ui.actions import choice, close_all, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, fact, note, pair, spare, strong, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import Secrets
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row


def badges(play: Play) -> Screen:
    view = play.view
    spent = [name for name in view["suspects"] if name not in view["badges"]]
    rows = [moments.badges(view["badges"], spent)]
    for accusation, _ in view["accusations"]:
        words = in_words(play, accusation) if "accused" in accusation else say("asked aloud")
        rows.append(pair(say("{name} was wrong", name=accusation["by"]), words))
    rows += [pair(say("Vouched for"), name) for name in view["vouched"]]
    choices = [choice(say("Close"), go_back), opens(say("Accuse"), who, play)]
    return Screen("badges", say("Badges"), rows + look_rows(play, False), choices, bar=True)


def accuse_choices(play: Play) -> list[Choice]:
    """The handheld asks who accuses. A phone spends only its owner's badge."""
    if not play.seat:
        return [opens(say("Accuse"), who, play)]
    return [opens(say("Accuse"), _whom, play, play.seat)] * (play.seat in play.view["badges"])


def who(play: Play, accused: str = "") -> Screen:
    """With `accused`, the accusation has begun from that player's hand."""
    view = play.view
    names = [name for name in view["badges"] if name != accused]
    onward = _aloud if view["lead"] else _whom
    choices = [
        opens(name, _cards, play, name, accused) if accused else opens(name, onward, play, name)
        for name in names
    ]
    choices = choices or [choice(say("Cancel"), close_all)]
    title = say("Who accuses {name}?", name=accused) if accused else say("Who accuses?")
    speaker = speaking(view)  # It is most often they.
    start = names.index(speaker) if speaker in names else 0
    return Screen("accuse-who", title, (), choices, pauses=True, start=start)


def _aloud(play: Play, by: str) -> Screen:
    """Only an answer that would end the game is asked for twice."""
    view, no = play.view, say("to an accusation|No")
    words = say(
        "{name} names a player, a means and a clue. {lead}, are all three right?",
        name=by,
        lead=view["lead"],
    )
    choices = [
        choice(no, play.accuse, {"by": by, "answer": False}),
        opens(say("to an accusation|Yes"), _quick, play, by, True),
        opens(say("See the solution"), _remind_the_scientist, play, by),
        opens(say("Let the device judge"), _whom, play, by),
    ]
    if view["badges"] == [by]:
        choices[0] = opens(no, _quick, play, by, False)
    title, aside = say("Accuse aloud"), marked_aside(play)
    rows = [text(words), note(say("Right or wrong, the badge is spent."))]
    return Screen("accuse-quick", title, rows, choices, pauses=True, aside=aside)


@private_screen(lambda play, _: (play.view["lead"], "answer"))
def _remind_the_scientist(play: Play, secrets: Secrets, by: str) -> Screen:
    murderer = secrets["murderer"]
    rows = [fact(say("Murderer"), murderer), pair_row(play, murderer, secrets["solution"] or ())]
    choices = [choice(say("Hide it"), _hide, play, by)]
    return Screen("accuse-look", say("The solution"), rows, choices)


def _hide(play: Play, by: str) -> Outcome:
    play.handover.close("accusing")
    return return_to(prompt(_aloud, play, by))


def _quick(play: Play, by: str, right: bool) -> Screen:
    rows = [
        fact(say("Accuser"), by),
        fact(
            say("The answer"), say("to an accusation|Yes") if right else say("to an accusation|No")
        ),
    ]
    return _summary(play, rows, {"by": by, "answer": right})


def _whom(play: Play, by: str) -> Screen:
    names = [name for name in play.view["suspects"] if name != by]
    choices = [opens(name, _cards, play, by, name) for name in names]
    screen = Screen("accuse-whom", say("{name} accuses...", name=by), (), choices, pauses=True)
    return beside_hands(play, screen, names)


def _cards(play: Play, by: str, accused: str, places: tuple[int, ...] = ()) -> Screen:
    rows = [fact(say("Accused"), accused)]
    kind = len(places)
    if kind > CLUE:
        rows = [fact(say("Accuser"), by)] + rows + [pair_row(play, accused, places)]
        accusation = {"by": by, "accused": accused, "means": places[0], "clue": places[1]}
        return _summary(play, rows, accusation)
    choices = [
        opens(card, _cards, play, by, accused, places + (at + 1,))
        for at, card in enumerate(row_of(play, accused, kind))
    ]
    name = "accuse-clue" if kind == CLUE else "accuse-means"
    screen = Screen(name, which_card(kind), rows, choices, pauses=True, aside=marked_aside(play))
    return offer_cards(play, screen, accused, places)


def _summary(play: Play, rows: list[Row], accusation: Json) -> Screen:
    if play.view["badges"] == [accusation["by"]] and not accusation.get("answer"):
        rows.append(strong(say("This is the last badge. A no ends the game.")))
    else:
        rows.append(spare(text(say("Right or wrong, the badge is spent."))))
    choices = [
        choice(say("Spend the badge"), play.accuse, accusation),
        choice(say("Change it"), go_back),
        choice(say("Cancel"), close_all),
    ]
    title, aside = say("Is this the accusation?"), marked_aside(play)
    return Screen("accuse-confirm", title, rows, choices, bar=True, pauses=True, aside=aside)
