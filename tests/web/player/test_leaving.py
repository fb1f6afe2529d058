"""What happens when the tab is left, reloaded, killed, throttled or opened twice."""

import re

from playwright.sync_api import expect

from tests.support.browser import BrowserTable, canvas_hash, in_the_soak

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
});"""
COUNT_WAKE_LOCKS = """window.locks = 0;
(navigator.wakeLock ?? {}).request = async () => {
  const lock = new EventTarget();
  lock.release = () => { locks--; lock.dispatchEvent(new Event("release")); };
  document.addEventListener("visibilitychange", lock.release, { once: true });
  locks++;
  return lock;
};"""

NOTE_TONES = """window.tones = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function () {
  start.call(this);
  tones.push([this.frequency.value, this.context.state]);
};"""


def open_second_role(table):
    """Returns the line of the cover that says whose it is."""
    table.deal("Singing Bone")
    table.play_until("role")
    table.play_until("cover")
    [whose] = [line for line in table.text if "Player" in line]
    table.hold("ok")
    assert table.screen == "role"
    return whose


def seconds_left(table):
    [(minutes, seconds)] = re.findall(r"(\d+):(\d\d)", table.words)
    return 60 * int(minutes) + int(seconds)


def test_a_reload_or_a_killed_tab_resumes_mid_night_on_the_cover(table, visitor, address):
    whose = open_second_role(table)
    # Nothing runs in a tab as it is killed, so only what is stored by now survives.
    after_kill = BrowserTable(visitor(storage_state=table.page.context.storage_state()), address)
    table.reload()
    for resumed in (table, after_kill):
        assert (resumed.screen, resumed.phase) == ("cover", "night")
        assert whose in resumed.text


def test_leaving_covers_a_secret_at_once_whatever_the_ink_is_doing(visitor, address):
    table = BrowserTable(visitor(), address, ink_delay=True)
    open_second_role(table)
    secret = max(table.text, key=len)

    def assert_covered_by(leaving, *arguments):
        table.page.evaluate(leaving, *arguments)  # No time passes.
        shown, page = canvas_hash(table.page), table.page.locator("body").text_content()
        assert table.look()["screen"] == "cover"
        assert secret not in page
        table.wait(5000)
        assert (table.screen, canvas_hash(table.page)) == ("cover", shown)

    assert_covered_by(HIDE, True)
    table.page.evaluate(HIDE, False)
    table.move("ok", True)
    table.pass_time(700)  # The secret is on its way to the glass.
    assert_covered_by("dispatchEvent(new Event('blur'))")


def test_a_private_screen_is_mirrored_only_when_asked_and_only_that_once(visitor, address):
    table = BrowserTable(visitor(), address, reads_secrets=False)
    table.deal("Singing Bone")
    table.play_until("private")
    assert (len(table.text), table.choices) == (1, [])
    table.wait(25_000)
    table.page.get_by_role("button", name="Read this private screen").press("Enter")
    table.wait(25_000)  # Asking has begun the time-out again.
    assert table.screen == "role"
    table.press("back")
    table.hold("ok")
    assert table.screen == "private"


def start_hourglass(table):
    table.deal("Singing Bone")
    while not (table.phase == "play" and re.search(r"\d:\d\d", table.words)):
        table.onward()
    return seconds_left(table)


@in_the_soak
def test_a_second_tab_finds_the_hourglass_where_the_first_had_it(table, address):
    full = start_hourglass(table)
    table.page.evaluate(HIDE, True)
    table.wait(35_000)
    assert full - 37 <= seconds_left(BrowserTable(table.page.context, address)) <= full - 34


@in_the_soak
def test_time_up_starts_a_sound(visitor, address):
    context = visitor()
    context.add_init_script(NOTE_TONES)
    table = BrowserTable(context, address)
    table.wait(1000 * start_hourglass(table) - 2000)
    assert table.page.evaluate("tones") == []
    for _ in range(50):
        table.pass_time(50)
    hz, state = table.page.evaluate("tones")[0]
    assert (200 < hz < 5000, state) == (True, "running")
    assert "Time is up" in table.look()["text"]


@in_the_soak
def test_the_hourglass_keeps_true_time_in_a_throttled_tab_and_through_a_reload(table):
    full = start_hourglass(table)
    for _ in range(12):  # Five seconds of refreshes, were the ink not hurried
        table.press("down")
    table.page.evaluate(HIDE, True)
    table.wait(35_000)
    assert seconds_left(table) == full - 30
    table.reload()
    assert full - 39 <= seconds_left(table) <= full - 35


@in_the_soak
def test_the_screen_stays_lit_until_the_handheld_sleeps(visitor, address):
    context = visitor()
    context.add_init_script(COUNT_WAKE_LOCKS)
    table = BrowserTable(context, address)
    assert table.page.evaluate("locks") == 1
    table.page.evaluate(HIDE, True)
    table.page.evaluate(HIDE, False)
    assert table.page.evaluate("locks") == 1
    table.wait(3 * 24 * 3600 * 1000)
    assert (table.phase, table.page.evaluate("locks")) == ("asleep", 0)
    table.press("ok")
    assert (table.screen, table.page.evaluate("locks")) == ("home", 1)


@in_the_soak
def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(table, address):
    whose = open_second_role(table)
    second = BrowserTable(table.page.context, address)
    expect(table.page.get_by_text("open in another tab")).to_be_visible()
    assert table.look()["text"] == []
    table.page.keyboard.press("Enter")
    assert whose in second.text
    second.play_until("role")
    second.play_until("cover")
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Play here").click()
    table.wait_for_boot()
    assert table.text == second.text
    expect(second.page.get_by_text("open in another tab")).to_be_visible()


@in_the_soak
def test_with_storage_forbidden_the_game_is_played_under_a_warning(visitor, address):
    context = visitor()
    context.add_init_script(FORBID_STORAGE)
    table = BrowserTable(context, address)
    table.deal("Deception")
    assert table.phase == "night"
    expect(table.page.get_by_text("a reload would lose the game")).to_be_visible()
