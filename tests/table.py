"""A table of players round a virtual handheld. It chooses by label, as people do."""

import functools
import json
import subprocess
from pathlib import Path

import inquest_sim
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.handheld import Handheld
from inquest_sim.headless import Session
from inquest_sim.picture import save_screenshot
from inquest_tools.boards import load_board
from inquest_tools.image import build_image, flash_files
from inquest_tools.interpreter import micropython

LARGE, SMALL = "crowpanel-42", "crowpanel-29"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
WIDEST_NAMES = ["W" * 15 + last for last in "ABCDEGHMNOQW"]


def game(name, players, roles=None, **options):
    """A record for `--start`. `players` is a count or the names."""
    names = NAMES[:players] if isinstance(players, int) else players
    moves = [{"do": "deal", **roles}] if roles else []
    return {"format": 1, "game": name, "players": names, "options": options, "moves": moves}


@functools.cache
def fresh_flash(board):
    return flash_files(build_image(load_board(board), compiled=False))


class Table:
    """On CPython. `files` are added to the flash; `watchers` are called after every request."""

    def __init__(self, start=None, board=LARGE, seed=1, files=None, controller=None):
        runtime = CPythonRuntime(fresh_flash(board) | (files or {}))
        self.flash = runtime.flash
        self.handheld = Handheld(load_board(board), runtime, seed, controller)
        self.session = Session(self.handheld, start, save_screenshot)
        self._begin(self.session.probe.report())

    def _begin(self, first):
        self.reply, self.replies, self.requests, self.watchers = first, [first], [], []

    def _ask(self, request):
        return self.session.answer(request)

    def send(self, request):
        self.reply = self._ask(request)
        assert "error" not in self.reply, self.reply
        self.requests.append(request)
        self.replies.append(self.reply)
        for watcher in self.watchers:
            watcher(self)

    def __getattr__(self, key):
        """The keys of the last reply: `table.screen`, `table.choices`, `table.private_to`..."""
        try:
            return self.__dict__["reply"][key]
        except KeyError:
            raise AttributeError(key) from None

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def record(self):
        return self._ask({"record": True})["record"]

    @property
    def data(self):
        return {path: raw for path, raw in self.flash.files.items() if path.startswith("data/")}

    def press(self, button):
        self.send({"press": button})

    def hold(self, button):
        self.send({"hold": button})

    def wait(self, ms):
        self.send({"wait": ms})

    def cut_power(self):
        self.send({"cut": True})

    def screenshot(self, path):
        self._ask({"screenshot": str(path)})

    def choose(self, *labels):
        """Each label in turn: a whole one, or the start of just one."""
        for label in labels:
            matches = [each for each in self.choices if each == label] or [
                each for each in self.choices if each.startswith(label)
            ]
            assert len(matches) == 1, f"{label!r} among {self.choices} on {self.screen}"
            self.choose_row(self.choices.index(matches[0]))

    def choose_row(self, row):
        count = len(self.choices)
        ahead = (row - self.selected) % count
        for _ in range(min(ahead, count - ahead)):
            self.press("down" if ahead <= count - ahead else "up")
        self.press("ok")

    def open_cover(self):
        assert self.screen == "cover", self.screen
        self.hold("ok")

    def menu(self, *labels):
        self.hold("back")
        self.choose(*labels)

    def read_all(self):
        """The words of every page of this screen."""
        words = self.words
        while self.choices and self.choices[0].startswith("Next page") and self.selected == 0:
            self.press("ok")
            words += " " + self.words
        return words

    def onward(self):
        """What an impatient table does: open the cover, wait out a pause, or take the default."""
        if self.screen == "cover":
            self.hold("ok")
        elif self.choices:
            self.press("ok")
        else:
            self.wait(1000 if self.screen == "count" else 5000)

    def play_until(self, *screens):
        """Goes onward until one of these screens, or phases, is reached."""
        for _ in range(2000):
            if self.screen in screens or self.phase in screens:
                return
            if self.screen == "last-end":
                self.choose("End it")
            else:
                self.onward()
        raise AssertionError(f"never reached {screens}; stuck at {self.screen}")


class MicroPythonTable(Table):
    """The same, on real MicroPython, booting whatever is in the folder `flash`."""

    def __init__(self, flash, start=None, seed=1):
        command = [micropython(), "-X", "heapsize=8M", "-m", "inquest_sim.headless", str(seed)]
        if start:
            (flash.parent / "start.json").write_text(json.dumps(start))
            command.append(flash.parent / "start.json")
        sim = Path(inquest_sim.__file__).parents[1]
        self.process = subprocess.Popen(
            command,
            cwd=flash,
            env={"MICROPYPATH": f"{sim}:.frozen"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._begin(self._read())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=30)

    def _ask(self, request):
        self.process.stdin.write(json.dumps(request) + "\n")
        self.process.stdin.flush()
        return self._read()

    def _read(self):
        line = self.process.stdout.readline()
        assert line.startswith("{"), line + self.process.stdout.read()
        return json.loads(line)


def write_flash(folder, board=LARGE):
    """A folder holding the compiled image, as deploy leaves it."""
    for path, content in flash_files(build_image(load_board(board), compiled=True)).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
