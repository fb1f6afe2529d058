"""The phone view, played with a finger."""

import time

import pytest
from playwright.sync_api import expect

from inquest.console import DOUBLE_TAP_MS
from inquest_tools.image import write_files
from inquest_tools.website.on_demand import picture_files
from tests.support.browser import UPRIGHT, PhoneTable, in_the_soak
from tests.support.page_checks import audit, misfits, widen_type

COUNT_TAPS = """window.presses = window.clicks = 0;
addEventListener("touchstart", () => presses++, true);
document.addEventListener("click", () => clicks++, true);"""
STAND_IN_VOICE = """window.heard = [];
speechSynthesis.speak = ({ text, lang }) => heard.push([text, lang]);"""
BLANK_CANVAS = """() => {
  const glass = document.getElementById("glass");
  return !glass.getContext("2d").getImageData(0, 0, glass.width, glass.height).data.some(Boolean);
}"""


@pytest.fixture
def phone(visitor, address):
    return PhoneTable(visitor(UPRIGHT), address)


def test_a_first_visit_says_what_this_is_and_a_whole_game_is_played_by_taps(visitor, address):
    phone = PhoneTable(visitor(UPRIGHT), address, welcomed=False)
    assert phone.page.locator(".pitch p").inner_text().count(".") == 2
    phone.tap("#play-together")
    phone.choose("Singing Bone", "4 players", "Deal")
    phone.play_until("result")
    phases = list(dict.fromkeys(reply["phase"] for reply in phone.replies))
    assert phases == ["menu", "night", "play", "result"]
    assert not any("Next page" in label for reply in phone.replies for label in reply["choices"])
    phone.menu("Home")
    phone.reload()
    expect(phone.page.locator("#welcome")).to_be_hidden()


@in_the_soak
def test_a_first_visit_can_go_straight_to_a_case_for_one(visitor, address):
    phone = PhoneTable(visitor(UPRIGHT), address, welcomed=False)
    phone.tap("#play-alone")
    assert phone.screen == "case-opening"
    phone.play_until("result")
    assert "cover" not in [reply["screen"] for reply in phone.replies]


def test_a_tap_shows_its_screen_with_no_time_passing_and_a_double_tap_hides_no_role(phone):
    phone.deal("Deception")
    phone.play_until("pick-confirm")
    for _ in range(2):
        phone.finger("#dock .main")
        phone.finger(None)
        assert phone.look()["screen"] == "role"
        phone.pass_time(200)
    phone.wait(400)
    phone.choose("Hide it")
    assert phone.screen == "cover"


def double_tap(phone, selector):
    spot = phone.page.locator(selector).first.bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        phone.pass_time(150)
    phone.look(settle=True)


def test_a_double_tap_does_not_reach_what_the_first_tap_uncovers(phone):
    page = phone.page
    phone.choose("Players")
    double_tap(phone, "#seats .remove")
    assert page.locator("#seats li").count() == 6
    double_tap(phone, "#save-names")
    assert page.locator("dialog[open]").count() == 0
    phone.deal("Deception")
    phone.tap("#phone [data-opens=about]")
    double_tap(phone, "#close-about")
    assert (phone.screen, page.locator("dialog[open]").count()) == ("study", 0)


def test_a_hold_straight_after_a_tap_opens_the_cover(phone):
    phone.deal("Singing Bone")
    phone.play_until("cover")
    for held_ms in (80, 1200):
        phone.finger(".seal")
        for _ in range(held_ms // 40):
            phone.pass_time(40)
        phone.finger(None)
        phone.pass_time(80)
    assert phone.look(settle=True)["screen"] == "role"


def test_the_phones_own_back_closes_one_prompt_at_a_time(phone):
    phone.choose("New game", "Deception")
    for screen in ("which-game", "home"):
        phone.page.evaluate("history.back()")
        expect(phone.page.locator("#phone")).to_have_attribute("data-screen", screen)
        phone.look(settle=True)


def test_a_secret_is_in_the_page_only_between_the_hold_and_the_cover(phone):
    def assert_covered():
        assert phone.look()["screen"] == "cover"
        assert phone.page.locator(".role_card").count() == 0

    phone.deal("Singing Bone")
    phone.play_until("role")
    phone.play_until("cover")
    phone.tap(".seal")
    assert_covered()
    for leave in (
        lambda: phone.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: phone.wait(31_000),
        lambda: phone.press("back"),
    ):
        phone.wait(500)
        phone.hold("ok")
        role = phone.page.text_content(".role_card .body")
        assert role and role not in phone.page.locator("#announcer").text_content()
        assert phone.page.evaluate(BLANK_CANVAS)
        leave()
        assert_covered()


def test_a_private_list_is_shuffled_at_each_look_and_picks_what_it_says(phone):
    phone.deal("Deception")
    phone.play_until("pick-means")
    orders = set()
    for _ in range(8):  # The same order of four each time is one chance in 24 ** 7.
        orders.add(tuple(phone.choices))
        assert phone.page.locator("#phone :is(.main, .usual, .picture)").count() == 0
        phone.press("back")
        phone.hold("ok")
    assert len(orders) > 1
    means = phone.choices[2]
    phone.choose(means)
    phone.choose_row(0)
    assert means in phone.words


@in_the_soak
def test_the_hourglass_counts_each_second_and_the_keyboard_plays_too(phone):
    phone.deal("Singing Bone")
    while not phone.page.locator("#hourglass").is_visible():
        phone.onward()
    left = phone.page.locator("#hourglass-time")
    before = left.inner_text()
    phone.pass_time(1000)
    assert left.inner_text() != before
    phone.page.get_by_role("button", name="Pause").press("Enter")
    expect(phone.page.locator("#hourglass")).to_contain_text("Paused")
    expect(phone.page.get_by_role("button", name="Resume")).to_be_focused()


@in_the_soak
def test_the_other_look_is_a_switch_away_and_is_remembered(phone):
    page = phone.page
    expect(page.locator("#glass")).to_be_hidden()
    page.get_by_role("switch", name="Handheld look").click()
    expect(page.locator("#glass")).to_be_visible()
    assert not page.evaluate(BLANK_CANVAS)
    assert page.locator("#phone :is(#sheet, #dock) .choice").count() == 0
    page.reload()
    page.get_by_role("button", name="Help").click()
    phone.pass_time(DOUBLE_TAP_MS)
    page.get_by_role("switch", name="Handheld look").click()
    phone.pass_time(DOUBLE_TAP_MS)
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="New game")).to_be_visible()


def test_card_pictures_are_fetched_only_for_a_hand_and_can_be_turned_off(visitor, address, folder):
    write_files(folder, picture_files([]))
    context, asked = visitor(UPRIGHT), []
    context.on("request", lambda request: "/all.json" in request.url and asked.append(request.url))
    phone = PhoneTable(context, address, welcomed=False)
    phone.tap("#play-alone")
    assert asked == []
    with phone.page.expect_response("**/pictures/all.json") as fetched:
        while not phone.page.locator(".hand").count():
            phone.onward()
    assert fetched.value.ok
    expect(phone.page.locator(".picture:not(.ornament) svg").nth(10)).to_be_visible()
    phone.tap("#phone [data-opens=about]")
    phone.page.get_by_role("switch", name="Card pictures").click()
    assert phone.page.locator(".picture").count() == 0


@in_the_soak
def test_the_pages_own_screens_fit_a_small_phone_and_pass_axe(visitor, address):
    phone = PhoneTable(visitor(UPRIGHT), address, welcomed=False)
    page = phone.page
    widen_type(page)

    def check(part):
        for scheme, width, height in (("light", 320, 568), ("dark", 568, 320)):
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=scheme)
            assert (misfits(page, part), audit(page)) == ([], []), (part, scheme)

    check("#welcome")
    phone.tap("#look-around")
    phone.tap("#phone [data-opens=about]")
    check("#about")
    expect(page.locator("#close-about")).to_be_in_viewport(ratio=1)
    phone.tap("#about [data-opens=print]")
    check("#print")
    phone.tap("#print [data-closes]")
    phone.choose("Players")
    page.locator("#seats .name").first.fill("ქ")
    check("#names")


def test_on_a_slow_phone_a_double_tap_still_counts_once(visitor, address):
    context = visitor(UPRIGHT, real_time=True)
    page = context.new_page()
    page.goto(address)
    page.locator("#play-together").tap()
    page.wait_for_timeout(DOUBLE_TAP_MS)
    spot = page.locator("#phone .choice").first.bounding_box()
    finger = {"x": spot["x"] + spot["width"] / 2, "y": spot["y"] + spot["height"] / 2}
    device = context.new_cdp_session(page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(COUNT_TAPS)
    touched = time.time()
    for after_ms in (0, 50, 200, 250):  # The page hears of the second tap only much later.
        kind, points = ("touchEnd", []) if after_ms % 200 else ("touchStart", [finger])
        touch = {"type": kind, "touchPoints": points, "timestamp": touched + after_ms / 1000}
        device.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(2 * DOUBLE_TAP_MS if after_ms % 200 else 0)
    assert page.evaluate("[presses, clicks]") == [2, 1]
    assert page.locator("#phone").get_attribute("data-screen") != "which-game"


def test_the_browsers_voice_reads_each_line_of_the_night_once(visitor, address):
    context = visitor(UPRIGHT)
    context.add_init_script(STAND_IN_VOICE)
    phone = PhoneTable(context, address)
    phone.choose("New game", "Deception", "4 players", "Night", "narrated", "Deal")
    phone.play_until("script")
    assert phone.page.evaluate("heard") == []
    phone.page.locator("#voice-offer input").check()
    phone.look(settle=True)
    phone.play_until("play")
    lines = [reply["text"][-2] for reply in phone.replies if reply["screen"] == "script"]
    assert phone.page.evaluate("heard") == [[line, "en"] for line in dict.fromkeys(lines)]
    assert lines[0].startswith("Night falls") and lines[-1].startswith("Morning comes")
