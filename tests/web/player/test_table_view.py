"""The browser version's table view: a second window, and a link that carries the hands."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import UPRIGHT, in_the_soak


def click(table, opener):
    table.page.locator(f"[data-opens={opener}]").last.dispatch_event("click")


def cards(page):
    return page.locator(".card").all_text_contents()


@in_the_soak
def test_a_second_window_follows_the_game_and_says_when_it_is_gone(table):
    def polled(ready):
        for _ in range(200):
            window.evaluate("passTime(1000)")
            if ready():
                return True
            window.wait_for_timeout(20)

    with table.page.expect_popup() as popup:
        click(table, "table")
    window = popup.value
    expect(window.locator("#empty")).to_contain_text("The table is laid")
    table.deal("Singing Bone")
    table.play_until("board")
    assert polled(window.locator(".tile").count)
    assert window.locator("[aria-current]").text_content() in " ".join(table.text)
    assert len(cards(window)) == 18
    table.wait(4000)
    assert polled(lambda: window.get_by_role("timer").text_content() in ("0:55", "0:56"))
    table.page.close()
    assert polled(window.get_by_role("status").is_visible)
    assert len(cards(window)) == 18


def test_the_code_on_screen_gives_a_phone_every_hand_and_a_cut_link_says_so(table, visitor):
    table.deal("Deception", 12)
    click(table, "hands")
    shot = Image.open(io.BytesIO(table.page.locator("#hands-link canvas").screenshot()))
    [code] = zxingcpp.read_barcodes(shot.convert("L"), zxingcpp.BarcodeFormat.QRCode)
    phone = visitor(UPRIGHT).new_page()
    phone.goto(code.text)
    expect(phone.locator(".card")).to_have_count(88)
    table.page.locator("#hands-link button").click()
    shown = table.read_all()
    assert all(card in shown for card in cards(phone))
    assert phone.inner_text("h1") == table.page.text_content("#hands-code h3") == "Game 1, deal 1"
    expect(table.page.locator("#new-deal")).to_be_hidden()
    table.menu("Redeal", "Redeal")
    table.page.get_by_role("button", name="New code").click()
    expect(table.page.locator("#hands-code h3")).to_have_text("Game 1, deal 2")
    expect(table.page.locator("#new-deal")).to_be_hidden()
    phone.goto(code.text[:-30])
    expect(phone.locator("#empty")).to_contain_text("cut short")
