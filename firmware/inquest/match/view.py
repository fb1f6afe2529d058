"""The part of the public view that every game has."""

from __future__ import annotations

from inquest import memo
from inquest.match.look_words import in_words
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypedDict

    from inquest.match.hourglass import Hourglass
    from inquest.match.night import Night
    from inquest.match.rulebook import Json, Rulebook
    from inquest.protocols import Save

    class Clue(TypedDict):
        """A clue card or a scene tile. A real one has a heading to know it by, and no spaces."""

        heading: str
        spaces: list[str]
        marked: int | None  # from 1; None also where tokens are not tracked
        placed: bool  # it has its token or marker
        new: bool
        words: str  # what its token says

    class Clock(TypedDict):
        left_ms: int
        total_s: int
        paused: bool

    class TableView(TypedDict):
        """What everyone may know in any game: plain JSON that shares nothing with the save."""

        game: str
        title: str
        serial: int
        round: int
        deal: int
        phase: str
        options: Json
        tracked: bool  # the device knows where the tokens lie
        players: list[str]
        lead: str
        suspects: list[str]
        lap: list[str]  # the suspects, from the lead's left
        kinds: list[str]  # what the two rows of a hand are
        hands: dict[str, str] | None  # a line for each row, and tabs between its cards
        clues: list[Clue]
        clock: Clock | None
        step: list[str] | None  # of the night: its kind, and whose turn it is or what is read
        waiting_for: list[str]  # who could take a step of the night now
        phones: list[str]  # who has one
        call: str  # who made the lead's last call from a phone, in words
        agreed: list[str]  # to a call that takes a majority, until it is made
        majority: int
        ready: list[str]  # those who have done with the study
        told: list[str]  # those who have seen their role
        reminding: bool
        looks: list[str]  # the openings that did not end in their step, in words
        redealt: bool  # the deal before this one was given up
        secrets_shut: bool  # the outcome is being settled, so none may be opened again
        settling: bool  # and the game cannot be given up
        pause_s: int  # at each line of a narrated night
        judged: bool
        finished: bool
        closed: bool  # the table has left it, and is only seeing the result again

    class Facts(Protocol):
        """A match, as far as the public view reads it."""

        TITLE: str
        LEADS_SECRET: str
        save: Save
        game: Rulebook
        night: Night
        phones: list[str]
        hourglass: Hourglass | None

        @property
        def round_number(self) -> int: ...
        @property
        def beat(self) -> tuple[object, ...]: ...
        @property
        def tracked(self) -> bool: ...
        @property
        def secrets_shut(self) -> bool: ...
        @property
        def settling(self) -> bool: ...
        @property
        def judged(self) -> bool: ...


def table_view(match: Facts, own: Any) -> TableView:
    """`own` is the game's part of the view."""
    save, game, hourglass, step = match.save, match.game, match.hourglass, match.night.step
    round_, hands = save["round"], save["moves"][0].get("hands")
    view: TableView = {
        "game": save["game"],
        "title": say(match.TITLE),
        "serial": save["serial"],
        "round": match.round_number,
        "deal": round_["deal"],
        "phase": "result" if match.judged else "night" if step else "play",
        "options": dict(game.options),
        "tracked": match.tracked,
        "players": game.players[:],
        "lead": game.lead,
        "suspects": game.all_but(game.lead),
        "lap": game.lap,
        "kinds": own["kinds"],
        "hands": dict(hands) if hands else None,
        "clues": own["clues"],
        "clock": _clock(hourglass) if hourglass else None,
        "step": list(step) if step else None,
        "waiting_for": match.night.waiting_for(game.players),
        "phones": match.phones[:],
        "call": _call(round_.get("call")),
        "agreed": _agreed(match),
        "majority": len(game.players) // 2 + 1,
        "ready": match.night.ready(),
        "told": match.night.told(game.players),
        "reminding": bool(round_["reminding"]),
        "looks": _looks(match, round_["listed"]),
        "redealt": round_["deal"] > 1 or (save["follows_abandoned"] and not save["rounds"]),
        "secrets_shut": match.secrets_shut,
        "settling": match.settling,
        "pause_s": save["pause_s"],
        "judged": match.judged,
        "finished": game.finished,
        "closed": save["closed"],
    }
    view.update(own)
    return view


def clue(card: str, marked: int | None, placed: bool, new: bool, words: str) -> Clue:
    """`card` is a heading, and its spaces if it is on screen. `words` serves where they do not."""
    parts = list(memo.parts(card, "\t"))
    return {
        "heading": parts[0],
        "spaces": parts[1:],
        "marked": marked,
        "placed": placed,
        "new": new,
        "words": parts[marked] if marked and parts[1:] else words,
    }


def _call(call: list[str] | None) -> str:
    return say("{names} chose: {choice}", names=listed(call[1:]), choice=call[0]) if call else ""


def _agreed(match: Facts) -> list[str]:
    """An agreement lapses as soon as the game moves on."""
    beat, names = match.save["round"].get("agreed") or ("", [])
    return names[:] if names and beat == str(match.beat) else []


def _clock(hourglass: Hourglass) -> Clock:
    return {"left_ms": hourglass.left_ms, "total_s": hourglass.total_s, "paused": hourglass.paused}


def _looks(match: Facts, entries: list[list[Any]]) -> list[str]:
    # A short list shows the last, and the lead's secrets tell the most.
    leads = [entry for entry in entries if entry[0] == match.game.lead]
    others = [entry for entry in entries if entry[0] != match.game.lead]
    return in_words(others + leads, match.game.players, match.LEADS_SECRET)
