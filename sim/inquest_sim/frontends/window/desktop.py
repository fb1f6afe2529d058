"""The window's loop: events in, real time through the handheld, a picture out."""

import itertools
import os
import threading
import webbrowser
from pathlib import Path
from typing import Any

import pygame

from inquest.device.protocols import Profile
from inquest.table_view.keys import SETTING
from inquest_sim.frontends.gateway import Gateway
from inquest_sim.frontends.real_time import ContactPacer, GlassWatcher
from inquest_sim.frontends.screenshot import glass_picture
from inquest_sim.frontends.window.desk import Desk, natural_size
from inquest_sim.frontends.window.speaker import Speaker
from inquest_sim.handheld import Handheld
from inquest_sim.probe import Probe

BUTTON_KEYS = {
    pygame.K_UP: "up",
    pygame.K_LEFT: "up",
    pygame.K_DOWN: "down",
    pygame.K_RIGHT: "down",
    pygame.K_RETURN: "ok",
    pygame.K_KP_ENTER: "ok",
    pygame.K_SPACE: "ok",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "back",
}
FAST_FORWARD = 20  # times as fast

_FRAMES_A_SECOND = 60
_NEWS_MS = 4000
_WINDOW_FRAME = 90  # left free on the desktop, for a title bar and a dock
_UNSEEN_DRIVERS = ("dummy", "offscreen")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def show(handheld: Handheld, start: dict[str, Any] | None, gateway: Gateway | None = None) -> None:
    """Powers the handheld on in a window, and returns when that is closed."""
    try:
        window, clock = Window(handheld, start, gateway), pygame.time.Clock()
        while window.is_open:
            window.frame(clock.tick(_FRAMES_A_SECOND))
    finally:
        pygame.quit()


class Window:
    def __init__(
        self, handheld: Handheld, start: dict[str, Any] | None, gateway: Gateway | None = None
    ) -> None:
        self.gateway = gateway
        self._surface = _open(handheld.profile)
        self._handheld, self.probe = handheld, Probe(handheld, start)
        self.desk = Desk(handheld.profile, self._surface.get_size())
        self.is_open = True
        self.status = ""
        self._contacts, self._watcher = ContactPacer(handheld), GlassWatcher(handheld)
        self._speaker = Speaker(bool(handheld.profile["speaker"]))
        self._clicked = ""
        self._fast = False
        self._due_ms = 0  # The firmware may overrun a frame, so the next ones make up for it.
        self._news, self._news_ms = "", 0
        self._glass, self._screen = b"", ""
        self._shown: object = None
        handheld.panel.on_refresh.append(self._note_screen)
        handheld.power_on(settle=False)

    def frame(self, elapsed_ms: int) -> None:
        handheld = self._handheld
        # At speed, a tap would last long enough to be a hold.
        fast = self._fast and not self._contacts.busy
        self._due_ms += elapsed_ms * (FAST_FORWARD if fast else 1)
        self._news_ms -= elapsed_ms
        if self._due_ms > handheld.now_ms:
            handheld.run_for(self._due_ms - handheld.now_ms)
        if self.gateway:
            self.gateway.carry()
        for event in pygame.event.get():
            self._handle(event)
        while handheld.serial:
            print(handheld.serial.pop(0), flush=True)
        self._speaker.play(handheld.sounds[-1][1] if handheld.sounds else 0)
        self._draw()

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.is_open = False
        elif event.type == pygame.KEYDOWN:
            self._key_down(event.key)
        elif event.type == pygame.KEYUP:
            self._fast = self._fast and event.key != pygame.K_f
            self._contacts.release(BUTTON_KEYS.get(event.key, ""))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = self.desk.button_at(*event.pos) or ""
            if self._clicked:
                self._contacts.push(self._clicked)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._contacts.release(self._clicked)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._fast = False
            self._contacts.let_go()
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None

    def _key_down(self, key: int) -> None:
        if key in BUTTON_KEYS:
            self._contacts.push(BUTTON_KEYS[key])
        elif key == pygame.K_f:
            self._fast = True
        elif key == pygame.K_p:
            self._handheld.power_on(settle=False)
            self._tell("The power was cut, and is back.")
        elif key == pygame.K_s:
            self._tell(_save_screenshot(self._handheld))
        elif key == pygame.K_t:
            self._tell(self._open_table_view())

    def _open_table_view(self) -> str:
        """Turns it on if need be, and says how that went."""
        handheld = self._handheld
        if not handheld.app:
            return "The handheld is asleep. Wake it first."
        if not handheld.app.settings.get(SETTING):
            handheld.app.settings[SETTING] = True
            handheld.chip.wake_at = handheld.now_ms
            handheld.run_for(1)
        self.gateway = self.gateway or Gateway(handheld, 0)
        # A browser in the terminal would hold the window up until it closed.
        threading.Thread(target=webbrowser.open, args=(self.gateway.address,), daemon=True).start()
        return f"The table view is at {self.gateway.address}"

    def _note_screen(self, _refresh: object) -> None:
        if self._handheld.app:  # The opening wipe shows no screen.
            self._screen = self.probe.describe()["screen"]

    def _tell(self, news: str) -> None:
        self._news, self._news_ms = news, _NEWS_MS

    def _draw(self) -> None:
        handheld = self._handheld
        self._glass = self._watcher.change() or self._glass
        if self._fast:
            self.status = f"Fast-forward: {FAST_FORWARD} times as fast"
        elif self._news_ms > 0:
            self.status = self._news
        else:
            self.status = f"{handheld.profile['title']}  ·  {self._screen}"
        size = self._surface.get_size()
        if size != self.desk.size:
            self.desk, self._shown = Desk(handheld.profile, size), None
        view = (self._glass, sorted(self._contacts.down), handheld.led, self.status)
        if view != self._shown:
            self._shown = view
            pixels = self.desk.picture(*view).tobytes()
            self._surface.blit(pygame.image.frombuffer(pixels, size, "RGB"))
            pygame.display.flip()


def _open(profile: Profile) -> pygame.Surface:
    try:
        pygame.display.init()
        # With no screen, SDL quietly picks a driver that draws nowhere.
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay
        width, height = pygame.display.get_desktop_sizes()[0]
        pygame.display.set_caption("Inquest")
        size = natural_size(profile, (width, height - _WINDOW_FRAME))
        return pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay from error


def _save_screenshot(handheld: Handheld) -> str:
    """Writes the glass to a new file in the working folder, and says how that went."""
    paths = (Path(f"inquest-{number:03}.png") for number in itertools.count(1))
    try:
        path = next(path for path in paths if not path.exists())
        glass_picture(handheld).save(path)
    except OSError as error:
        return f"No screenshot: the working folder cannot be written ({error.strerror})."
    return f"Saved {path} in the working folder."
