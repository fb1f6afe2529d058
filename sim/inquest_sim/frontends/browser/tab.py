"""The handheld in a browser tab. The page gives it time and touches, and asks what has changed.

The working directory is the flash. Only strings and numbers cross to JavaScript.
"""

import json

from inquest_sim.frontends.browser import daily, keyboard, names, packs
from inquest_sim.frontends.browser.own_cards import OwnCards
from inquest_sim.frontends.browser.pace import FRAME_MS, Pace
from inquest_sim.frontends.browser.reporter import Reporter, in_hex
from inquest_sim.frontends.browser.table_feed import TableFeed
from inquest_sim.frontends.headless import Session
from inquest_sim.frontends.real_time import ContactPacer
from inquest_sim.handheld import Handheld
from inquest_sim.micropython_runtime import MicroPythonRuntime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest.match.hourglass import Hourglass


def _handheld(seed: str) -> Handheld:
    with open("live") as pointer, open(pointer.read().strip() + "/board.json") as board:
        return Handheld(json.load(board), MicroPythonRuntime(), int(seed))


class Tab:
    """`pack` is the path of the pack that the site was built to use, or empty."""

    def __init__(self, seed: str, pack: str, ink_delay: bool, language: str = "en") -> None:
        self._handheld = handheld = _handheld(seed)
        self._contacts, self._reporter = ContactPacer(handheld), Reporter(handheld)
        self._table_feed = TableFeed(handheld)
        self._pace = Pace(handheld, ink_delay)
        handheld.on_boot.append(lambda _app: packs.choose_once(handheld, pack))
        self._language = language
        handheld.on_boot.append(lambda _app: packs.choose_language(handheld, self._language))
        handheld.power_on(settle=False)

    def set_ink_delay(self, on: bool) -> None:
        self._pace.ink_delay = on

    def set_look(self, phone: bool, ink_delay: bool) -> None:
        self.set_ink_delay(ink_delay and not phone)
        if phone:
            self._pace.finish_drawing()
        self._reporter.start_over(phone)

    def advance(self, ms: int) -> bool:
        """Lets time pass. True if the handheld is then in deep sleep."""
        handheld = self._handheld
        self._pace.advance(int(ms))
        if self._running_ms():
            self._pace.wake()  # The hourglass is read only when the firmware runs.
            handheld.run_for(0)
        return handheld.asleep

    def news(self) -> str:
        """As JSON: the state of the LED and the speaker, and the picture and the view if new."""
        handheld = self._handheld
        news = {
            "led": handheld.led,
            "hz": handheld.sounds[-1][1] if handheld.sounds else 0,
            "asleep": handheld.asleep,
            "language": handheld.app and handheld.app.settings.get("language"),
            "typed": keyboard.typed_name(handheld),
            "running_ms": self._running_ms(),
            "settled": not (self._contacts.busy or (handheld.app and not handheld.app.settled)),
            "nap_ms": FRAME_MS if self._contacts.busy else self._pace.nap_ms(),
            "serial": handheld.serial[:],
        }
        handheld.serial.clear()
        return json.dumps(news | self._reporter.news())

    def table_view(self) -> str:
        return self._table_feed.look()

    # The four buttons

    def push(self, button: str) -> None:
        app = self._handheld.app
        unseen = app and app.display.ready_ms is None and not app.display.wiping
        if button == "ok" and unseen and not app.guarded:
            self._pace.finish_drawing()  # Someone who knows the way need not wait for the ink.
        self._contacts.push(button)

    def release(self, button: str) -> None:
        self._contacts.release(button)

    # A finger on the phone view

    def pick(self, index: int) -> bool:
        """`index` counts the screen's own choices. False if the tap came too soon to count."""
        return bool(self._pace.at_once(lambda app: app.pick(int(index))))

    def back(self, held: bool) -> None:
        def press(app: "App") -> None:
            while app.display.turn_back():  # The phone view has no sheets.
                pass
            app.press("back", held, app.board.now())

        self._pace.at_once(press)

    def play_alone(self, name: str, options: str) -> None:
        self._pace.awake()
        self._pace.at_once(lambda app: app.begin("cold-case", [name], json.loads(options)))

    def resume(self) -> None:
        self._pace.awake()
        self._pace.at_once(lambda app: None if app.match else app.resume())

    def follow_day(self, today: int) -> str:
        return json.dumps(daily.follow(self._pace.awake(), int(today)))

    def stay(self) -> None:
        """Someone is still there, so a secret's time-out and the wait for sleep start again."""
        self._pace.call(lambda app: app.stay_awake())

    def read_secret(self) -> None:
        self._reporter.read_secret()
        self.stay()

    # Names, packs and languages

    def type_name(self, text: str) -> str:
        self.stay()
        return json.dumps(self._pace.call(lambda _app: keyboard.type_name(self._handheld, text)))

    def cancel_name(self) -> None:
        self.type_name("")
        self.back(False)

    def read_names(self) -> str:
        return json.dumps(names.read_form(self._pace.awake()))

    def judge_names(self, rows: str) -> str:
        self.stay()
        return json.dumps(names.judge_form(self._pace.awake(), json.loads(rows)))

    def paste_names(self, rows: str, at: int, text: str) -> str:
        return json.dumps(names.paste(self._pace.awake(), json.loads(rows), int(at), text))

    def save_names(self, rows: str) -> bool:
        saved = names.save_form(self._pace.awake(), json.loads(rows))
        self._pace.at_once(lambda app: app.show())
        return saved

    def chosen_packs(self) -> str:
        return json.dumps(packs.chosen(self._pace.awake()))

    def speak(self, language: str) -> None:
        self._language, handheld = language, self._pace.awake()
        self._pace.call(lambda _app: packs.choose_language(handheld, language))
        self._pace.at_once(lambda _app: packs.speak_again(handheld))

    # The visitor's own cards

    def own_lists(self) -> str:
        return json.dumps(self._own_cards().lists())

    def judge_list(self, written: str, place: str) -> str:
        return json.dumps(self._own_cards().judge(json.loads(written), place))

    def save_list(self, written: str) -> bool:
        return self._own_cards().save(json.loads(written))

    def tick_list(self, number: int, plays: bool) -> None:
        self._own_cards().tick(int(number), plays)

    def remove_list(self, number: int) -> None:
        self._own_cards().remove(int(number))

    def restart(self) -> None:
        self.leave()
        self._handheld.power_on(settle=False)
        self._pace.finish_drawing()

    def _own_cards(self) -> OwnCards:
        self.stay()
        return OwnCards(self._pace.awake())

    # Leaving and coming back

    def leave(self) -> None:
        """The player has looked away: an open secret goes under its cover before this returns."""
        handheld = self._handheld
        self._contacts.let_go()
        self._pace.wake()
        handheld.run_for(1)
        while self._contacts.busy:  # A hold that has just ended may yet open a secret.
            handheld.run_for(FRAME_MS)
        if self._secret_is_open():
            self._pace.at_once(lambda app: app.cover())
        hourglass = self._hourglass()
        if hourglass and hourglass.live:
            self._pace.call(lambda app: app.match and app.match.commit())  # The tab may be killed.

    def run_down(self, left_ms: int) -> None:
        """The hourglass ran on in another tab after the game was last saved."""
        hourglass = self._hourglass()
        if hourglass and left_ms < hourglass.left_ms:
            hourglass.left_ms, hourglass.paused = int(left_ms), bool(left_ms)
            self._pace.call(lambda app: app.match and app.match.commit())
            self._pace.call(lambda app: app.show())

    def _hourglass(self) -> "Hourglass | None":
        app: App | None = self._handheld.app
        return app.match.hourglass if app and app.match else None

    def _running_ms(self) -> int:
        """The time left, or 0 if none is running out."""
        hourglass = self._hourglass()
        running = hourglass and hourglass.live and self._handheld.app.display.page.screen.clock
        return hourglass.left_ms if hourglass and running else 0

    def _secret_is_open(self) -> bool:
        """On the glass, on its way there, or not yet wiped off it."""
        app = self._handheld.app
        return bool(app and (app.display.wiping or app.display.page.screen.private_to))


class ScriptedTab:
    """The headless protocol, in virtual time, for comparing this interpreter with the others."""

    def __init__(self, seed: str, start: str) -> None:
        self._session = Session(_handheld(seed), json.loads(start))

    def answer(self, request: str) -> str:
        reply = self._session.answer(json.loads(request))
        return json.dumps({"reply": reply, "picture": in_hex(self._session.handheld.panel.glass)})
