"""The device's turn as the Forensic Scientist."""

from __future__ import annotations

from inquest.games.deception import TILES
from inquest.games.deception.views import first_spent
from inquest.lead.links import links_in
from inquest.lead.meaning import clue_of, noted
from inquest.lead.scientist import Scientist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.state import State
    from inquest.lead.protocols import Clue


def take_turn(match: State) -> None:
    """Places one marker, or carries out an event that needs none."""
    round_, effect = match.round, match.event[1] if match.event else None
    if not round_["held_back"]:
        if effect in ("deadline", "reinstate"):
            done = {"last": True} if effect == "deadline" else {"badge": first_spent(match.view)}
            match.make_event(dict(done, then_replace=True))
            round_["fresh"] = []
            return
        marks = _change(match, effect) if match.game.markers else _lay(match)
        round_["held_back"] = [[tile, list(clue)] for tile, clue in marks]
        round_["locations"] = []
        for tile, clue in marks:
            round_["tiles"][tile - 1] = clue[0]
    tile, clue = round_["held_back"].pop(0)
    earlier = [(move["card"], move["spot"]) for move in match.made("mark") if move["tile"] == tile]
    round_["fresh"] = [] if earlier[-1:] == [(clue[0], clue[1])] else [tile]
    match.move(noted({"do": "mark", "tile": tile}, "spot", clue))


def _lay(match: State) -> list[tuple[int, Clue]]:
    cause, *general = [tile for tile in match.round["tiles"] if tile]
    return list(zip(TILES, _scientist(match).lay(cause, match.round["locations"], general)))


def _change(match: State, effect: str | None) -> list[tuple[int, Clue]]:
    """Clears the tiles that are to be marked afresh, and gives their markers."""
    latest = {move["tile"]: clue_of(move, "spot") for move in match.made("mark")}
    scene, pile = [latest[tile] for tile in TILES], match.round["pile"]
    if effect == "rethink":
        marks = [_scientist(match).rethink(scene)]
        match.make_event({"lift": [marks[0][0]]})
        return marks
    marks = _scientist(match).replace(scene, pile[: 2 if effect else 1])
    if effect:
        match.make_event({"replace": [tile for tile, _ in marks]})
    else:
        match.move({"do": "replace", "tile": marks[0][0]})
    match.round["pile"] = pile[len(marks) :]
    return marks


def _scientist(match: State) -> Scientist:
    game, hands = match.game, match.save["moves"][0]["hands"]
    assert game.solution
    return Scientist(
        links_in(match.packs),
        [hands[name] for name in game.players],
        game.players.index(game.murderer),
        game.solution,
        match.options["voice"],
        game.round,
        match.host.watch_buttons,
    )
