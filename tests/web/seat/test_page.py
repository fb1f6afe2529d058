"""A TV and four phones in Chromium, against `inquest host`."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import UPRIGHT
from tests.support.page_checks import misfits
from tests.support.seat_page import EAGER_POLLS, SeatPage

NAMES = ["Ann", "<b>Bo", "Żaneta", "Di"]
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes;"


def scanned(tv):
    shot = Image.open(io.BytesIO(tv.locator(".join .qr").screenshot()))
    return zxingcpp.read_barcode(shot.convert("L")).text


def keeps_its_secret_covered(phone):
    """Through a tap, a glance away, and a reload with the finger down."""
    page = phone.at("cover").page
    page.set_viewport_size({"width": 320, "height": 568})
    page.locator(".seal").tap()
    for leave in (lambda: page.evaluate("dispatchEvent(new Event('blur'))"), page.reload):
        assert page.locator(".private").count() == 0
        phone.hold()
        assert misfits(page, "#phone") == []
        expect(page.locator("#sheet .row").last).to_be_in_viewport(ratio=1)
        leave()
        assert page.locator(".role_card").count() == 0
        phone.release()
        phone.at("cover")


def test_four_phones_join_by_the_tvs_code_and_play_deception_to_its_end(host, device, open_tv):
    script = EAGER_POLLS + COUNT_BUZZES
    tv = open_tv(script)
    phones = {name: SeatPage(device(UPRIGHT, script), scanned(tv)) for name in NAMES}
    for name, phone in phones.items():
        if name == "Di":
            phone.join("ann")
            expect(phone.page.locator("#join-problem")).to_contain_text("on another phone")
        phone.join(name)
        phone.at("seat")
    expect(tv.locator(".join li")).to_have_text(NAMES)

    host.choose("New game", "Deception", "4 players", "Night", "quick", "Deal")
    host.send({"record": True})
    deal, crime = host.reply["record"]["moves"]
    lead, murderer = phones[deal["scientist"]], deal["murderer"]
    for phone in phones.values():
        phone.choose("I am ready")
        assert phone.page.evaluate("buzzes") == 1
    keeps_its_secret_covered(phones[murderer])
    for name, phone in phones.items():
        if phone is not lead:
            assert ("Murderer" in phone.at("cover").read_cover()) == (name == murderer)
            assert phone.at("seat").page.locator(".role_card").count() == 0
    lead.at("cover").read_cover()
    while not tv.locator("[aria-current]").count() and (lead.is_due or lead.screen != "seat"):
        lead.onward()
    expect(tv.locator("[aria-current]")).to_have_count(6)

    accuser = next(it for name, it in phones.items() if it is not lead and name != murderer)
    table = accuser.page.frame_locator("#table")
    expect(table.locator("[aria-current]")).to_have_count(6)
    table.locator(".card").first.tap()
    means, clues = deal["hands"][murderer]
    solution = [means[crime["means"] - 1], clues[crime["clue"] - 1]]
    accuser.choose("Accuse", murderer, *solution, "Spend the badge")
    expect(tv.locator("#announcement strong")).to_have_text("Yes.")
    expect(table.locator(".card").first).to_have_attribute("data-mark", "crossed")
    accuser.choose("Continue")
    lead.choose("Reveal the murderer")
    expect(tv.locator(".guilty h2")).to_have_text(murderer)

    host.process.terminate()
    expect(lead.page.locator("#lost")).to_be_visible()
    assert lead.page.evaluate("document.getElementById('phone').inert")
