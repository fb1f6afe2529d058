"""A table that plays at random, badly, and on a failing battery, while a Watch looks on.

A step is one tap, hold, wait or power cut. `python -m tests.proof.walker SEED` repeats a walk.
"""

import collections
import random
import sys

from tests.proof.breach import Breach, require
from tests.proof.random_setup import FITTINGS, draw_evening, handheld_with
from tests.proof.watch import Watch
from tests.support.line_cache import remember_lines

BUTTONS = ("up", "down", "ok", "back")
WAITS_MS = (300, 2_000, 9_000, 9_000, 31_000, 61_000, 121_000, 730_000)
STEPS_TO_FINISH = 6000
# The first row of each leads back to the game, and the others give it up.
WAYS_OUT = ("home", "game-menu", "redeal", "abandon", "stop", "replace-game")
LAST_CHANCES_TO_PEEK = ("count", "pointing", "answer", "hunt")
TAKEN_UP_AGAIN = ("setup", "type-name")  # A boot goes back to these, and Home offers Resume.


class PowerCut(BaseException):
    pass


class Walker:
    def __init__(self, seed, plant=None):
        """`plant` gives the files of a board's flash that are to be changed."""
        self.seed, self.chance = seed, random.Random(seed)
        board, controller = FITTINGS[seed % len(FITTINGS)]
        files, start = draw_evening(self.chance, seed)
        self.handheld = handheld_with(
            files | (plant(board) if plant else {}), board, seed, controller
        )
        self.handheld.on_boot.append(remember_lines)
        self.watch = Watch(self.handheld, start, seed)
        self._instant_ink = seed % 4 == 1  # as in a browser
        self.steps = collections.Counter()
        self.trail = collections.deque(maxlen=25)
        self._visits = collections.Counter()
        self._changes_left = None  # until the power is cut
        self._flash = self.handheld.runtime.flash
        self._flash.on_change.append(self._count_down)

    def walk(self, steps):
        """So many random steps, and then the game in hand is played out."""
        try:
            self.handheld.power_on()
            while self.steps.total() < steps:
                self._spell(steps)
            self.finish()
        except BaseException as error:
            error.add_note(f"walk {self.seed}, step {self.steps.total()}, after {[*self.trail]}")
            raise
        return self

    def finish(self):
        """With down, OK, a hold on OK and waiting, as the protocol promises."""
        self._changes_left = None
        self._step("wait", self.handheld.wait, 1000)
        self._visits.clear()
        ledger, limit = self.watch.ledger, self.steps.total() + STEPS_TO_FINISH
        while ledger.save and not ledger.save["closed"] and not self._is_decided():
            require(self.steps.total() < limit, "dead end", self.watch.drawn.name)
            app = self.handheld.app
            if app and not app.match and ledger.screen != "home":
                self._step("tap", self.handheld.press, "back")  # out of Home's menus, to Resume
            else:
                self._onward(only_down=True)

    def _is_decided(self):
        save, result = self.watch.ledger.save, self.watch.ledger.result
        endless = save["game"] == "singing-bone" and not save["options"]["scoring"]
        shown = self.watch.drawn.phase == "result"
        return shown and (result["finished"] or endless)

    def _spell(self, limit):
        """A while in one mood, since an even mix would seldom leave the menus."""
        chance = self.chance
        mischief, whim = chance.choice([(0.02, 0.1), (0.05, 0.5), (0.2, 0.3), (0.7, 0.8)])
        for _ in range(chance.randint(5, 30)):
            if self.steps.total() >= limit:
                return
            if chance.random() < mischief:
                self._make_mischief()
            else:
                self._onward(whim)

    def _onward(self, whim=0.0, only_down=False):
        handheld = self.handheld
        if handheld.app and not handheld.app.settled:
            self._step("wait", handheld.wait, 0)
        if not handheld.app:
            return self._step("tap", handheld.press, "ok")
        display = handheld.app.display
        screen, count = display.page.screen, len(display.page.labels)
        nosy = 0.5 if screen.name in LAST_CHANCES_TO_PEEK else 0.03
        if whim and handheld.app.match and self.chance.random() < nosy * whim:
            return self._step("hold", handheld.hold, "back")
        if screen.cover:
            return self._step("hold", handheld.hold, "ok")
        if not count:
            return self._step("wait", handheld.wait, 5000)
        ahead = (self._row(display, whim, only_down) - display.place.cursor) % count
        if not only_down and count > 1 and self.chance.random() < whim:
            ahead += count  # right round the list
        upward = not only_down and self.chance.random() < 0.5
        for _ in range(-ahead % count if upward else ahead):
            self._step("quick tap", self._quick_tap, "up" if upward else "down")
        if not only_down and self.chance.random() < 0.3:
            return self._fidget()
        return self._step("tap", handheld.press, "ok")

    def _row(self, display, whim, finishing):
        page, chance = display.page, self.chance
        name = page.screen.name
        if finishing and name in ("seats", "one-hand"):
            return page.labels.index(page.screen.choices[-1][0])
        if not finishing and "Look again" in page.labels and chance.random() < 0.3:
            return page.labels.index("Look again")
        if name == "type-name" and chance.random() < 0.4:
            return page.labels.index("Done")
        if finishing and name in WAYS_OUT:
            return int(page.sheets > 1)
        if not finishing and chance.random() < 0.7 and (right := self._right_answer(page)):
            return right[0]
        here = (name, page.screen.title, page.sheet, self.watch.ledger.raw)
        self._visits[here] += 1
        if chance.random() < (whim if self._visits[here] == 1 else 0.5):
            row = chance.randrange(len(page.labels))
            return row if name not in WAYS_OUT else min(row, chance.randrange(len(page.labels) + 2))
        return display.place.cursor

    def _right_answer(self, page):
        """Chance alone would hardly ever solve a case."""
        save = self.watch.ledger.save
        if page.screen.name in ("accuse-whom", "pointing"):
            murderer = save["moves"][0]["murderer"]
            return [row for row, label in enumerate(page.labels) if label == murderer]
        if page.screen.name in ("accuse-means", "accuse-clue"):
            crime = [move for move in save["moves"] if move["do"] == "crime"][-1]
            return [crime[page.screen.name.removeprefix("accuse-")] - 1 + (page.sheets > 1)]
        return []

    def _make_mischief(self):
        chance, handheld = self.chance, self.handheld
        button, roll = chance.choice(BUTTONS), chance.random()
        if roll < 0.2:
            self._step("tap", handheld.press, chance.choice([button, "back"]))
        elif roll < 0.35:
            self._step("hold", handheld.hold, chance.choice([button, "back"]))
        elif roll < 0.8:
            for _ in range(chance.randint(1, 12)):
                length = chance.choice([5, 30, 30, 60, 60, 90, 90, 150, 590, 640, 1500])
                gap = chance.choice([0, 10, 50, 50, 120, 120, 120, 300, 700])
                self._step("raw press", self._raw_press, button, length, gap)
                button = chance.choice([button, "ok", *BUTTONS])
        elif roll < 0.9:
            self._step("wait", handheld.wait, chance.choice(WAITS_MS))
        elif roll < 0.95:
            self._changes_left = chance.randint(1, 10)
        else:
            self._step("raw press", self._raw_press, button, 50, chance.randrange(2500))
            self._cut("cut in a refresh" if handheld.panel.refresh else "cut")

    def _fidget(self):
        """OK, and then more taps without waiting to see what it did."""
        buttons = self.chance.choice([["up", "down"], ["up", "down", "ok"], ["ok"]])
        for button in ["ok", *self.chance.choices(buttons, k=self.chance.randint(3, 14))]:
            self._step("quick tap", self._quick_tap, button)

    def _quick_tap(self, button):
        self._raw_press(button, 26, 55)

    def _raw_press(self, button, length_ms, next_after_ms):
        """Waits for nothing, so it may overlap the next press and any refresh."""
        self.handheld.push(button)
        self.handheld.release(button, length_ms)
        for slice_ms in [20] * (next_after_ms // 20) if self._instant_ink else [next_after_ms]:
            self.handheld.run_for(slice_ms)
            if self._instant_ink and self.handheld.app and self.handheld.panel.refresh:
                self.handheld.panel.hurry()
                self.handheld.chip.wake_at = self.handheld.now_ms

    def _count_down(self, _path):
        if self._changes_left:
            self._changes_left -= 1
            if not self._changes_left:
                self._flash.generation += 1  # Files still open are lost.
                raise PowerCut

    def _cut(self, kind):
        handheld, ledger = self.handheld, self.watch.ledger
        before = handheld.app and handheld.app.match
        hourglass = before and kind != "cut between writes" and before.hourglass
        self._changes_left = None
        self._step(kind, handheld.power_on, False)
        match = handheld.app.match
        in_progress = ledger.save and not ledger.save["closed"]
        if before or ledger.screen not in TAKEN_UP_AGAIN:
            require(bool(match) == bool(in_progress), "lost game", "the boot did not resume it")
        if hourglass:
            back = match.hourglass
            require(back.left_ms >= hourglass.left_ms and not back.live, "lost time", vars(back))
        if self.chance.random() < 0.15:
            self._step("wait", handheld.run_for, self.chance.randrange(2000))
            self._cut("cut in a refresh" if handheld.panel.refresh else "cut")

    def _step(self, kind, act, *arguments):
        self.steps[kind] += 1
        self.trail.append((self.watch.ledger.screen, kind, *arguments))
        try:
            act(*arguments)
        except PowerCut:
            self._cut("cut between writes")
        except Exception as error:
            raise Breach("exception", repr(error)) from error
        if not self.handheld.app or self.handheld.app.settled:
            self.watch.check_at_rest()


if __name__ == "__main__":
    from tests.proof.soak import STEPS_A_WALK

    print(dict(Walker(int(sys.argv[1])).walk(STEPS_A_WALK).steps))
