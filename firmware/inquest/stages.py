"""Changes of stage: into a new game, back into a saved one, to Home, to sleep, and after a failure.

Each clears what was there, and gives the screen to rest on with any prompt over it.
"""

from __future__ import annotations

from inquest import modules, words
from inquest.games import GAMES_BY_NAME
from inquest.store import documents, saves, set_aside, settings
from inquest.ui.actions import prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from inquest.home.protocols import Device
    from inquest.match.match import Match
    from inquest.match.rulebook import Json
    from inquest.protocols import Save
    from inquest.ui.actions import Prompt

    Screens = tuple[Prompt, Prompt | None]

    class Stage(Device, Protocol):
        match: Match | None
        resident: list[str]

        def clear(self) -> None: ...


def begin(app: Stage, game: str, players: list[str], options: Json, roles: Json | None) -> Screens:
    app.clear()
    app.settings = app.settings or settings.load()
    save = _new_save(game, players, options, app.settings)
    app.clear()  # What made the save need not stay for the game.
    match = _seat(app, save)
    assert match, "the setup is not legal"
    match.deal(None, roles)
    from inquest.store.records import forget_rounds

    forget_rounds()
    return prompt(match.screen), None


def resume(app: Stage, reviewing: bool) -> Screens:
    """With `reviewing`, even a game that the table has left."""
    app.clear()
    app.settings = settings.load()
    if app.settings.get("only_full"):
        app.board.panel.only_full = True
    save = saves.load()
    while save and not _seat(app, save):
        documents.reject("game", "damaged", with_fallback=False)
        save = saves.load()
    if save and app.match:
        app.match.keep_results()  # in case the power went between the save and the record
        if reviewing or not (save["closed"] or app.settings.get("setup")):
            return prompt(app.match.screen), None
    elif set_aside:
        from inquest.notices import set_rounds_aside

        set_rounds_aside()
    return home(app)


def home(app: Stage) -> Screens:
    app.clear()
    _speak(app, app.settings["pack"])
    from inquest.home.start import arrive

    return arrive(app)


def sleep(app: Stage) -> Screens:
    from inquest.match.screens.finishing import last_sight

    scene = last_sight(app.match) if app.match else None
    if app.settings.get("setup"):
        settings.save(app.settings)
    app.clear()
    app.display.wipe_due = True
    from inquest.notices import asleep

    return prompt(asleep, app, scene), None


def _new_save(game: str, players: list[str], options: Json, stored: Json) -> Save:
    from inquest.match.first_save import new_save

    return new_save(game, players, options, stored)


def _seat(app: Stage, save: Save) -> Match | None:
    """None if the moves do not replay. Any later failure is ours, and must cost no save."""
    game, options = GAMES_BY_NAME.get(str(save.get("game"))), save.get("options")
    if not game:
        return None
    _speak(app, str(save.get("pack")))
    modules.load("inquest.match.match")  # first, since an import within another takes stack
    play: type[Match] = modules.load(f"inquest.games.{game[2]}.play").Play
    if isinstance(options, dict) and options.get("device_leads"):
        play = modules.load(f"inquest.games.{game[2]}.device_lead").Play
    app.resident[:] = [name for name in modules.loaded() if ".rule" not in name]
    from inquest.match.rulebook import RuleError

    try:
        app.match = play(app, save)
    except (RuleError, LookupError, TypeError, AttributeError, ValueError):
        return None
    return app.match


def _speak(app: Stage, ticked: str) -> None:
    """In the chosen language and the packs' own words. Plain English loads nothing."""
    language = app.settings.get("language")
    if language or words.catalogues or ticked != settings.STANDARD_PACK:
        from inquest.store.languages import speak

        speak(app.slot, language, ticked)
    modules.keep_only(app.resident)
