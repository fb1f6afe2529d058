"""The simulator's window, on SDL's dummy screen, a frame at a time."""

import contextlib
import http.client
import os
import queue
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pygame
import pytest
from PIL import Image

from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.window import Window
from inquest_sim.handheld import Handheld
from inquest_tools.boards import load_board
from tests.support.table import LARGE, SMALL, fresh_flash, game


class Seat:
    """Someone at the window."""

    def __init__(self, start=None, board=LARGE, files=None):
        runtime = CPythonRuntime(fresh_flash(board) | (files or {}))
        self.handheld = Handheld(load_board(board), runtime)
        self.window = Window(self.handheld, start)
        self.watch(4000)

    def __getattr__(self, key):
        return self.window.probe.describe()[key]

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def watch(self, ms):
        self.window.frame(0)
        self.window.frame(ms)

    def tap(self, *keys, then_ms=3000):
        """All within one frame."""
        for key in keys:
            self.post(pygame.KEYDOWN, key=key)
            self.post(pygame.KEYUP, key=key)
        self.watch(then_ms)

    def click(self, button, ms=0):
        width, height = self.window.desk.size
        spots = ((x, y) for x in range(width, 0, -9) for y in range(0, height, 9))
        spot = next(spot for spot in spots if self.window.desk.button_at(*spot) == button)
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=spot)
        self.watch(ms)
        self.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
        self.watch(3000)

    def go_to(self, screen):
        while self.screen != screen:
            self.click("ok", 700 * (self.screen == "cover"))

    def pixels(self):
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


@pytest.fixture(autouse=True)
def dummy_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.quit()


def test_keys_quicker_than_a_frame_are_all_counted_in_order():
    seat = Seat()
    seat.tap(pygame.K_DOWN, pygame.K_DOWN, pygame.K_UP, pygame.K_RETURN)
    assert seat.screen == "players"
    seat.tap(pygame.K_ESCAPE)
    assert seat.screen == "home"


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_mouse_taps_and_holds_and_a_power_cut_covers_the_secret(board):
    seat = Seat(game("singing-bone", 4), board)
    seat.go_to("cover")
    seat.click("ok")
    assert seat.screen == "cover"
    seat.click("ok", 700)
    assert seat.screen == "role"
    seat.tap(pygame.K_p, then_ms=4000)
    assert (seat.screen, seat.handheld.boots) == ("cover", 2)


def test_a_press_shows_only_once_the_panel_has_refreshed():
    seat = Seat()
    before = seat.pixels()
    seat.tap(pygame.K_DOWN, then_ms=250)
    assert seat.pixels() == before
    seat.watch(500)
    assert seat.pixels() != before


def test_a_full_refresh_flashes_black_and_white():
    seat = Seat()
    width, height = seat.window.desk.size
    seat.tap(pygame.K_p, then_ms=0)
    light = []
    for _ in range(12):
        seat.watch(200)
        light.append(pygame.display.get_surface().get_at((width // 2, height * 2 // 3)).r > 128)
    assert sum(light[at] != light[at + 1] for at in range(11)) >= 3


def test_fast_forward_speeds_the_clock_but_makes_no_tap_a_hold():
    seat = Seat(game("singing-bone", 4))
    seat.go_to("cover")
    seat.post(pygame.KEYDOWN, key=pygame.K_f)
    began = seat.now_ms
    seat.watch(1000)
    assert seat.now_ms - began == 20_000
    seat.click("ok", 100)
    assert seat.screen == "cover"


def test_time_up_lights_the_led_and_sounds_the_speaker():
    seat = Seat(game("singing-bone", 4), "magtag")
    while not re.search(r"\d:\d\d", " ".join(seat.text)) or seat.phase != "play":
        seat.click("ok", 700 * (seat.screen == "cover"))
    quiet = seat.pixels()
    while not seat.handheld.led:
        assert not pygame.mixer.get_busy()
        seat.window.frame(150)
    assert pygame.mixer.get_busy()
    assert b"\xff\xb6\x3d" in seat.pixels()
    assert b"\xff\xb6\x3d" not in quiet


def test_a_screenshot_never_replaces_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seat = Seat()
    seat.tap(pygame.K_s, pygame.K_s, then_ms=0)
    assert sorted(os.listdir()) == ["inquest-001.png", "inquest-002.png"]
    assert "inquest-002.png" in seat.window.status
    assert Image.open("inquest-002.png").tobytes() == seat.handheld.panel.glass


def test_an_error_before_the_first_screen_shows_the_notice_as_on_the_device():
    seat = Seat(files={"slot_a/inquest/home/start.py": b"def arrive(app): raise ValueError"})
    assert seat.screen == "crashed"
    assert seat.window.status.endswith("crashed")


def test_closing_the_window_ends_it():
    seat = Seat()
    seat.post(pygame.QUIT)
    seat.watch(0)
    assert not seat.window.is_open


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_and_points_to_headless(tmp_path):
    command = [sys.executable, "-m", "inquest_tools", "sim", "--flash", tmp_path]
    env = {"XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--headless" in done.stderr


def test_t_turns_the_table_view_on_and_opens_its_page(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    seat = Seat(game("singing-bone", 4))
    seat.tap(pygame.K_t, then_ms=100)
    address = urlsplit(opened.get(timeout=10))
    assert address.hostname == "127.0.0.1" and address.geturl() in seat.window.status
    with contextlib.closing(seat.window.gateway):
        link = http.client.HTTPConnection(address.hostname, address.port, timeout=10)
        link.request("GET", "/view.json")
        seat.watch(100)
        assert b"Singing Bone" in link.getresponse().read()
