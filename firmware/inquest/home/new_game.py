"""The way into a setup: which game, and how many are playing."""

from __future__ import annotations

from inquest.games.registry import GAMES, GAMES_BY_NAME
from inquest.home.answers import table_sizes
from inquest.home.setup import Setup
from inquest.store import phones, roster, saves
from inquest.ui.actions import choice, go_back, prompt
from inquest.ui.moments import banner
from inquest.ui.screen import Screen, pair
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.match.parts import GameParts
    from inquest.ui.actions import Outcome, Prompt
    from inquest.ui.screen import Row


def which_game(app: Device) -> Screen:
    details = [[_introduction(game)] for game in GAMES]
    choices = [choice(say(game.title), _seat, app, game) for game in GAMES]
    choices.append(choice(say("Back"), go_back))
    return Screen("which-game", say("Which game?"), (), choices, details=details)


def _introduction(game: GameParts) -> Row:
    """A translated name is followed by the title that the game is published under."""
    name, blurb = say(game.title), say(game.setup.BLURB)
    if name != game.title:
        blurb = say("{heading}: {space}", heading=game.title, space=blurb)
    return pair(name, blurb, game.setup.EMBLEM)


def same_again(app: Device) -> Outcome:
    game, count = GAMES_BY_NAME[app.settings["last"]], len(roster.load().playing)
    if table_sizes(game) and count not in table_sizes(game):
        return prompt(_how_many, app, game)
    app.settings["wishes"] = {}
    return Setup(app, game, count).deal()


def carry_on(app: Device) -> Prompt | None:
    """The setup that a sleep or a power cut broke off."""
    earlier = app.settings["setup"]
    game, count = GAMES_BY_NAME.get(str(earlier.get("game"))), earlier.get("count")
    if not game or not isinstance(count, int) or not 0 <= count <= roster.MOST:
        app.settings["setup"] = {}
        return None
    setup = Setup(app, game, count)
    setup.take_up(earlier)
    return prompt(setup.screen)


def _seat(app: Device, game: GameParts) -> Prompt:
    return prompt(_how_many, app, game) if table_sizes(game) else _set_up(app, game, 1)


def _how_many(app: Device, game: GameParts) -> Screen:
    counts = table_sizes(game)
    choices = [
        choice(say("{count} players", count=count), _set_up, app, game, count) for count in counts
    ]
    playing = roster.load().playing
    if phones.players():  # Those who came have joined, so the unnamed seats are likely empty.
        playing = [player for player in playing if not player.is_blank]
    usual = min(max(len(playing), counts[0]), counts[-1])
    title = say(game.title)
    rows = [banner(game.setup.EMBLEM, title, say("How many are playing?"))]
    return Screen("how-many", title, rows, choices, start=usual - counts[0])


def _set_up(app: Device, game: GameParts, count: int) -> Prompt:
    setup = Setup(app, game, count)
    setup.take_up({})
    saves.draft.expect()
    return prompt(setup.screen)
