"""What the device says when something has gone wrong, and as it goes to sleep."""

from __future__ import annotations

import os
import sys

from inquest import VERSION
from inquest.store import documents, records
from inquest.ui import icons
from inquest.ui.screen import Screen, art, big, go_back, note, question, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest.ui.screen import Call

LOG = documents.DATA + "crash.log"
LONGEST_LOG = 4096
ENOSPC = 28  # MicroPython's errno module has no name for it


def is_flash_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == ENOSPC


def after_failure(app: App, error: Exception) -> Call:
    if is_flash_full(error):
        return _flash_full, app
    _log(error)
    return _crashed, app, isinstance(error, MemoryError)


def set_rounds_aside() -> None:
    """A save that was set aside takes its finished rounds with it."""
    for kind, _, path in documents.set_aside[::-1]:
        if kind == "game" and documents.listing(records.ROUNDS):
            os.rename(records.ROUNDS.rstrip("/"), path + ".rounds")


def about_set_aside() -> Call:
    files = documents.set_aside[:]
    documents.set_aside.clear()
    return _set_aside, files


def asleep(app: App) -> Screen:
    rows = [art(icons.MOON), big("Asleep"), text("Press OK to wake. Nothing is lost.")]
    return Screen("asleep", "Inquest", rows, phase="asleep", after=(0, (app.board.power_off,)))


def _log(error: Exception) -> None:
    """To flash alone: an exception's words may hold a secret, and the serial port is public."""
    try:
        documents.make_folder(documents.DATA)
        if documents.exists(LOG) and os.stat(LOG)[6] > LONGEST_LOG:
            os.rename(LOG, LOG + ".old")
        with open(LOG, "a") as file:
            file.write(f"Inquest {VERSION}\n")
            sys.print_exception(error, file)
        print(f"Inquest: {type(error).__name__}, logged in {LOG}")
    except OSError:
        print(f"Inquest: {type(error).__name__}, and no room to log it")


def _crashed(app: App, out_of_memory: bool) -> Screen:
    words = "This board is short of memory. Try fewer players, or a board with PSRAM."
    rows = [
        art(icons.ALERT),
        text(words if out_of_memory else "Inquest met an error that it did not expect."),
        text("The game is saved as it last stood."),
        note("Details are in " + LOG),
    ]
    title = "Out of memory" if out_of_memory else "Something went wrong"
    return Screen("crashed", title, rows, [("Resume", app.resume), ("Home", app.go_home)], bar=True)


def _flash_full(app: App) -> Screen:
    rows = [art(icons.ALERT), text("The last step could not be saved. All before it is safe.")]
    choices: list[Call] = [("Try again", app.resume), ("Home", app.go_home)]
    if records.listing():
        choices.insert(1, ("Make room", _make_room, app))
    else:
        rows.append(text("Connect a computer, and remove files with mpremote."))
    return Screen("flash-full", "The flash is full", rows, choices, bar=True)


def _make_room(app: App) -> Screen:
    words = "The older half of the game records will be deleted. inquest pull copies them first."
    return question("make-room", "Make room?", words, ("Delete", _halve_records, app), "Keep them")


def _halve_records(app: App) -> None:
    records.forget(len(records.listing()) // 2)
    app.resume()


def _set_aside(files: list[tuple[str, str, str]]) -> Screen:
    kind, why, path = files[-1]
    what = "saved game" if kind == "game" else kind + " file"
    if why == "newer":
        words = f"The {what} is from a newer Inquest, and this one cannot open it."
    elif len(files) == 1 and documents.exists(documents.DATA + kind + ".old"):
        words = f"The {what} is damaged. The copy from one step before is in use."
    else:
        words = f"The {what} is damaged, and cannot be opened."
    rows = [art(icons.ALERT), text(words), note("It is kept as " + path)]
    return Screen("set-aside", "A file was set aside", rows, [("Continue", go_back)], pauses=True)
