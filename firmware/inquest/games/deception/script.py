"""The order of the night, and what the Scientist reads aloud in a narrated one."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.night import Step
    from inquest.match.rulebook import Json


def steps(options: Json, lap: list[str], lead: str) -> list[Step]:
    picks = [("pick", name) for name in lap] * all_pick(options)
    roles = [("role", name) for name in lap]
    if two_laps(options) or not picks:
        laps = picks + roles
    else:
        laps = [step for turn in zip(picks, roles) for step in turn]
    laps = [("study", "")] + laps + [("role", lead)] * bool(lead)
    if options["night"] == "pass":
        return laps
    return laps + script_steps(options)


def all_pick(options: Json) -> bool:
    on_screen = options["night"] == "pass" or options["evidence"] == "device"
    return bool(on_screen and options["crime"] == "picked")


def two_laps(options: Json) -> bool:
    """The Accomplice must be told a solution that may be picked after their turn."""
    return bool(options["accomplice"] and options["night"] == "pass")


def script_steps(options: Json) -> list[Step]:
    wake, sleep = say("Murderer, open your eyes."), say("Murderer, close your eyes.")
    if options["accomplice"]:
        wake = say("Murderer and Accomplice, open your eyes.")
        sleep = say("Murderer and Accomplice, close your eyes.")
    steps = _read(say("Night falls. Everyone, close your eyes."), wake)
    if options["evidence"] == "table" and options["crime"] == "picked":
        steps += _read(say("Murderer, point at one of your means and one of your clues."))
        steps.append(("enter", ""))
    elif options["accomplice"]:
        steps += _read(say("Accomplice, read what I show you.")) + [("show", "")]
    steps += _read(sleep)
    if options["witness"]:
        steps += _read(
            say("Witness, open your eyes. I point at the guilty two."),
            say("Witness, close your eyes."),
        )
    return steps + _read(say("Morning comes. Everyone, open your eyes."))


def _read(*lines: str) -> list[Step]:
    return [("script", line) for line in lines]
