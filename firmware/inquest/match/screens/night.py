"""The parts of the night that the games share: the study, and a script to read aloud."""

from __future__ import annotations

from inquest.match.screens.evidence import hand_rows, legend_row
from inquest.match.screens.phones import who_is_on_a_phone
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, choice, prompt
from inquest.ui.screen import Screen, art, big, note, spare, strong, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.play import Play
    from inquest.ui.actions import Choice, Prompt


def study(play: Play, lead_is: str, gloss: str, deal_by_hand: str, lead_needs: str) -> Screen:
    view = play.view
    rows = [strong(say("{name} is {role}.", name=view["lead"], role=lead_is))]
    if not view["lead"]:
        rows = [strong(say("The device is {role}.", role=lead_is))]
    rows.append(spare(note(gloss)))
    if view["options"]["clues"] == "table":
        rows.append(text(lead_needs))
    if view["hands"]:
        rows += [legend_row(play)] + hand_rows(play)
    else:
        rows.append(text(deal_by_hand))
        rows.append(text(say("Agree at which end of each row card 1 lies.")))
    rows += who_is_on_a_phone(play)
    choices = [choice(say("I am ready") if play.seat else say("Begin the night"), play.next_step)]
    return Screen("study", say("Study the evidence"), rows, choices, bar=True)


def script(play: Play, line: str, onward: Choice, paused: bool = False) -> Screen:
    """A line to read out, with any list below it. Each has the same pause, whoever is awake."""
    sentence, *lists = line.split("\n")
    rows = [art(icons.MOON), big(sentence)] + [strong(each) for each in lists]
    rows.append(note(say("Then pause, until Next appears.")))
    screen = Screen("script", read_aloud(play), rows, back=NOTHING, aloud=line)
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
