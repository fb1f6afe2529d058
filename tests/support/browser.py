"""Real Chromium on the built site, and a table of players round it."""

import contextlib
import functools
import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from inquest_tools.packs import load_packs
from inquest_tools.website.build import site_files
from inquest_tools.website.runtime import cached_archive
from inquest_tools.website.server import HOST, open_server
from tests.proof.depth import SOAK
from tests.support.table import Table

DESKTOP = {"viewport": {"width": 1024, "height": 640}}
_PHONE = {"has_touch": True, "is_mobile": True}
UPRIGHT = {"viewport": {"width": 390, "height": 760}, **_PHONE}
SIDEWAYS = {"viewport": {"width": 800, "height": 360}, **_PHONE}
KEYS = {"up": "ArrowUp", "down": "ArrowDown", "ok": "Enter", "back": "Escape"}

# Most of a short test would go on loading the address bar, and on optimising the interpreter.
_LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    # This replaces Playwright's own list, so it repeats those that keep Chromium off the network.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,Translate",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
]

in_the_soak = pytest.mark.skipif(not SOAK, reason="a browser is slow, so `make soak` runs this")

expect.set_options(timeout=30_000)

# Time stands still until passTime, which jumps as a throttled tab's does: due timers fire once.
# Playwright's own clock would cost a round trip for each step, and replay them all at a reload.
_STOPPED_CLOCK = """
let now = 0, lastTimer = 0;
const timers = new Map();
performance.now = Date.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
window.setTimeout = (call, ms, ...values) => {
  timers.set(++lastTimer, [now + ms, () => call(...values)]);
  return lastTimer;
};
window.clearTimeout = (timer) => timers.delete(timer);
window.passTime = (ms) => {
  now += ms;
  for (const [timer, [due, call]] of [...timers]) if (due <= now && timers.delete(timer)) call();
};
"""
_READ_MIRROR = """({ settle, readsSecrets }) => {
  const mirror = document.getElementById("mirror");
  const all = (selector) => [...mirror.querySelectorAll(selector)];
  for (let steps = 0; settle && (steps === 0 || mirror.ariaBusy === "true"); steps++) {
    if (steps > 200) throw new Error(`the page did not settle on ${mirror.dataset.screen}`);
    passTime(100);
  }
  if (readsSecrets) all("button:not([hidden])")[0]?.click();
  return {
    ...mirror.dataset,
    text: all("p").map((line) => line.textContent),
    choices: all("li").map((item) => item.textContent),
    selected: all("li").findIndex((item) => item.ariaCurrent),
  };
}"""
READ_PHONE = """(settle) => {
  const phone = document.getElementById("phone");
  const all = (selector) => [...phone.querySelectorAll(selector)];
  for (let steps = 0; settle && (steps === 0 || phone.ariaBusy === "true"); steps++) {
    if (steps > 200) throw new Error(`the page did not settle on ${phone.dataset.screen}`);
    passTime(steps ? 100 : 450);
  }
  const choices = all(":is(#sheet, #dock) .choice");
  return {
    ...phone.dataset,
    private: phone.matches(".private"),
    text: all("#title, #hourglass:not([hidden]), .row").map((line) => line.textContent),
    choices: choices.map((choice) => choice.firstChild.textContent),
    selected: Math.max(0, choices.findIndex((choice) => choice.matches(".main, .usual"))),
  };
}"""
_MIDDLE = """([selector, index]) => {
  const element = document.querySelectorAll(selector)[index];
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
# The same hash as the headless protocol's `glass`, taken from the canvas.
_HASH_CANVAS = """async () => {
  const panel = new OffscreenCanvas(400, 300).getContext("2d");
  panel.imageSmoothingEnabled = false;
  panel.drawImage(document.getElementById("glass"), 0, 0, 400, 300);
  const { data } = panel.getImageData(0, 0, 400, 300);
  const bits = new Uint8Array(400 * 300 / 8);
  for (let at = 0; at < 400 * 300; at++) bits[at >> 3] |= (data[4 * at] >> 7) << (7 - (at & 7));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bits), 0, 16);
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


def _missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(f"{reason}, and CI may not skip the browser tests", pytrace=False)
    pytest.skip(reason)


def need_interpreter():
    if not (shutil.which("npm") or cached_archive().exists()):
        _missing("Node.js is not installed")


@functools.cache
def built_site(*packs):
    need_interpreter()
    return site_files(load_packs(packs))


@contextlib.contextmanager
def chromium():
    named = os.environ.get("CHROMIUM")
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        _missing("Chromium is not on PATH, nor named by CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_LEAN)


@contextlib.contextmanager
def serving(folder):
    """Gives the address of the folder."""
    with open_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/"
        server.shutdown()


def stop_clock(context):
    """From now on, time passes in the pages of this context only when a test says so."""
    context.add_init_script(_STOPPED_CLOCK)


def canvas_hash(page):
    return page.evaluate(_HASH_CANVAS)


class BrowserTable(Table):
    """Presses keys, or touches the buttons, and reads the mirror. The clock must be stopped."""

    def __init__(self, context, address, touch=False, ink_delay=False, reads_secrets=True):
        self.page, self.reads_secrets = context.new_page(), reads_secrets
        self._touch = touch and context.new_cdp_session(self.page)
        self.page.goto(address)
        expect(self.page.locator("#curtain")).to_be_hidden()
        if self.page.locator("#handheld").is_hidden():
            self.page.locator("#home-tools .switch").dispatch_event("click")
        self._begin(self.wait_for_boot())
        if self.ink_delay.is_checked() != ink_delay:
            self.ink_delay.dispatch_event("click")

    @property
    def ink_delay(self):
        return self.page.get_by_role("switch", name="E-ink delay", include_hidden=True)

    def wait_for_boot(self):
        expect(self.page.locator("#curtain")).to_be_hidden()
        return self.look(settle=True)

    def reload(self):
        self.page.reload()
        self.wait_for_boot()

    def look(self, settle=False):
        """Reads the mirror: at this instant, or once the page has settled."""
        how = {"settle": settle, "readsSecrets": self.reads_secrets}
        self.reply = self.page.evaluate(_READ_MIRROR, how)
        return self.reply

    def pass_time(self, ms):
        self.page.evaluate("ms => passTime(ms)", ms)

    def move(self, button, closed):
        if not self._touch:
            (self.page.keyboard.down if closed else self.page.keyboard.up)(KEYS[button])
            return
        self.finger(f"[data-button={button}]" if closed else None)

    def finger(self, selector, index=0):
        """Puts a finger on the middle of an element, or lifts it."""
        fingers = [self.page.evaluate(_MIDDLE, [selector, index])] if selector else []
        kind = "touchStart" if selector else "touchEnd"
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def deal(self, game, players=4):
        self.choose("New game", game, f"{players} players", "Deal")

    def _ask(self, request):
        [(action, value)] = request.items()
        if action == "wait":
            self.pass_time(value)
        else:
            self.move(value, True)
            if action == "hold":
                self.pass_time(700)
            self.move(value, False)
        return self.look(settle=True)


class PhoneTable(BrowserTable):
    """Taps the words of the phone view, past the welcome. `choices` are in the order shown."""

    def __init__(self, context, address, welcomed=True):
        self.page = context.new_page()
        self._touch = context.new_cdp_session(self.page)
        self.page.goto(address)
        self._begin(self.wait_for_boot())
        if welcomed and self.page.locator("#welcome").is_visible():
            self.tap("#look-around")

    def look(self, settle=False):
        self.reply = self.page.evaluate(READ_PHONE, settle)
        return self.reply

    def tap(self, selector, index=0):
        self.finger(selector, index)
        self.finger(None)
        self.look(settle=True)

    def choose_row(self, row):
        self.send({"touch": row})

    def _ask(self, request):
        [(action, value)] = request.items()
        if action == "wait":
            self.pass_time(value)
        elif request == {"hold": "ok"}:
            self.finger(".seal")
            self.pass_time(700)
            self.finger(None)
        elif value == "back":
            self.tap("#menu" if action == "hold" else "#back")
        else:
            row = value if action == "touch" else self.selected
            self.tap("#phone .choice", row)
        return self.look(settle=True)
