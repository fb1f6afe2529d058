"""What Singing Bone adds to the table view: seals, the pointing, scores and the reveal."""

from __future__ import annotations

from inquest.games.singing_bone import CLUES, ROW
from inquest.games.singing_bone.screens.pointing import BEATS
from inquest.games.singing_bone.screens.scores import ranking, so_far
from inquest.ui import icons
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.views import View
    from inquest.table_view.content import Content


def lay_out(content: Content, view: View) -> None:
    content.lead_role, content.places = say("The Bone"), CLUES
    for by, clues in view["sealed"]:
        content.give(by, "seal", say("Sealed at clue {number}", number=clues))
    if view["stage"] == "locking":
        for by in view["locked"]:
            content.give(by, "tick", say("Locked in"))
    accusations = view["pointed"] + view["opened"]
    for by, accused in accusations:
        content.give(by, "point", accused or say("Nobody"))
    tally = []
    for name in view["suspects"]:
        if accusers := [by for by, accused in accusations if accused == name]:
            words = say("{name}, by {accusers}", name=name, accusers=listed(accusers))
            tally.append((-len(accusers), words))
    content.post(say("Accused"), [words for _, words in sorted(tally)])
    if view["options"]["scoring"]:
        _keep_score(content, view)
    if view["outcome"]:
        _reveal(content, view)
    elif view["phase"] == "play":
        content.headline = _headline(view)
    if view["stage"] in ("count", "three"):  # A poll could miss a beat, so the page keeps time.
        beats = [say(beat) for beat in BEATS]
        content.announce(content.headline, *beats, kind="count", emblem=icons.POINT)


def _headline(view: View) -> str:
    stage, played = view["stage"], len(view["clues"])
    if stage == "clues" and played:
        return say("Clue {number} of {count}", number=played, count=CLUES)
    return {
        "clues": say("The Bone is silent"),
        "last glass": say("The last timer"),
        "locking": say("Lock in your choice"),
        "count": say("On three, point!"),
        "three": say("On three, point!"),
        "opened": say("The seals are opened"),
        "singing": say("The Bone sings at last"),
    }.get(stage) or say("The accusations")


def _keep_score(content: Content, view: View) -> None:
    rounds = view["options"]["rounds"]
    content.round = say("Round {number} of {count}", number=view["round"], count=rounds)
    gained = (view["outcome"] and view["outcome"]["points"]) or {}
    for name in view["players"]:
        more = f" (+{gained[name]})" if gained.get(name) else ""
        content.score(name, str(view["scores"].get(name, 0)) + more)


def _reveal(content: Content, view: View) -> None:
    murderer, outcome = view["murderer"], view["outcome"]
    assert murderer and outcome
    content.unmask(murderer, say("Murderer"), True)
    if view["stage"] not in ("unmasked", "won"):
        content.explain(view.get("meant", []))
    if view["stage"] == "winners":
        winners, content.headline = view["winners"], say("The game is over")
        won = say("The game goes to {names}.", names=listed(winners))
        content.announce(won, kind="win", emblem=icons.TROPHY)
    else:
        winners, caught = outcome["winners"], outcome["caught"]
        content.headline = say("The murderer is caught") if caught else say("The murderer escapes")
        won = say("The round goes to {names}.", names=listed(winners))
        if view["stage"] == "won":
            content.announce(won, kind="win", emblem=icons.TROPHY)
        elif view["stage"] == "revealed":
            _recall_the_clues(content, view, murderer)
        elif view["stage"] == "scores":
            lines = [f"{name} · {points}" for name, points in ranking(view)]
            content.announce(so_far(view), *lines, kind="ranking")
        else:
            unmasked = say("It was {name}!", name=murderer)
            content.announce(unmasked, won, kind="unmasking", emblem=icons.MASK)
    for name in winners:
        content.give(name, "trophy", say("Wins"))


def _recall_the_clues(content: Content, view: View, murderer: str) -> None:
    content.seats[murderer]["singled_out"] = [(row, at) for row in (0, 1) for at in range(ROW)]
    sung = " · ".join([clue["words"] for clue in view["clues"] if clue["spaces"]])
    title = say("The clues were about {name}", name=murderer)
    content.announce(title, *[sung] * bool(sung), emblem=icons.BONE)
