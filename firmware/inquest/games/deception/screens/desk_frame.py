"""What surrounds each step at the desk: its cover, the solution, and the markers so far."""

from __future__ import annotations

from inquest.games.deception import TILES
from inquest.games.deception.cards import solution_row, tile_card
from inquest.games.deception.screens.accusing import who
from inquest.games.deception.views import tile_clue
from inquest.match.screens.evidence import clue_row, evidence
from inquest.match.screens.labels import told_apart
from inquest.match.screens.private import private_screen
from inquest.ui.actions import choice, go_back, only, opens, prompt
from inquest.ui.screen import Screen, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.games.deception.draft import Desk, Draft
    from inquest.games.deception.play import Play
    from inquest.ui.actions import Choice, Outcome
    from inquest.ui.screen import Row


def _whose(play: Play, *_: object) -> tuple[str, str]:
    view = play.view
    placed = sum([tile["placed"] for tile in view["clues"]])
    owner = view["lead"] if view["options"]["clues"] == "device" else ""
    return owner, f"desk {view['round']}.{placed}"


at_the_desk = private_screen(_whose)


@at_the_desk
def _all_tiles(play: Play, secrets: Desk) -> Screen:
    draft = secrets["draft"]
    rows = [spare(solution_row(play, secrets))]
    rows += tile_rows(draft, [tile for tile in TILES if draft.tiles[tile - 1]], True)
    return Screen("tiles", say("All tiles"), rows, [choice(say("Close"), go_back)], bar=True)


@at_the_desk
def _other_hands(play: Play, secrets: Desk) -> Screen:
    screen = evidence(play)
    screen.aside = tile_rows(secrets["draft"], sorted(secrets["draft"].markers), False)
    return screen


def task(play: Play, secrets: Desk, name: str, title: str, choices: list[Choice]) -> Screen:
    """The solution and the markers so far stay in view, and all else is one choice away."""
    draft, rows = secrets["draft"], []
    if "solution" in secrets:
        rows.append(solution_row(play, secrets))
        choices.append(opens(say("All tiles"), _all_tiles, play))
        if play.view["hands"]:
            choices.append(opens(say("Other hands"), _other_hands, play))
    if not play.seat:
        choices.append(choice(say("Accuse"), _leave_to_accuse, play))
    return Screen(name, title, rows, choices, aside=tile_rows(draft, sorted(draft.markers), False))


def _leave_to_accuse(play: Play) -> Outcome:
    play.handover.close("accusing")
    return only(prompt(who, play))


def with_details(screen: Screen, draft: Draft, tiles: Sequence[int]) -> Screen:
    """Each of `tiles` is shown whole with its choice, and so need not be in the aside."""
    screen.details = [[row] for row in tile_rows(draft, tiles, True)]
    screen.aside = tile_rows(
        draft, [tile for tile in sorted(draft.markers) if tile not in tiles], False
    )
    return screen


def marked_labels(draft: Draft, tiles: Sequence[int]) -> list[tuple[str, int]]:
    labels = told_apart([tile_card(draft.tiles, tile) for tile in tiles])
    clues = [tile_clue(draft.tiles, draft.markers, tile) for tile in tiles]
    return [
        (say("{heading}: {space}", heading=label, space=clue["words"]), tile)
        for label, clue, tile in zip(labels, clues, tiles)
    ]


def tile_rows(draft: Draft, tiles: Sequence[int], whole: bool) -> list[Row]:
    return [clue_row(tile_clue(draft.tiles, draft.markers, tile), whole) for tile in tiles]
