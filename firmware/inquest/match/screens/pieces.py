"""Screens and pieces of screens that the games share."""

from __future__ import annotations

from inquest.match.screens.phones import who_is_on_a_phone
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, action_of, choice, go_back, prompt
from inquest.ui.screen import (
    Screen,
    art,
    big,
    card,
    fact,
    fresh,
    hand,
    legend,
    note,
    pinned,
    spare,
    stand_in,
    strong,
    text,
)
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from inquest.match.play import Play
    from inquest.match.view import Clue
    from inquest.ui.actions import Choice, Outcome, Prompt
    from inquest.ui.screen import Row


def hand_rows(play: Play) -> list[Row]:
    hands = play.view["hands"]
    return [hand(name, hands[name]) for name in play.view["suspects"]] if hands else []


def legend_row(play: Play) -> Row:
    return legend(*play.view["kinds"])


def clue_row(clue: Clue, whole: bool) -> Row:
    """Unless it must be `whole`, the page may shrink it to its heading and marked space."""
    row = fact(clue["heading"], clue["words"])
    if clue["spaces"]:
        row = card(clue["heading"], clue["spaces"], clue["marked"])
        row = row if whole else spare(row)
    return fresh(row) if clue["new"] else row


def marked_rows(clues: list[Clue], in_full: bool) -> list[Row]:
    if in_full:
        return [clue_row(clue, False) for clue in clues]
    return [fact(clue["heading"], clue["words"]) for clue in clues]


def marked_aside(play: Play) -> list[Row]:
    """The clues so far, for any screen where cards are studied or chosen."""
    return [clue_row(clue, False) for clue in play.view["clues"] if clue["marked"]]


def beside_hands(play: Play, screen: Screen, names: list[str]) -> Screen:
    """For a list that begins with these players: each comes with their cards, beside the clues."""
    if hands := play.view["hands"]:
        screen.rows = [legend_row(play)] + list(screen.rows)
        screen.details = [[hand(name, hands[name])] for name in names]
    screen.aside = marked_aside(play)
    return screen


def told_apart(cards: list[list[str]]) -> list[str]:
    """A label for each card: its heading, and its first space where another shares that."""
    headings = [each[0] for each in cards]
    labels = [
        f"{each[0]} ({each[1]})" if headings.count(each[0]) > 1 else each[0] for each in cards
    ]
    return [
        f"{label} {at + 1}" if labels.count(label) > 1 else label for at, label in enumerate(labels)
    ]


def evidence(play: Play, *more: Choice) -> Screen:
    rows, choices = [legend_row(play)] + hand_rows(play), [choice(say("Close"), go_back)]
    aside, looks = marked_aside(play), len(play.view["looks"])
    # The table may well leave the device here, and the hands leave no room for the list.
    title = say("Extra looks: {list}", list=looks) if looks else say("Evidence")
    return Screen("evidence", title, rows, choices + list(more), bar=True, aside=aside)


def study(play: Play, lead_is: str, deal_by_hand: str, lead_needs: str) -> Screen:
    view = play.view
    rows = [strong(say("{name} is {role}.", name=view["lead"], role=lead_is))]
    if not view["lead"]:
        rows = [strong(say("The device is {role}.", role=lead_is))]
    if view["options"]["clues"] == "table":
        rows.append(text(lead_needs))
    if view["hands"]:
        rows += [legend_row(play)] + hand_rows(play)
    else:
        rows.append(text(deal_by_hand))
        rows.append(text(say("Each marks the end of their row where card 1 lies.")))
    rows += who_is_on_a_phone(play)
    choices = [choice(say("I am ready") if play.seat else say("Begin the night"), play.next_step)]
    return Screen("study", say("Study the evidence"), rows, choices, bar=True)


def script(play: Play, line: str, onward: Choice, paused: bool = False) -> Screen:
    """A line for the lead to read. Every line has the same pause, whoever is awake."""
    screen = Screen(
        "script", read_aloud(play), [art(icons.MOON), big(line)], back=NOTHING, aloud=line
    )
    if paused:
        screen.choices = [onward]
    else:
        screen.after = play.view["pause_s"] * 1000, action(prompt, script, play, line, onward, True)
    return screen


def night_script(play: Play, line: str) -> Screen:
    return script(play, line, choice(say("Next"), play.next_step))


def read_aloud(play: Play) -> str:
    return say("{name}, read aloud", name=play.view["lead"])


def after_role(play: Play, name: str, label: str, secret: str, work: Prompt) -> Choice:
    """The lead is last and is already in private, so going straight to work spares a wipe."""
    view, options = play.view, play.view["options"]
    is_last = view["waiting_for"] == [name] == [view["lead"]] and name not in view["phones"]
    if is_last and (options["night"], options["clues"]) == ("pass", "device"):
        return choice(label, play.go_on_to, secret, work)
    return choice(say("Hide it"), play.next_step)


def resting(screen: Screen, shortcut: Choice) -> Screen:
    """Back has nothing to close on a resting screen, so it opens one of its choices."""
    screen.back = action_of(shortcut)
    screen.back_hint = say("{choice}, hold for menu", choice=shortcut[0])
    return screen


def undoable(screen: Screen, undo: Callable[[], Outcome]) -> Screen:
    screen.undoes = True
    return resting(screen, choice(say("Undo"), undo))


def hourglass_choices(play: Play) -> list[Choice]:
    clock = play.view["clock"]
    if not clock:
        return []
    pause = choice(
        say("the hourglass|Resume") if clock["paused"] else say("Pause"), play.toggle_pause
    )
    return [pause] * bool(clock["left_ms"]) + [choice(say("Restart"), play.restart_hourglass)]


def look_rows(play: Play, brief: bool = True) -> list[Row]:
    """With `brief`, a list that cannot fit gives way, last of all that is on the screen."""
    looks = play.view["looks"]
    if not looks:
        return []
    rows = [pinned(note(say("Extra looks: {list}", list="\t".join(looks))))]
    if brief and looks[1:]:
        words = say("Extra looks: {list}, and {count} more", list=looks[-1], count=len(looks) - 1)
        rows.append(stand_in(note(words), 2))
    if brief:
        rows.append(stand_in(note(say("Extra looks: {count}, in the menu", count=len(looks))), 3))
    return rows


def apart_from(names: Sequence[str], label: str) -> str:
    """A label for a list of players, one of whom may have it for a name."""
    return say("({choice})", choice=label) if label in names else label
