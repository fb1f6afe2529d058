"""From the deal until play: the study, the picks, the roles and the narrated script."""

from __future__ import annotations

from inquest.games.deception.cards import CLUE, KINDS, pair_rows, row_of
from inquest.table.handover import private
from inquest.table.screens import script, study
from inquest.ui.screen import DONE, Screen, fact, go_back, note, spare, strong, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.ui.screen import Call

# With the lines around them, every role has about as much to read.
ADVICE = {
    "Investigator": "Your pick does not count. Find the true pair.",
    "Murderer": "Your pick is the solution. Keep it hidden.",
    "Accomplice": "You win if the solution stays hidden.",
    "Witness": "Steer the others, but never be noticed.",
    "Forensic Scientist": "From now on, only your markers speak.",
}


def steps(play: Play) -> list[tuple[str, str]]:
    options = play.options
    picks = [("pick", name) for name in play.lap] * play.picks_on_screen
    roles = [("role", name) for name in play.lap]
    if _two_laps(play) or not picks:
        laps = picks + roles
    else:
        laps = [step for turn in zip(picks, roles) for step in turn]
    laps = [("study", "")] + laps + [("role", play.lead)]
    if options["night"] == "pass":
        return laps
    guilty = "Murderer and Accomplice" if options["accomplice"] else "Murderer"
    lines = ["Night falls. Everyone, close your eyes.", guilty + ", open your eyes."]
    if not picks:
        lines += ["Murderer, point at one of your means and one of your clues.", "enter"]
    elif options["accomplice"]:
        lines += ["Accomplice, read what I show you.", "show"]
    lines.append(guilty + ", close your eyes.")
    if options["witness"]:
        lines += [
            "Witness, open your eyes. I point at the guilty two.",
            "Witness, close your eyes.",
        ]
    lines.append("Morning comes. Everyone, open your eyes.")
    return laps + [("script" if " " in line else line, line) for line in lines]


def screen(play: Play, step: str, what: str) -> Screen:
    if step == "study":
        hand = play.options["hand"]
        by_hand = f"Give all others a badge, and {hand} means and {hand} clue cards face up."
        tiles = "They lay out tiles: 1 is the cause, 2 a location, 3 to 6 general ones."
        return study(play, "the Forensic Scientist", by_hand, tiles)
    if step == "pick":
        return _pick(play, what)
    if step == "script":
        return script(play, what)
    if step == "enter":
        return enter(play, True)
    if step == "show":
        view = play.private(play.lead)
        rows = [fact("Murderer", view["murderer"])]
        rows += pair_rows(play, view["murderer"], view["solution"])
        shown = Screen("show-solution", "Show the Accomplice", rows, [("Next", play.next_step)])
        return private(shown, play.lead, "show")
    if what == play.lead and play.options["night"] == "pass" and play.options["clues"] == "device":
        return role(play, what, "role", ("Place markers", _straight_to_work, play))
    return role(play, what, "role", ("Hide it", play.next_step))


def role(play: Play, name: str, secret: str, then: Call) -> Screen:
    view = play.private(name)
    title = view["role"]
    rows = [strong(f"You are {'an' if title == 'Investigator' else 'the'} {title}.")]
    for other in ("murderer", "accomplice", "witness"):
        if view.get(other):
            rows.append(fact(other[0].upper() + other[1:], view[other]))
    rows += [fact("Guilty", guilty) for guilty in view.get("guilty", ())]
    if view.get("solution"):
        rows += pair_rows(play, view.get("murderer", name), view["solution"])
    elif view.get("picked") and "guilty" not in view:
        rows += pair_rows(play, name, view["picked"])
    if glance := view.get("glance"):
        rows.append(fact("Glance at", glance + "'s cards" * (len(glance) < 12)))
    picked = play.picks_on_screen or name == play.lead
    rows.append(spare(note(ADVICE[title] if picked else "Keep a straight face, and listen.")))
    if glance:
        rows.append(spare(note("Everyone is given a glance, as cover.")))
    # With a short title and the advice spare, the longest names need no second page, which would
    # cost the guilty one more press than the rest.
    return private(Screen("role", "Your role", rows, [then]), name, secret)


def enter(play: Play, by_night: bool, *places: int) -> Screen:
    """The Scientist enters the pair that the Murderer pointed at, or corrects it."""
    murderer = play.private(play.lead)["murderer"]
    rows = [fact("Murderer", murderer)]
    if len(places) > CLUE:
        choices: list[Call] = [
            ("It is right", play.enter_solution) + places,
            ("Change it", go_back),
        ]
        rows += pair_rows(play, murderer, places)
        screen = Screen("solution-confirm", "The solution", rows, choices)
    else:
        kind = len(places)
        choices = _row_choices(play, murderer, kind, (enter, play, by_night) + places)
        title = f"Which {KINDS[kind].lower()}?"
        screen = Screen("solution-entry", title, rows, choices, scatter=len(choices))
    return private(screen, play.lead, "solution" if by_night else "role")


def _pick(play: Play, name: str, *places: int) -> Screen:
    kind = len(places)
    if kind > CLUE:
        rows = pair_rows(play, name, places) + [note("All pick. Only the guilty pick will count.")]
        choices: list[Call] = [("Keep them", play.pick, name) + places, ("Change it", go_back)]
        screen = Screen("pick-confirm", name, rows, choices)
    else:
        choices = _row_choices(play, name, kind, (_pick, play, name) + places)
        words = "which clue would you leave behind?" if places else "by which means?"
        rows = [text("If you were the one who did it, " + words)]
        screen = Screen("pick-" + KINDS[kind].lower(), name, rows, choices, scatter=len(choices))
    return private(screen, name, "pick" if _two_laps(play) else "role")


def _row_choices(play: Play, name: str, kind: int, onward: Call) -> list[Call]:
    return [(card,) + onward + (at + 1,) for at, card in enumerate(row_of(play, name, kind))]


def _two_laps(play: Play) -> bool:
    """The Accomplice must be told a solution that may be picked after their turn."""
    return bool(play.options["accomplice"] and play.options["night"] == "pass")


def _straight_to_work(play: Play) -> Call:
    """The Scientist has the device and is already in private, so the table is spared a wipe."""
    play.next_step(play.open("desk", "desk"))
    return DONE, play.open, "desk", "desk"
