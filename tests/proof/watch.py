"""Watches a handheld at every screen and every refresh, and raises a Breach at a broken promise.

It keeps its own account of who has held OK and of what has been on the glass, and takes neither
from the firmware.
"""

import collections
import random

from inquest_sim.probe import Probe
from tests.proof.breach import Breach, require
from tests.proof.ledger import Ledger, named_in, words_of
from tests.proof.peeks import Peeks
from tests.proof.twin import Twin

NOTICES = ("crashed", "flash-full", "set-aside")
INVITATIONS = {"Show the table", "Hide it"}  # After these, others will see the panel.
SHORTEST_HOLD_MS = 550
UNSEEN_MS = 60  # A contact is polled, and then ignored while it bounces.
DOUBLE_TAP_MS = 400
LONGEST_SECRET_MS = 125_000


class Watch:
    """Make it before the handheld is powered on."""

    def __init__(self, handheld, start=None, seed=0):
        self.handheld = handheld
        self.ledger = Ledger(handheld.runtime.flash)
        self.probe = Probe(handheld, start)
        self.seen = collections.Counter()  # refreshes, by screen
        self.drawn = None  # the screen of the latest refresh
        self._twin = Twin(self.ledger, random.Random(seed))
        self._peeks = Peeks(self.ledger)
        self._refresh = None
        self._cover = None  # its screen, and the refresh that made it readable
        self._inked_by = None  # whose secret has been drawn since the last whole full refresh
        self._headlines = set()
        self._ok = []  # when its contact moves, and whether it closes
        self._touched_ms = self._lines_read = 0
        handheld.on_boot.append(self._booted)
        handheld.panel.on_refresh.append(self._refreshing)
        handheld.chip.on_state.append(self._power_changed)
        set_contact = handheld.circuit.set_contact

        def noting_contact(button, closed, after_ms=0):
            at = handheld.now_ms + after_ms
            self._touched_ms = max(self._touched_ms, at)
            if button == "ok":
                self._ok = [*self._ok[-80:], (at, closed)]
            set_contact(button, closed, after_ms)

        handheld.circuit.set_contact = noting_contact

    def check_at_rest(self):
        """For when the firmware has settled."""
        handheld, screen = self.handheld, self.drawn
        if screen.private_to:
            require(handheld.app, "secret left showing", f"{screen.name}, in deep sleep")
            untouched = handheld.now_ms - max(self._touched_ms, self._refresh.ends_ms)
            require(untouched < LONGEST_SECRET_MS, "secret left showing", screen.name)
        elif self._inked_by:
            require(self._refresh.kind == "full", "no wipe", screen.name)
            require(handheld.panel.ghost == handheld.panel.glass, "ghost", screen.name)
        for line in handheld.serial[self._lines_read :]:
            names = named_in(line, self.ledger.save["players"]) if self.ledger.save else ()
            told = names or any(headline in line for headline in self._headlines)
            require(not told, "serial leak", line)
        self._lines_read = len(handheld.serial)

    def _booted(self, app):
        present, press, oks = app.display.present, app.press, [-DOUBLE_TAP_MS]

        def checking_present(screen, place):
            if app.fault:
                raise Breach("exception", repr(app.fault)) from app.fault
            require(screen.name not in NOTICES, "exception", words_of(screen))
            labels = [choice[0] for choice in screen.choices]
            require(len(set(labels)) == len(labels), "twin choices", labels)
            if app.match:
                self._peeks.check(app.match, screen, not app._prompts.depth)
                self._twin.check(app, screen)
                self.ledger.check_shown(screen)
            self.ledger.screen = screen.name
            present(screen, place)

        def checking_press(button, held, began_ms):
            before = self.ledger.raw, self.ledger.screen
            counted = press(button, held, began_ms)
            if button == "ok":
                if began_ms - oks[-1] < DOUBLE_TAP_MS:
                    require(
                        before == (self.ledger.raw, self.ledger.screen), "double tap", before[1]
                    )
                oks.append(began_ms)
            return counted

        def checking_follow(chosen):
            labels = [each[0] for each in app.display.page.screen.choices if each[1:] == chosen]
            follow(chosen)
            if set(labels) & INVITATIONS and not app.due:
                screen = app.display.page.screen
                require(not screen.private_to, "false invitation", f"{labels} opens {screen.name}")

        follow = app._follow
        app.display.present, app.press = checking_present, checking_press
        app._follow = checking_follow

    def _power_changed(self, state):
        if state == "off":
            self._cover = None
            self._peeks.power_cut()
            if self._refresh and self.handheld.now_ms < self._refresh.ends_ms:
                self._refresh = None  # Cut short, it has wiped nothing.
            self.drawn = None

    def _refreshing(self, refresh):
        if not self.handheld.app:
            self._opening(refresh)
            return
        display = self.handheld.app.display
        screen, before = display.page.screen, self.drawn
        owner = screen.private_to
        if self._refresh and self._refresh.kind == "full" and not (before and before.private_to):
            self._inked_by = None
        if self._inked_by not in (None, owner):
            self._check_wipe(refresh, display)
        if owner:
            if not (before and before.private_to == owner):
                self._check_opened(screen, refresh)
            self._inked_by = owner
            if screen.name == "role":
                self._note_role(display.page)
        elif screen.phase != "result":
            told = self._headlines.intersection(drawn[3] for drawn in self.probe.drawn)
            require(not told, "leak", f"{told} on {screen.name}")
        if not screen.cover:
            self._cover = None
        elif not (self._cover and words_of(self._cover[0]) == words_of(screen)):
            self._cover = screen, refresh
        self._refresh, self.drawn = refresh, screen
        self.seen[screen.name] += 1

    def _opening(self, refresh):
        require(refresh.kind == "full", "no wipe", "at a boot")
        old, new = self.handheld.panel.planes
        require(old == new, "left in panel RAM", "at a boot")
        self._refresh, self.drawn, self._cover = refresh, None, None

    def _check_wipe(self, refresh, display):
        name = display.page.screen.name
        require(refresh.kind == "full", "no wipe", f"{name} follows a secret")
        frame = display.canvas.frame
        frame[:] = bytes(len(frame))  # Drawn again on black, it can owe nothing to the secret.
        display.page.draw(display.place.cursor)
        planes = self.handheld.panel.planes
        require(planes == (frame, frame), "left in panel RAM", f"{name} follows a secret")

    def _check_opened(self, screen, refresh):
        require(self._cover, "no cover", screen.name)
        cover, since = self._cover[0], self._cover[1].ends_ms
        require(screen.private_to in words_of(cover), "no cover", f"{words_of(cover)!r}")
        held = any(
            began >= since - UNSEEN_MS and min(ended, refresh.began_ms) - began >= SHORTEST_HOLD_MS
            for began, ended in self._presses_of_ok()
        )
        require(held, "no hold", f"{screen.name} at {refresh.began_ms}; cover at {since}")

    def _presses_of_ok(self):
        """Every span that the firmware could fairly take for one press."""
        moves = sorted(self._ok, key=lambda move: move[0])
        for first, (began, closed) in enumerate(moves):
            if closed:
                ended = None
                for at, closes in moves[first:]:
                    if ended is not None and at - ended > UNSEEN_MS:
                        break
                    ended = None if closes else ended or at
                yield began, float("inf") if ended is None else ended

    def _note_role(self, page):
        screen, deal = page.screen, self.ledger.save["moves"][0]
        # A bare name is public. That a screen singles one out is for the twin to find.
        self._headlines |= {screen.rows[0][2]} - {*self.ledger.save["players"]}
        if screen.private_to != (deal.get("bone") or deal.get("scientist")):
            require(len(page.labels) == 1, "presses tell a role", words_of(screen))
