"""Whole games in Chromium, and the page that they are played on."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from inquest_tools.extras import browser_files
from inquest_tools.image import write_files
from inquest_tools.website.build import site_profile
from inquest_tools.website.on_demand import picture_files
from tests.support.browser import SIDEWAYS, UPRIGHT, BrowserTable, canvas_hash, in_the_soak
from tests.support.page_checks import audit, widen_type
from tests.support.table import Table, game


@in_the_soak
def test_a_finger_on_the_four_buttons_deals_a_game_and_opens_a_cover(visitor, address):
    table = BrowserTable(visitor(UPRIGHT), address, touch=True)
    table.deal("Deception")
    table.play_until("pick-clue")
    table.press("back")
    assert table.screen == "pick-means"


@in_the_soak
def test_a_whole_game_is_played_by_keys_to_its_result(table):
    table.deal("Singing Bone")
    table.play_until("result")
    phases = list(dict.fromkeys(reply["phase"] for reply in table.replies))
    assert phases == ["menu", "night", "play", "result"]


def answers(page, address, requests, **query):
    page.goto(address + "?" + urlencode({"headless": "", **query}))
    expect(page.locator("#curtain")).to_be_hidden()
    return page.evaluate("requests => requests.map(inquest)", requests)


def test_the_same_seed_and_presses_give_the_frames_of_the_cpython_simulator(
    visitor, address, folder
):
    write_files(folder, picture_files([]))
    page = visitor().new_page()
    for name in ("singing-bone", "deception"):
        start = game(name, ["Ann", "Żaneta", "Σοφία", "Борис", "Ed"])
        board = {"slot_a/board.json": json.dumps(site_profile()).encode()}
        table = Table(start, seed=7, files=board | browser_files(site_profile()))
        table.play_until("play")
        table.cut_power()
        table.play_until("result")
        replies = answers(page, address, table.requests, seed=7, start=json.dumps(start))
        assert replies == table.replies[1:]
        assert canvas_hash(page) == table.glass


def test_with_no_seed_the_same_presses_at_the_same_times_deal_differently(visitor, address):
    page, start = visitor().new_page(), json.dumps(game("singing-bone", 7))
    [first], [second] = (answers(page, address, [{"record": True}], start=start) for _ in range(2))
    assert first["record"]["moves"] != second["record"]["moves"]


@in_the_soak
def test_a_phone_is_filled_by_the_panel_and_four_big_buttons_either_way_up(visitor, address):
    table = BrowserTable(visitor(UPRIGHT), address, touch=True)
    table.choose("Settings")  # Home has today's case above it.
    widen_type(table.page)
    for size in (UPRIGHT["viewport"], SIDEWAYS["viewport"], {"width": 320, "height": 520}):
        table.page.set_viewport_size(size)
        panel, *keys = [each.bounding_box() for each in table.page.locator("#glass, .key").all()]
        for box in (panel, *keys, table.page.locator("#help").bounding_box()):
            assert 0 <= box["x"] <= size["width"] - box["width"]
            assert 0 <= box["y"] <= size["height"] - box["height"]
        assert min(min(key["width"], key["height"]) for key in keys) >= 80
        covered = sum(box["width"] * box["height"] for box in (panel, *keys))
        assert covered > 0.7 * size["width"] * size["height"]
        before = table.selected
        table.press("down")
        assert table.selected == before + 1


@in_the_soak
def test_the_ink_takes_its_time_until_the_switch_is_turned_off(visitor, address):
    table = BrowserTable(visitor(), address, ink_delay=True)

    def shows_a_press_within(ms):
        before = canvas_hash(table.page)
        table.page.keyboard.press("ArrowDown")
        table.pass_time(ms)
        shown = canvas_hash(table.page) != before
        table.look(settle=True)
        return shown

    assert not shows_a_press_within(250)
    table.ink_delay.uncheck()
    assert shows_a_press_within(100)
    table.reload()
    expect(table.ink_delay).not_to_be_checked()


@in_the_soak
def test_a_name_from_the_real_keyboard_is_judged_and_kept_by_the_firmware(table):
    keyboard, problem = table.page.keyboard, table.page.locator("#name-problem")

    def enter(text):
        table.page.get_by_role("textbox", name="Name").fill(text)
        table.press("ok")

    table.choose("Players", "Player 1", "Rename")
    enter("player 2")
    assert table.screen == "type-name"
    enter("Miქ")
    expect(problem).to_contain_text("U+10E5")
    enter("Seventeen letters")
    expect(problem).to_contain_text("16")
    table.page.get_by_role("button", name="OK", exact=True).click()
    assert table.look(settle=True)["screen"] == "type-name"
    table.press("back")  # Escape cancels.
    assert (table.screen, table.text[0]) == ("player", "Player 1")
    table.choose("Rename")

    keyboard.press("Control+A")
    keyboard.type("<b>McZ\u0307ak x")
    keyboard.press("Backspace")
    table.look(settle=True)
    table.choose(
        next(row for row in table.choices if "Y" in row), "Y"
    )  # The pad's own keys still work.
    expect(table.page.get_by_role("textbox", name="Name")).to_have_value("<b>McŻak Y")
    table.choose("Done")
    table.reload()
    table.choose("Players")
    assert table.choices[1] == "<b>McŻak Y"
    assert table.page.locator("#mirror b").count() == 0


def test_a_screen_reader_hears_the_screen_then_each_move_and_can_tap_and_hold(table):
    announcer = table.page.locator("#announcer")
    expect(announcer).to_contain_text("Inquest")
    table.page.get_by_role("button", name="Down").dispatch_event("click")
    table.look(settle=True)
    expect(announcer).to_have_text(f"{table.choices[1]}, 2 of {len(table.choices)}")
    table.deal("Singing Bone")
    table.play_until("cover")
    holder = table.page.get_by_role("button", name="Hold OK")
    holder.press("Enter")
    table.reads_secrets = False
    assert table.look(settle=True)["screen"] == "private"
    expect(holder).to_be_focused()


@in_the_soak
def test_a_screen_reader_is_given_whole_sentences_and_every_name(table):
    table.choose("New game")
    assert any(re.match("Deception: .+", line) for line in table.text)
    table.choose("Deception", "6 players", "Extra roles", "Accomplice", "Deal")
    hands = [line for line in table.text if line.count(", ") == 6]
    assert len(hands) == 5
    assert all("Means: " in line and ". Clues: " in line for line in hands)
    table.play_until("script")
    while "open your eyes" not in table.words:
        table.onward()
    expect(table.page.locator("#announcer")).to_contain_text(
        "Murderer and Accomplice, open your eyes."
    )


def test_with_the_delay_on_a_press_counts_or_shows_that_it_did_not(visitor, address):
    table = BrowserTable(visitor(), address, ink_delay=True)
    keyboard, refusal = table.page.keyboard, table.page.locator("#refusal")
    table.choose("Players")
    table.press("down")
    for _ in range(2):  # Player 1, then Rename
        keyboard.press("Enter")
        table.pass_time(500)
    for letter in "Jo":
        keyboard.type(letter)
        table.pass_time(50)
    table.press("ok")
    assert (table.screen, table.choices[1]) == ("players", "Jo")
    expect(refusal).to_be_empty()

    for _ in range(2):
        keyboard.press("Enter")
        table.pass_time(150)
    expect(refusal).to_contain_text("Too soon")
    assert table.look(settle=True)["screen"] == "player"


def test_the_buttons_and_the_name_stay_above_a_phones_keyboard(visitor, address):
    table = BrowserTable(visitor(UPRIGHT), address, touch=True)
    table.choose("Players", "Player 1", "Rename")
    table.page.get_by_role("textbox", name="Name").fill("ქ")
    for width, height in ((390, 400), (320, 280), (568, 140)):
        table.page.set_viewport_size({"width": width, "height": height})
        for each in table.page.locator(".key, #name, #name-problem").all():
            expect(each).to_be_in_viewport(ratio=0.99)


def test_axe_finds_no_fault_in_the_handheld_look(table):
    assert audit(table.page) == []
    table.choose("Players", "Player 1", "Rename")
    table.page.emulate_media(color_scheme="dark")
    assert audit(table.page) == []
