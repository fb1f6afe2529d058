"""What Deception adds to the table view: badges, accusations, the speaker and the reveal."""

from __future__ import annotations

from inquest.games.deception.screens.ending import UNMASKING, outcome, reveals
from inquest.games.deception.screens.events import what_it_does
from inquest.games.deception.screens.role import ROLES
from inquest.ui import icons
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.views import View
    from inquest.match.rulebook import Json
    from inquest.table_view.content import Content


def lay_out(content: Content, view: View) -> None:
    content.lead_role = say("Forensic Scientist")
    content.tiles[0]["tone"], content.tiles[1]["tone"] = "purple", "green"
    if view["phase"] == "night":  # The Murderer picks without knowing the scene.
        content.tiles = []
    content.deal = say("Game {game}, deal {deal}", game=view["serial"], deal=view["deal"])
    if view["last"]:
        content.round = say("The last round")
    for name in view["suspects"]:
        held = name in view["badges"]
        content.give(name, "badge" if held else "spent", say("Badge") if held else say("Spent"))
    for name in view["vouched"]:
        content.give(name, "tick", say("Vouched for"))
    content.post(say("Accusations"), [_accusation(view, *each) for each in view["accusations"]])
    content.post(
        say("Replaced tiles"), [f"{heading} ({words})" for heading, words in view["dropped"]]
    )
    if view["asked"]:
        _ask(content, view, view["asked"])
    elif view["answering"]:
        _answer(content, view, *view["accusations"][-1])
    elif view["hunting"]:
        content.headline = say("The hunt")
        _unmask(content, view, ["murderer", "accomplice"])
        content.announce(
            say("The guilty have one way out"),
            say("If they name the Witness, they win."),
            emblem=icons.MASK,
        )
    elif view["finished"]:
        _close_the_case(content, view)
    elif view["phase"] == "play":
        _investigate(content, view)


def _ask(content: Content, view: View, move: Json) -> None:
    accused, places = move["accused"], (move["means"], move["clue"])
    content.headline = say("{name} accuses", name=move["by"])
    _single_out(content, accused, places)
    question = say("Was it {name}?", name=accused)
    content.announce(question, kind="asked", cards=_pair(view, accused, places))


def _answer(content: Content, view: View, move: Json, right: bool) -> None:
    content.headline, cards = say("{name} accuses", name=move["by"]), []
    if "accused" in move:
        places = move["means"], move["clue"]
        _single_out(content, move["accused"], places)
        cards = _pair(view, move["accused"], places)
    question = _question(view, move)
    if right:
        content.announce(say("Yes."), question, kind="yes", emblem=icons.YES, cards=cards)
    else:
        content.announce(say("No."), question, kind="no", emblem=icons.NO, cards=cards)


def _investigate(content: Content, view: View) -> None:
    speaker, lap = view["speaker"], view["lap"]
    if view["event"]:
        title, effect, story = view["event"]
        content.headline = say("An event")
        lines = [story] * bool(story) + [what_it_does(view, effect)]
        content.announce(title, *lines, emblem=icons.BOLT)
    elif speaker is not None and speaker < len(lap):
        content.seats[lap[speaker]]["speaking"] = True
        content.headline = say("{name} speaks", name=lap[speaker])
    elif speaker is not None:
        content.headline = say("All have spoken")
    else:
        content.headline = say("The scene")


def _close_the_case(content: Content, view: View) -> None:
    """No sooner than the handheld, which reveals a step at a time."""
    content.headline = say("The case is closed")
    steps, step = reveals(view), view["closing"]
    withheld = [role for role, _ in steps[step:]]
    hunted = ("murderer", "accomplice") if "named" in view else ()
    _unmask(content, view, [role for role in _ROLES if role in hunted or role not in withheld])
    if not withheld:
        _single_out(content, view["murderer"], view["solution"])
        for name in view["winners"]:
            content.give(name, "trophy", say("Wins"))
    if step > len(steps):
        content.explain(view.get("meant", []))
    cards = [] if withheld else _pair(view, view["murderer"], view["solution"])
    emblem, side, why = outcome(view)
    if step > len(steps) + 1:
        won = say("The game goes to {names}.", names=listed(view["winners"]))
        content.announce(side, won, kind="win", emblem=icons.TROPHY)
    elif step > len(steps):
        solution = _cards(view, view["murderer"], view["solution"])
        content.announce(say("The solution"), solution, cards=cards)
    elif step:
        role, name = steps[step - 1]
        content.headline = say(UNMASKING[role][1])
        content.announce(name, kind="unmasking", emblem=ROLES[role][0], cards=cards)
    else:
        content.announce(side, why, emblem=emblem)


_ROLES = ("murderer", "accomplice", "witness")


def _unmask(content: Content, view: View, roles: list[str]) -> None:
    names: Json = dict(view)
    for role, title in zip(_ROLES, (say("Murderer"), say("Accomplice"), say("Witness"))):
        if role in roles and names[role]:
            content.unmask(names[role], title, role != "witness")


def _single_out(content: Content, name: str, places: Sequence[int]) -> None:
    content.seats[name]["singled_out"] = [(0, places[0] - 1), (1, places[1] - 1)]


def _pair(view: View, name: str, places: Sequence[int]) -> list[str]:
    if view["hands"]:
        rows = view["hands"][name].split("\n")
        return [rows[row].split("\t")[places[row] - 1] for row in (0, 1)]
    return [
        say("Means card {number}", number=places[0]),
        say("Clue card {number}", number=places[1]),
    ]


def _cards(view: View, name: str, places: Sequence[int]) -> str:
    means, clue = _pair(view, name, places)
    return say("{name}: {means}, {clue}", name=name, means=means, clue=clue)


def _question(view: View, move: Json) -> str:
    if "accused" not in move:
        return say("asked aloud")
    return _cards(view, move["accused"], (move["means"], move["clue"]))


def _accusation(view: View, move: Json, right: bool) -> str:
    by, question = move["by"], _question(view, move)
    if right:
        return say("Yes to {name} · {question}", name=by, question=question)
    return say("No to {name} · {question}", name=by, question=question)
