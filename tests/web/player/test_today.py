"""Today's case: one tap in, a result to share, a streak, and no second try."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import UPRIGHT, PhoneTable, in_the_soak, serving
from tests.support.table import Table, game
from tests.web.player.test_offline import CONTROLLED

# The page's calendar is in sessionStorage, or else at 10 February 2026, which is day 41.
CALENDAR = """
const RealDate = Date;
window.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length ? given : [sessionStorage.today ?? "2026-02-10T23:50:00"]));
  }
};
"""


def visit(visitor, address, **options):
    context = visitor(UPRIGHT, **options)
    context.add_init_script(CALENDAR)
    return PhoneTable(context, address, welcomed=False)


def set_day(phone, day):
    phone.page.evaluate("day => sessionStorage.today = `2026-02-${day}T00:10:00`", day)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def saved(phone):
    stored = phone.page.evaluate(
        "localStorage[Object.keys(localStorage).find((key) => key.endsWith('/data/game'))]"
    )
    return json.loads(stored.split("\n", 1)[1].encode("latin-1"))


def finish(phone):
    """Takes each first choice in the page itself, which is far quicker than a finger each."""
    phone.page.evaluate("""async () => {
      const phone = document.getElementById("phone");
      for (let taps = 0; phone.dataset.screen !== "rank" && taps < 200; taps++) {
        passTime(2000);
        const usual = phone.querySelector(".choice.main, .choice.usual");
        (usual ?? phone.querySelector(".choice"))?.click();
        await null;
      }
    }""")
    assert phone.look(settle=True)["screen"] == "rank"


def test_one_tap_opens_the_run_of_the_visitors_own_date_even_offline(visitor, folder, tmp_path):
    with serving(tmp_path) as root:
        zone = {"timezone_id": "America/Los_Angeles", "service_workers": "allow"}
        phone = visit(visitor, root + "any/path/", **zone)
        phone.page.evaluate(CONTROLLED)
    phone.page.context.set_offline(True)
    phone.reload()
    expect(phone.page.locator("#play-alone")).to_contain_text("Today's case")
    phone.tap("#play-alone")
    assert phone.screen == "case-opening" and "Run 41" in phone.text
    handheld = Table(game("cold-case", 1, number=41, voice="subtle"))
    assert saved(phone)["round"]["clues"] == handheld.handheld.app.match.round["clues"]


@in_the_soak
def test_a_result_is_shared_without_spoilers_and_days_in_a_row_make_a_streak(visitor, address):
    phone = visit(visitor, address, permissions=["clipboard-read", "clipboard-write"])
    page, today = phone.page, phone.page.locator("#today")
    phone.tap("#play-alone")
    set_day(phone, 11)  # Midnight passes during the run.
    finish(phone)
    phone.choose("Home")
    expect(today).to_contain_text("Days in a row: 1")
    phone.tap("#today button")
    assert "Run 42" in phone.text
    finish(phone)
    phone.tap("#today button")
    page.evaluate("navigator.share = undefined")
    phone.tap("#run .main")
    expect(page.locator("#run")).to_contain_text("Copied")
    title, marks, score, streak, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, streak) == ("Inquest, Cold Case 42", "Days in a row: 2")
    assert set(marks) <= set("✅❌ 0123456789") and len(marks.split()) == 10
    assert score.startswith(f"{sum(map(int, marks.split()[1::2]))} points: ")
    assert link == address + "?run=42&decks=singing-bone&voice=subtle"

    phone.reload()
    phone.choose("Home")
    phone.tap("#today button")
    expect(page.locator("#run .lines")).to_contain_text(streak)
    phone.tap("#run [data-closes]")
    assert phone.screen == "home"
    set_day(phone, 13)
    expect(today).not_to_contain_text("Days in a row")


@in_the_soak
def test_a_reload_a_second_tab_and_giving_up_give_no_second_try(visitor, address):
    first = visit(visitor, address)
    first.tap("#play-alone")
    first.play_until("case-answer")
    moves = saved(first)["moves"]
    first.reload()
    assert first.screen == "case-answer"
    second = PhoneTable(first.page.context, address + "?run=41")
    assert (second.screen, saved(second)["moves"]) == ("case-answer", moves)
    expect(first.page.locator("#curtain")).to_contain_text("another tab")
    second.menu("Abandon", "Abandon")
    second.tap("#today button")
    expect(second.page.locator("#run")).to_contain_text("Already begun here")
    third = PhoneTable(first.page.context, address + "?run=41")
    assert "Run 41 again, just for practice" in third.text


@in_the_soak
def test_a_link_opens_its_run_once_and_asks_before_it_replaces_a_game(visitor, address):
    phone = visit(visitor, address + "?run=777&decks=deception&voice=plain")
    page = phone.page
    options = saved(phone)["options"]
    assert [options[key] for key in ("number", "decks", "voice")] == [777, "deception", "plain"]
    assert urlsplit(page.url).query == ""
    for query, words in (("?run=7x", "names no run"), ("?run=8", "A game is in progress")):
        page.goto(address + query)
        phone.wait_for_boot()
        expect(page.locator("#run")).to_contain_text(words)
        assert saved(phone)["options"] == options
    phone.tap("#run .choice", 1)
    assert "Run 8" in phone.text


def test_the_family_pack_is_offered_no_murder_of_the_day(visitor, address):
    phone = visit(visitor, address)
    phone.tap("#look-around")
    expect(phone.page.locator("#today")).to_be_visible()
    phone.choose("Settings", "Pack", "Family", "Done")
    assert phone.screen == "home"
    expect(phone.page.locator("#today")).to_be_hidden()
