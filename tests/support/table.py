"""A table of players round a virtual handheld. It chooses by label, as people do."""

import functools
import json
import subprocess
from pathlib import Path

import inquest_sim
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.headless import Session
from inquest_sim.frontends.screenshot import save_screenshot
from inquest_sim.handheld import Handheld
from inquest_sim.player import Player
from inquest_tools.boards import load_board
from inquest_tools.image import build_image, flash_files, write_files
from inquest_tools.simulator.interpreter import micropython
from tests.support.line_cache import remember_lines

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


class Table(Player):
    """On CPython. `files` are added to the flash; `watchers` are called after every request."""

    remembers_lines = False

    def __init__(self, start=None, board=LARGE, seed=1, files=None, controller=None):
        runtime = CPythonRuntime(fresh_flash(board) | (files or {}))
        self.flash = runtime.flash
        self.handheld = Handheld(load_board(board), runtime, seed, controller)
        if self.remembers_lines:
            self.handheld.on_boot.append(remember_lines)
        self.session = Session(self.handheld, start, save_screenshot)
        self._begin(self.session.probe.report())

    def _begin(self, first):
        super().__init__(self._ask, first)
        self.replies, self.requests = [first], []
        self.watchers.append(Table._remember)

    def _ask(self, request):
        return self.session.answer(request)

    def _remember(self):
        self.requests.append(self.request)
        self.replies.append(self.reply)

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def record(self):
        return self._ask({"record": True})["record"]

    @property
    def data(self):
        return {path: raw for path, raw in self.flash.files.items() if path.startswith("data/")}

    def screenshot(self, path):
        self._ask({"screenshot": str(path)})

    def open_cover(self):
        assert self.screen == "cover", self.screen
        self.hold("ok")

    def read_all(self):
        """The words of every page of this screen."""
        words = self.words
        while self.choices and self.choices[0].startswith("Next page") and self.selected == 0:
            self.press("ok")
            words += " " + self.words
        return words


class QuickTable(Table):
    """For a test of the game, and not of how its letters are drawn."""

    remembers_lines = True


class MicroPythonTable(Table):
    """The same, on real MicroPython, booting whatever is in the folder `flash`."""

    def __init__(self, flash, start=None, seed=1):
        command = [
            micropython(),
            "-X",
            "heapsize=8M",
            "-m",
            "inquest_sim.frontends.headless",
            str(seed),
        ]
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
    write_files(folder, flash_files(build_image(load_board(board), compiled=True)))
    return folder
