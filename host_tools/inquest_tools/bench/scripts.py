"""The games that the benchmarks play, recorded press by press on the CPython simulator."""

import json
from collections.abc import Callable
from typing import NamedTuple

from inquest.store import documents, player, roster
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.headless import Session
from inquest_sim.handheld import Handheld
from inquest_sim.player import Player
from inquest_tools.boards import Profile
from inquest_tools.image import Files, build_image, flash_files

SEED = 1
LONGEST_NAMES = [initial.ljust(16, "e") for initial in "ABCDEFGHIJKL"]
TEN_NAMES = (
    "Margaret",
    "Tom",
    "Priya",
    "Kwame",
    "Sofia",
    "Wei",
    "Oliver",
    "Ana",
    "Jonas",
    "Ruth",
)
READING_MS = 2000  # allowed before every choice in a typical game
TALK_MS = 60_000  # and at every scene


class Shown(NamedTuple):
    """What the glass holds after a step."""

    screen: str
    private_to: str | None
    refreshes: int  # so far


class Recording(Player):
    def __init__(self, profile: Profile, data: Files) -> None:
        self.data = data
        runtime = CPythonRuntime(flash_files(build_image(profile, compiled=False)) | data)
        self.handheld = Handheld(profile, runtime, SEED)
        self.handheld.chip.counts_micros = False
        session = Session(self.handheld)
        super().__init__(session.answer, session.probe.report())
        self.steps: list[str] = []
        self.shown: list[Shown] = []
        self.watchers.append(Recording._note)

    def _note(self) -> None:
        if "get" in self.request:  # Looking on changes nothing.
            return
        action, what = next(iter(self.request.items()))
        self.steps.append(
            f"post {json.dumps(self.request)}" if action == "post" else f"{action} {what}"
        )
        self.shown.append(Shown(self.screen, self.private_to, sum(self.refreshes.values())))


def _twelve(profile: Profile) -> Recording:
    """Deception's setup with the longest names, every option and the largest hands."""
    rows = [
        player.Player(at + 1, name, 0, player.TABLE).row() for at, name in enumerate(LONGEST_NAMES)
    ]
    stored = {"last_id": len(rows), "dealt": 0, "counted": [0, 0], "players": rows}
    table = Recording(
        profile, {documents.DATA + roster.KIND: documents.encode(roster.KIND, stored)}
    )
    table.choose("New game", "Deception", "12 players", "Extra roles", "Accomplice and Witness")
    table.choose("More options", "Night", "passed round", "Events", "Hand", "5 + 5", "Done")
    return table


def heaviest(profile: Profile) -> Recording:
    """That game to its end, through every part of its code."""
    table = _twelve(profile)
    table.choose("Deal")
    table.play_until("scene")
    table.menu("Rules", "Next", "Close", "Look again", "Everyone in turn")
    table.play_until("scene")
    for aside in ("Evidence", "Tiles", "Badges"):
        table.choose(aside, "Close")
    for _ in range(3):
        table.choose("Presentations" if "Presentations" in table.choices else "Draw a tile")
        table.play_until("presentation")
        table.wait(40_000)
        for _ in range(3):
            table.choose("Accuse")
            table.press("ok")
            table.choose("Let the device judge")
            table.play_until("answer")
            table.choose("Continue")
        table.choose("Evidence", "Close", "Skip the rest")
        if "Next round" not in table.choices:
            break
        table.choose("Next round")
    _solve(table)
    table.play_until("solution")
    return table


def led(profile: Profile) -> Recording:
    """That game with the device as the Scientist."""
    table = _twelve(profile)
    table.choose("Scientist", "the device", "Deal")
    table.play_until("solution")
    return table


def _solve(table: Recording) -> None:
    moves = table.ask({"record": True})["record"]["moves"]
    murderer, crime = moves[0]["murderer"], moves[1]
    table.choose("Accuse")
    table.choose(next(name for name in table.choices if name != murderer))
    table.choose("Let the device judge", murderer)
    table.choose_row(crime["means"] - 1)
    table.choose_row(crime["clue"] - 1)


def _unhurried(table: Recording, end: str, talk_ms: Callable[[], int]) -> None:
    """Reads each screen, lets each glass run out, and moves the cursor in every list."""
    while table.screen != end:
        table.wait(talk_ms() or READING_MS * bool(table.choices))
        if table.screen in ("pointing", "bone-space", "desk-spot", "pick-means", "pick-clue"):
            table.choose_row((table.selected + 2) % 4)
        else:
            table.onward()


def singing_bone(profile: Profile) -> Recording:
    """Seven players, three scored rounds."""
    table = Recording(profile, {})
    table.choose("New game", "Singing Bone", "7 players", "Scoring", "Deal")
    _unhurried(table, "winners", lambda: TALK_MS * (table.screen in ("board", "study")))
    return table


def deception(profile: Profile) -> Recording:
    """Seven players, three rounds of presentations."""
    table = Recording(profile, {})
    table.choose("New game", "Deception", "7 players", "Deal")
    talk = {"study": TALK_MS, "scene": TALK_MS, "presentation": 30_000}
    _unhurried(table, "solution", lambda: talk.get(table.screen, 0))
    return table
