"""What the table, or one player, may know. Each view lists what it lets in."""

from __future__ import annotations

from inquest.games.deception import TILES
from inquest.match import looks
from inquest.match.view import clue
from inquest.memo import parts
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Literal, NotRequired, TypedDict

    from inquest import protocols
    from inquest.games.deception.rules import Game
    from inquest.match.rulebook import Json
    from inquest.match.view import Clue, TableView

    class Round(protocols.Round):
        tiles: list[str | None]  # None for a real one, or a location not yet chosen
        locations: list[str]
        pile: list[str]
        events: list[str | None]  # what rounds 2 and 3 draw, if it is an event
        drawn: bool  # this round's draw has been seen
        fresh: list[int]  # the tiles marked at the last showing
        draft: list[list[Any]]  # the Scientist's steps since the table last saw the scene
        held_back: list[list[Any]]  # the device's markers that are yet to be placed: tile, clue
        all_pick: bool  # everyone picks a pair on the night's lap
        two_laps: bool  # and all do so before anyone sees a role
        picks: dict[str, list[int]]
        glances: dict[str, str]
        speaker: int | None
        asked: NotRequired[Json]  # an accusation that is on show, and not yet judged
        answering: bool
        closing: int

    class Own(TypedDict):
        kinds: list[str]
        clues: list[Clue]  # the six tiles
        dropped: list[list[str]]  # each replaced tile's heading, and what its marker said
        last: bool  # this round is
        draw_due: bool
        event_due: bool  # real tiles may yet turn one up this round
        all_pick: bool
        two_laps: bool
        may_undo: bool  # the round has only just been begun
        event: list[str] | None  # once the draw has turned it up: title, effect, story
        badges: list[str]
        accusations: list[list[Any]]  # the move, and its answer
        vouched: list[str]
        speaker: int | None  # in the lap; past its end, all have spoken
        asked: Json | None
        answering: bool
        hunting: bool
        closing: int  # the step of the closing reveal
        murderer: NotRequired[str]  # these two from a yes
        accomplice: NotRequired[str | None]
        witness: NotRequired[str | None]  # and the rest at the end
        solution: NotRequired[list[int]]
        winners: NotRequired[list[str]]
        named: NotRequired[str]  # whom the guilty took for the Witness
        meant: NotRequired[list[list[str]]]  # by the device's markers

    class View(TableView, Own):
        pass

    class Secrets(TypedDict, total=False):
        role: Literal["scientist", "murderer", "accomplice", "witness", "investigator"]
        murderer: str
        accomplice: str | None
        witness: str | None
        guilty: list[str]
        solution: Sequence[int] | None
        picked: Sequence[int] | None
        glance: str | None


def own(game: Game, moves: list[Json], round_: Round) -> Own:
    accusations, events = (
        [move for move in moves if move["do"] == do] for do in ("accuse", "event")
    )
    view = public(game, accusations, events, round_)
    view["dropped"] = dropped(moves)
    if moves[-1]["do"] == "name_witness":
        view["named"] = moves[-1]["named"]
    if game.options["events"] and game.options["clues"] == "table":
        latest = [move["do"] for move in moves if move["do"] in ("event", "end_round")][-1:]
        view["event_due"] = latest == ["end_round"]
    if moves[-1]["do"] == "end_round" and not game.finished:
        # The opening under way is left out, so that the view stays still behind a cover.
        desk = [game.lead, f"desk {game.round}.6"]
        seen = looks.times_opened(round_, *desk) > (round_["open"] == desk)
        begun = game.options["clues"] == "table" and round_["draft"]
        view["may_undo"] = not (seen or begun or round_["drawn"])
    return view


def public(game: Game, accusations: list[Json], events: list[Json], table: Round) -> Own:
    event = game.replacement_due and table["drawn"] and table["events"][game.round - 2]
    new = table["fresh"] if len(table["fresh"]) < len(game.markers) else []
    view: Own = {
        "kinds": [say("a row of cards|Means"), say("evidence|Clues")],
        "clues": [tile_clue(table["tiles"], game.markers, tile, tile in new) for tile in TILES],
        "dropped": [],
        "last": game.round == game.last_round,
        "draw_due": game.replacement_due,
        "event_due": False,
        "all_pick": table["all_pick"],
        "two_laps": table["two_laps"],
        "may_undo": False,
        "event": event.split("\t") if event else None,
        "badges": game.badges[:],
        "accusations": [[dict(move), answer] for move, answer in zip(accusations, game.answers)],
        "vouched": [event["vouched"] for event in events if "vouched" in event],
        "speaker": table["speaker"],
        "asked": dict(table["asked"]) if "asked" in table else None,
        "answering": table["answering"],
        "hunting": game.hunting,
        "closing": table["closing"],
    }
    if game.hunting or game.finished:
        view["murderer"], view["accomplice"] = game.murderer, game.accomplice
    if game.finished:
        view["witness"], view["solution"] = game.witness, list(game.solution or ())
        view["winners"] = game.winners[:]
    return view


def private(game: Game, table: Round, name: str, told: bool) -> Secrets:
    """Until they are `told`, players in a narrated night know their role and no more."""
    picked = table["picks"].get(name)
    # Only a pair of real cards needs a glance, and by night the Accomplice's eyes are open anyway.
    glancing = game.options["evidence"] == "table" and game.options["night"] == "pass"
    view: Secrets = {
        "role": "investigator",
        "glance": table["glances"].get(name) if glancing else None,
    }
    if name == game.lead:
        view = {
            "role": "scientist",
            "murderer": game.murderer,
            "accomplice": game.accomplice,
            "witness": game.witness,
            "solution": game.solution,
        }
    elif name == game.murderer:
        view["role"], view["solution"] = "murderer", game.solution or picked
        if told:
            view["accomplice"] = game.accomplice
    elif name == game.accomplice:
        view["role"] = "accomplice"
        if told:
            view["murderer"], view["solution"] = game.murderer, game.solution
            view["glance"] = game.murderer if glancing else None
    elif name == game.witness:
        view["role"] = "witness"
        if told:
            view["guilty"] = game.guilty
    if "solution" not in view:
        view["picked"] = picked
    return view


def dropped(moves: list[Json]) -> list[list[str]]:
    found, marks = [], {}
    for move in moves:
        if move["do"] == "mark":
            marks[move["tile"]] = move
        for tile in [move["tile"]] if move["do"] == "replace" else move.get("replace", ()):
            if "card" in marks[tile]:
                words = parts(marks[tile]["card"], "\t")
                found.append([words[0], words[marks[tile]["spot"]]])
    return found


def tile_clue(
    tiles: Sequence[str | None], markers: dict[int, int | None], tile: int, new: bool = False
) -> Clue:
    spot, placed = markers.get(tile), tile in markers
    words = say("Spot {number}", number=spot) if spot else say("Marked") if placed else "?"
    return clue(tiles[tile - 1] or _real_heading(tile), spot, placed, new, words)


def _real_heading(tile: int) -> str:
    return (
        (say("Cause"), say("Location"))[tile - 1]
        if tile <= 2
        else say("Tile {number}", number=tile)
    )


def first_spent(view: View) -> str | None:
    """Whose badge the device hands back."""
    accusers = [move["by"] for move, _ in view["accusations"]]
    for at, name in enumerate(accusers):
        if name not in view["badges"] and name not in accusers[at + 1 :]:
            return str(name)
    return None


def speaking(view: View) -> str:
    """Who has the floor, if anyone."""
    at, lap = view["speaker"], view["lap"]
    return lap[at] if at is not None and at < len(lap) else ""
