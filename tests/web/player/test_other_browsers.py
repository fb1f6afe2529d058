"""A game in Firefox and one in WebKit, in real time and so only under `make soak`."""

import contextlib
import glob
import json
import shutil
import socket
import subprocess
import time

import pytest
from selenium import webdriver

from inquest_sim.player import Player
from tests.proof.depth import SOAK
from tests.support.browser import READ_PHONE

pytestmark = pytest.mark.skipif(not SOAK, reason="slow: make soak runs it")


def installed(program, package):
    return shutil.which(program) or pytest.fail(f"install Debian's {package}", pytrace=False)


class Firefox:
    def __init__(self, stack, folder, _monkeypatch):
        from marionette_driver.marionette import Marionette  # It is slow to import, and warns.

        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        program = installed("firefox-esr", "firefox-esr")
        self.driver = Marionette(
            bin=program, port=port, headless=True, workspace=str(folder), gecko_log="-"
        )
        stack.callback(self.driver.cleanup)
        self.driver.start_session()
        self.visit = self.driver.navigate

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def hold(self, element, ms):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=element).pointer_down().pause(ms).pointer_up().perform()


class WebKit:
    def __init__(self, stack, _folder, monkeypatch):
        command = [installed("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        monkeypatch.setenv("DISPLAY", ":" + screen.stdout.readline().strip())
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver", "webkit2gtk-driver"))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
        options.add_argument("--automation")
        self.driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        self.visit, self.run = self.driver.get, self.driver.execute_script

    def hold(self, element, ms):
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.click_and_hold(element).pause(ms / 1000).release().perform()


class MouseTable(Player):
    """Plays the phone view with the browser's own pointer."""

    def __init__(self, browser, address):
        self._browser, self._address = browser, address
        self.reload()
        for control in ("#help", "#about .switch", "#close-about", "#look-around"):
            self._press(control)
            self._look()
        super().__init__(self._ask, self._look())

    def reload(self):
        self._browser.visit(self._address)
        self._until("document.getElementById('curtain').hidden")
        self.reply = self._look()

    def choose_row(self, row):
        self.send({"touch": row})

    def _ask(self, request):
        [(action, value)] = request.items()
        if action == "hold":
            self._press(".seal", ms=1200)
        elif action != "wait":
            self._press("#phone .choice", value if action == "touch" else self.selected)
        return self._look()

    def _press(self, selector, index=0, ms=30):
        element = self._browser.run(
            f"const each = document.querySelectorAll({json.dumps(selector)})[{index}];"
            "each.scrollIntoView({ block: 'center' }); return each;"
        )
        self._browser.hold(element, ms)

    def _look(self):
        time.sleep(0.45)  # Any sooner would be a double tap.
        self._until("document.getElementById('phone').getAttribute('aria-busy') === 'false'")
        return self._browser.run(f"return ({READ_PHONE})(false)")

    def _until(self, condition):
        for _ in range(600):
            if self._browser.run("return " + condition):
                return
            time.sleep(0.1)
        pytest.fail(f"never {condition}: {self._browser.run('return document.body.innerText')}")


@pytest.mark.parametrize(("make", "title"), [(Firefox, "Singing Bone"), (WebKit, "Deception")])
def test_a_whole_game_is_played_and_outlasts_a_reload(make, title, address, tmp_path, monkeypatch):
    with contextlib.ExitStack() as stack:
        table = MouseTable(make(stack, tmp_path, monkeypatch), address)
        table.choose("New game", title, "4 players", "Deal")
        table.play_until("role")
        table.reload()
        assert table.screen == "cover"
        table.play_until("result")
        assert table.phase == "result"
