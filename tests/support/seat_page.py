"""A player with the seat's page open in Chromium, in real time."""

from playwright.sync_api import expect

# The pages poll several times as often, so that a game takes seconds.
EAGER_POLLS = """const later = setTimeout;
window.setTimeout = (call, ms, ...more) =>
  later(call, ms >= 700 && ms <= 1000 ? 250 : ms, ...more);"""
READING_MS = 650


class SeatPage:
    def __init__(self, context, link):
        self.page = context.new_page()
        self._touch = context.new_cdp_session(self.page)
        self._phone = self.page.locator("#phone")
        self.page.goto(link)

    def join(self, name):
        self.page.locator("#name").fill(name)
        self.page.get_by_role("button", name="Join").tap()

    @property
    def screen(self):
        return self._phone.get_attribute("data-screen")

    @property
    def choices(self):
        return self.page.locator("#phone .choice > .label").all_text_contents()

    @property
    def is_due(self):
        return bool(self.page.text_content("#your-turn"))

    def at(self, screen):
        expect(self._phone).to_have_attribute("data-screen", screen)
        return self

    def choose(self, *labels):
        """Each in turn, once it is offered. None is whichever comes first."""
        for label in labels:
            words = self.page.get_by_text(label, exact=True) if label else None
            choice = self.page.locator("#phone .choice", has=words).first
            self._answered(lambda: choice.press("Enter"))  # noqa: B023 (it is called at once)

    def hold(self):
        """Puts a finger on the seal, and leaves it there."""
        box = self.page.evaluate("document.querySelector('.seal').getBoundingClientRect()")
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
        )
        expect(self._phone).to_contain_class("private")

    def release(self):
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def read_cover(self):
        """Holds for as long as a role takes to read. Gives the role's name, if it was one."""
        self.hold()
        words = "".join(self.page.locator(".role_card .lead").all_text_contents())
        if self.page.locator(".seal").count():
            self.page.wait_for_timeout(READING_MS)
            self._answered(self.release)
        else:
            self.release()
        return words

    def onward(self):
        return self.read_cover() if self.screen == "cover" else self.choose(None)

    def _answered(self, act):
        with self.page.expect_response(lambda reply: reply.request.method == "POST") as answer:
            act()
        answer.value.finished()
        expect(self._phone).to_have_attribute("aria-busy", "false")
