"""The home screen, and how to play."""

from __future__ import annotations

from inquest.games.registry import GAMES, GAMES_BY_NAME
from inquest.home.new_game import carry_on, same_again, which_game
from inquest.home.players import players, type_on
from inquest.home.preferences import preferences
from inquest.home.standings import standings_screen
from inquest.match.screens.manual import manual
from inquest.store import manuals, saves, settings
from inquest.table_view.screens import chosen_in_settings
from inquest.ui import icons
from inquest.ui.actions import choice, go_back, opens, prompt
from inquest.ui.moments import banner
from inquest.ui.screen import Screen, note
from inquest.words import say, with_english

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.ui.actions import Prompt


def arrive(app: Device) -> list[Prompt]:
    """Home, and over it the setup and the name that a sleep broke off."""
    save = saves.load()
    over, settling = bool(save and save["over"]), bool(save and save.get("settling"))
    prompts = [prompt(home, app, bool(save and not (over or save["closed"])), over, settling)]
    if not settling and (setup := carry_on(app)):
        prompts.append(setup)
    if typing := settings.take_typing(app.settings):
        prompts += type_on(app, *typing)
    return prompts


def home(app: Device, in_progress: bool, over: bool, settling: bool) -> Screen:
    """The last game is `over` with a result to be seen again, or `settling` one not yet told."""
    choices = [choice(say("Resume"), app.resume)] * in_progress
    rows = [banner(icons.LENS, "Inquest", say("Someone at this table did it."))]
    if settling:  # A new deal would erase it.
        rows.append(note(say("The last game's result is not in yet. Resume it first.")))
    else:
        if app.settings["last"] in GAMES_BY_NAME:
            choices.append(choice(say("Same again"), same_again, app))
        choices.append(opens(say("New game"), which_game, app))
    choices += [choice(say("Last result"), app.resume, True)] * over
    choices.append(opens(say("Players"), players, app))
    if app.board.profile.get("radio", True):
        choices.append(choice(say("Phones and TV"), chosen_in_settings, app))
    choices += [
        opens(say("Standings"), standings_screen),
        opens(say("How to play"), _how_to_play, app),
        opens(_settings_label(), preferences, app),
        choice(say("Off"), app.switch_off),
    ]
    charge = app.board.battery()
    tag = "" if charge is None else say("Battery {percent}%", percent=charge)
    return Screen("home", "Inquest", rows, choices, tag=tag)


def _settings_label() -> str:
    """In another alphabet it keeps the English word, as the way back to Language."""
    own = say("Settings")
    return own if own < "Ͱ" else own + " (Settings)"


def _how_to_play(app: Device) -> Screen:
    choices = [choice(with_english(game.title), _read_rules, app, game.name) for game in GAMES]
    return Screen("how-to-play", say("How to play"), (), choices + [choice(say("Back"), go_back)])


def _read_rules(app: Device, game: str) -> Prompt:
    return manual(manuals.pages(app.slot, game))
