"""The home screen, how to play, and the evening's standings."""

from __future__ import annotations

from inquest.games import GAMES, GAMES_BY_NAME
from inquest.modules import call
from inquest.store import documents, records
from inquest.ui import icons
from inquest.ui.screen import BACK, Screen, art, go_back, note, pair, question, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest.ui.screen import Call


def home(app: App, in_progress: bool) -> Screen:
    choices: list[Call] = [("Resume", app.resume)] if in_progress else []
    starts: list[Call] = [("New game", call, "inquest.home.setup", "which_game", app)]
    if app.settings["last"] in GAMES_BY_NAME:
        starts.insert(0, ("Same again", call, "inquest.home.setup", "same_again", app))
    choices += starts + [
        ("Players", call, "inquest.home.players", "players", app),
        ("Standings", _standings),
        ("How to play", _how_to_play, app),
        ("Settings", call, "inquest.home.preferences", "preferences", app),
        ("Off", app.switch_off),
    ]
    charge = app.board.battery()
    rows = [art(icons.LENS), spare(text("Someone at this table did it."))]
    return Screen(
        "home", "Inquest", rows, choices, tag="" if charge is None else f"Battery {charge}%"
    )


def game_in_progress() -> bool:
    save = documents.load("game", {"closed": False})
    return bool(save) and not save["closed"]


def _how_to_play(app: App) -> Screen:
    from inquest.table.manual import manual

    choices: list[Call] = [(title, manual, app.slot, game) for game, title, _ in GAMES]
    return Screen("how-to-play", "How to play", (), choices + [("Back", go_back)])


def _standings() -> Screen:
    ranked = sorted([(-row[2], -row[3], row[1], row[0]) for row in records.standings()["players"]])
    rows = [
        pair(name, [f"won {-wins} of {games}"] + [f"got away with it {-escapes}"] * bool(escapes))
        for wins, escapes, games, name in ranked
    ]
    choices: list[Call] = [("Close", go_back)]
    if rows:
        choices.append(("New evening", _new_evening))
    else:
        rows = [text("No game has been finished this evening."), note("Wins will be counted here.")]
    return Screen("standings", "Standings", rows, choices, bar=True)


def _new_evening() -> Screen:
    words = "The standings go back to zero. Game records are kept."
    return question("new-evening", "A new evening?", words, ("Clear them", _clear), "Keep them")


def _clear() -> int:
    records.new_evening()
    return BACK
