"""What the device says when something has gone wrong, and as it goes to sleep."""

from __future__ import annotations

import io
import os
import sys

from inquest import VERSION
from inquest.store import archive, documents, records, set_aside
from inquest.ui import icons
from inquest.ui.actions import BACK, action, choice, go_back, opens, prompt
from inquest.ui.moments import banner
from inquest.ui.screen import Screen, art, note, question, text
from inquest.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.ui.actions import Outcome, Prompt

LOG = documents.DATA + "crash.log"
LONGEST_LOG = 4096
ENOSPC = 28  # MicroPython's errno module has no name for it


def is_flash_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == ENOSPC


def after_failure(app: Device, error: Exception) -> Prompt:
    if is_flash_full(error):
        return prompt(_flash_full, app)
    log(error)
    return prompt(_crashed, app, isinstance(error, MemoryError))


def set_rounds_aside(files: list[tuple[str, str, str]]) -> None:
    """A save that was set aside takes its finished rounds with it."""
    for kind, _, path in files[::-1]:
        if kind == "game" and documents.listing(records.ROUNDS):
            os.rename(records.ROUNDS.rstrip("/"), path + ".rounds")


def about_set_aside() -> Prompt:
    files = set_aside[:]
    set_aside.clear()
    return prompt(_set_aside, files)


def records_full(oldest: list[int]) -> Screen:
    words = say_count(
        "The oldest record will be deleted when a new game needs its room.",
        "The {count} oldest records will be deleted when new games need their room.",
        len(oldest),
    )
    remedy = say("To keep them, connect a computer and run: {command}", command="inquest pull")
    rows, choices = [text(words), note(remedy)], [choice(say("Continue"), _let_go, oldest)]
    return Screen("records-full", say("The game records are nearly full"), rows, choices)


def _let_go(oldest: list[int]) -> Outcome:
    archive.announce(oldest)
    return BACK


def asleep(app: Device, scene: Screen | None = None) -> Screen:
    """E-ink keeps its picture, so a game's public `scene` stays on the glass."""
    screen = Screen("asleep", "Inquest", phase="asleep", after=(0, action(app.board.power_off)))
    if scene:
        screen.title, screen.rows, screen.tag = scene.title, scene.rows, say("Asleep. OK wakes it.")
        screen.aside, screen.names = scene.aside, scene.names
    else:
        screen.rows = [banner(icons.MOON, say("Asleep"), say("Press OK to wake."))]
    return screen


def log(error: Exception) -> None:
    """To flash alone: an exception's words may hold a secret, and the serial port is public."""
    try:
        documents.make_folder(documents.DATA)
        if documents.exists(LOG) and os.stat(LOG)[6] > LONGEST_LOG:
            os.rename(LOG, LOG + ".old")
        entry = io.StringIO()
        entry.write(f"Inquest {VERSION}\n")
        sys.print_exception(error, entry)
        before = os.stat(LOG)[6] if documents.exists(LOG) else 0
        with open(LOG, "ab") as file:
            file.write(documents.padded(entry.getvalue().encode(), before))
        print(f"Inquest: {type(error).__name__}, logged in {LOG}")
    except OSError:
        print(f"Inquest: {type(error).__name__}, and no room to log it")


def _crashed(app: Device, out_of_memory: bool) -> Screen:
    if out_of_memory:
        title = say("Out of memory")
        words = say("Inquest ran out of memory.")
    else:
        title, words = (
            say("Something went wrong"),
            say("Inquest met an error that it did not expect."),
        )
    rows = [
        art(icons.ALERT),
        text(words),
        text(say("The game is saved as it last stood.")),
        note(say("Details are in {file}", file=LOG)),
    ]
    choices = [choice(say("Resume"), app.resume), choice(say("Home"), app.go_home)]
    return Screen("crashed", title, rows, choices, bar=True)


def _flash_full(app: Device) -> Screen:
    rows = [art(icons.ALERT), text(say("There is no room left to save."))]
    rows.append(text(say("The game is saved as it last stood.")))
    choices = [choice(say("Try again"), app.resume), choice(say("Home"), app.go_home)]
    if archive.sizes():
        choices.insert(1, opens(say("Make room"), _make_room, app))
    else:
        rows.append(text(say("Connect a computer, and remove files with mpremote.")))
    return Screen("flash-full", say("The flash is full"), rows, choices, bar=True)


def _make_room(app: Device) -> Screen:
    words = say(
        "The older half of the game records will be deleted. inquest pull copies them first."
    )
    delete = choice(say("Delete"), _halve_records, app)
    return question("make-room", say("Make room?"), words, delete, say("Keep them"))


def _halve_records(app: Device) -> None:
    archive.delete_older_half()
    app.resume()


def _set_aside(files: list[tuple[str, str, str]]) -> Screen:
    kind, why, path = files[-1]
    what = say("saved game") if kind == "game" else say("{kind} file", kind=kind)
    if why == "newer":
        words = say("The {file} is from a newer Inquest, and this one cannot open it.", file=what)
    elif len(files) == 1 and documents.exists(documents.DATA + kind + ".old"):
        words = say("The {file} is damaged. The copy from one step before is in use.", file=what)
    else:
        words = say("The {file} is damaged, and cannot be opened.", file=what)
    rows = [art(icons.ALERT), text(words), note(say("It is kept as {path}", path=path))]
    choices = [choice(say("Continue"), go_back)]
    return Screen("set-aside", say("A file was set aside"), rows, choices, pauses=True)
