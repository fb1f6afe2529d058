"""The home screen, how to play, and the evening's standings."""

from __future__ import annotations

from inquest.games.registry import GAMES, GAMES_BY_NAME
from inquest.home.players import players
from inquest.home.preferences import preferences
from inquest.home.setup import carry_on, same_again, which_game
from inquest.match.screens.manual import manual
from inquest.store import manuals, records, saves
from inquest.ui import icons
from inquest.ui.actions import BACK, choice, go_back, opens, prompt
from inquest.ui.screen import Screen, art, note, pair, question, spare, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.ui.actions import Outcome, Prompt


def arrive(app: Device) -> tuple[Prompt, Prompt | None]:
    """Home, and over it a setup that a sleep broke off."""
    save = saves.load()
    over = bool(save and save["over"])
    unfinished = carry_on(app) if app.settings.get("setup") else None
    return prompt(home, app, bool(save and not (over or save["closed"])), over), unfinished


def home(app: Device, in_progress: bool, over: bool = False) -> Screen:
    """`over` says that the last game has a result to be seen again."""
    choices = [choice(say("Resume"), app.resume)] * in_progress
    if app.settings["last"] in GAMES_BY_NAME:
        choices.append(choice(say("Same again"), same_again, app))
    choices.append(opens(say("New game"), which_game, app))
    choices += [choice(say("Last result"), app.resume, True)] * over
    choices += [
        opens(say("Players"), players, app),
        opens(say("Standings"), _standings),
        opens(say("How to play"), _how_to_play, app),
        opens(_settings_label(), preferences, app),
        choice(say("Off"), app.switch_off),
    ]
    charge = app.board.battery()
    tag = "" if charge is None else say("Battery {percent}%", percent=charge)
    rows = [art(icons.LENS), spare(text(say("Someone at this table did it.")))]
    return Screen("home", "Inquest", rows, choices, tag=tag)


def _settings_label() -> str:
    """In another alphabet it keeps the English word, as the way back to Language."""
    own = say("Settings")
    return own if own < "Ͱ" else own + " (Settings)"


def _how_to_play(app: Device) -> Screen:
    choices = [choice(say(game.title), _read_rules, app, game.name) for game in GAMES]
    return Screen("how-to-play", say("How to play"), (), choices + [choice(say("Back"), go_back)])


def _read_rules(app: Device, game: str) -> Prompt:
    return manual(manuals.pages(app.slot, game))


def _standings() -> Screen:
    rows = []
    for wins, escapes, games, name in sorted(
        [(-row[2], -row[3], row[1], row[0]) for row in records.standings()["players"] if row[1]]
    ):
        counts = [say("won {wins} of {games}", wins=-wins, games=games)]
        counts += [say("got away with it {count}", count=-escapes)] * bool(escapes)
        rows.append(pair(name, counts))
    choices = [choice(say("Close"), go_back)]
    if rows:
        choices.append(opens(say("New evening"), _new_evening))
    else:
        rows.append(text(say("No game has been finished this evening.")))
        rows.append(note(say("Wins will be counted here. Cold Case does not count.")))
    return Screen("standings", say("Standings"), rows, choices, bar=True)


def _new_evening() -> Screen:
    words = say(
        "The standings go back to zero, and all cards are shuffled back. Game records are kept."
    )
    clear = choice(say("Clear them"), _clear)
    return question("new-evening", say("A new evening?"), words, clear, say("Keep them"))


def _clear() -> Outcome:
    records.new_evening()
    return BACK
