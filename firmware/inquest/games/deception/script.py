"""The order of the night, and what the Scientist reads aloud in a narrated one."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.views import Round
    from inquest.match.night import Step
    from inquest.match.rulebook import Json


def steps(options: Json, round_: Round, lap: list[str], lead: str) -> list[Step]:
    picks = [("pick", name) for name in lap] * round_["all_pick"]
    roles = [("role", name) for name in lap]
    if round_["two_laps"] or not picks:
        laps = picks + roles
    else:
        laps = [step for turn in zip(picks, roles) for step in turn]
    laps = [("study", "")] + laps + [("role", lead)] * bool(lead)
    return laps if options["night"] == "pass" else laps + script_steps(options, round_["all_pick"])


def murderer_signs(options: Json, all_pick: bool) -> bool:
    """Whether the Scientist enters the pair, from a sign made while other eyes are closed."""
    return options["crime"] == "picked" and not all_pick


def numbered(cards: list[str]) -> list[str]:
    return [f"{at} {card}" for at, card in enumerate(cards, 1)]


def script_steps(options: Json, all_pick: bool) -> list[Step]:
    """What is read aloud. The printed script is made of these too."""
    wake, sleep = say("Murderer, open your eyes."), say("Murderer, close your eyes.")
    if options["accomplice"]:
        wake = say("Murderer and Accomplice, open your eyes.")
        sleep = say("Murderer and Accomplice, close your eyes.")
    steps = _read(say("Night falls. Everyone, close your eyes."), wake)
    if murderer_signs(options, all_pick):
        sign = say("Murderer, point at one of your means and one of your clues.")
        if options["evidence"] == "device":
            sign = say("Murderer, hold up the number of your means, and then of your clue.")
        steps += _read(sign) + [("enter", "")]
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
