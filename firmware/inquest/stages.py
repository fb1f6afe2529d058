"""Changes of stage: into a new game, back into a saved one, to Home, and to sleep."""

from __future__ import annotations

from inquest import notices, words
from inquest.games.registry import GAMES_BY_NAME
from inquest.home.start import arrive
from inquest.match.first_save import new_save
from inquest.match.handover import Handover
from inquest.match.rulebook import RuleError
from inquest.match.sitting import Sitting
from inquest.store import (
    archive,
    chores,
    documents,
    in_game,
    languages,
    records,
    saves,
    set_aside,
    settings,
)
from inquest.ui.actions import prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from inquest.home.protocols import Device
    from inquest.match.match import Match
    from inquest.match.rulebook import Json
    from inquest.protocols import Save
    from inquest.ui.actions import Prompt

    class Stage(Device, Protocol):
        behind: bool

        def clear(self) -> None: ...
        def rest_on(self, resting: Prompt, *over: Prompt) -> None: ...
        def sit_at(self, sitting: Sitting) -> None: ...


def begin(app: Stage, game: str, players: list[str], options: Json, roles: Json | None) -> None:
    app.clear()
    app.settings = app.settings or settings.load()
    if app.behind:
        _caught_up(app)
    match = _open(app, new_save(game, players, options, app.settings))
    assert match, "the setup is not legal"
    match.deal(None, roles)
    chores.later(in_game.deal_in, match.save["serial"], players)
    chores.later(records.forget_rounds)
    sitting = _sitting(match)
    if oldest := archive.to_announce():
        sitting.prompts.open(prompt(notices.records_full, oldest))
    app.sit_at(sitting)


def resume(app: Stage, reviewing: bool) -> None:
    """With `reviewing`, even a game that the table has left."""
    app.clear()
    app.settings = settings.load()
    if app.settings.get("only_full"):
        app.board.panel.only_full = True
    if match := _caught_up(app):
        if match.settling and not match.save.get("settling"):  # An older save does not say so.
            match.commit()
        was_at_home = app.settings["setup"] or app.settings["typing"][1:]
        if reviewing or not (match.save["closed"] or was_at_home):
            sitting = _sitting(match)
            if typing := settings.take_typing(app.settings):
                sitting.type_on(typing[0])
            return app.sit_at(sitting)
    else:
        notices.set_rounds_aside(set_aside)
    home(app)


def home(app: Stage) -> None:
    app.clear()
    _speak(app, app.settings["pack"])
    app.rest_on(*arrive(app))


def sleep(app: Stage) -> None:
    scene = app.sitting.last_sight() if app.sitting else None
    if pad := app.display.page.screen.pad:
        app.settings["typing"] = [pad.typed] + pad.purpose
    if pad or app.settings.get("setup"):
        try:
            settings.save(app.settings)
        except OSError as error:  # An unfinished setup is not worth a flat battery.
            notices.log(error)
    app.clear()
    app.display.wipe_due = True
    app.rest_on(prompt(notices.asleep, app, scene))


def _caught_up(app: Stage) -> Match | None:
    """The saved match, once all that follows from its save is on the flash too."""
    app.behind = False
    if match := _saved_match(app):
        in_game.deal_in(match.save["serial"], match.save["players"])
        match.keep_results()
    return match


def _saved_match(app: Stage) -> Match | None:
    """A save whose moves do not replay is set aside, and the one before it is tried."""
    while save := saves.load():
        if match := _open(app, save):
            return match
        documents.reject("game", "damaged", with_fallback=False)
    return None


def _open(app: Stage, save: Save) -> Match | None:
    """None if the moves do not replay. Any later failure is ours, and must cost no save."""
    if save.get("game") not in GAMES_BY_NAME:
        return None
    game = GAMES_BY_NAME[save["game"]]
    _speak(app, str(save.get("pack")))
    try:
        return game.state(app, save)
    except (RuleError, LookupError, TypeError, AttributeError, ValueError):
        return None


def _sitting(match: Match) -> Sitting:
    return Sitting(GAMES_BY_NAME[match.save["game"]], match, Handover(match))


def _speak(app: Stage, ticked: str) -> None:
    """In the chosen language and the packs' own words. If those are damaged, the games go on."""
    try:
        languages.speak(app.slot, app.settings.get("language"), ticked)
    except Exception as error:
        notices.log(error)
        words.speak_plain_english()
