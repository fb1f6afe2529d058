"""The table view's page in Chromium, on a TV and a phone, served by the firmware itself."""

import contextlib
import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from inquest_tools.image import pack_files
from tests.support import cold_case, plays
from tests.support.browser import UPRIGHT, chromium
from tests.support.table import WIDEST_NAMES, game
from tests.support.table_view import BroadcastTable

TV = {"viewport": {"width": 1920, "height": 1080}}
EAGER_POLLS = """const later = setTimeout;
window.setTimeout = (call, ms) => later(call, ms <= 1000 ? 60 : ms);"""
READ = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((each) => each.textContent);
  const cutOff = (box) => {
    const { top, left, right, bottom } = box.getBoundingClientRect();
    return top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1 ||
      box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  };
  const sizes = all(".card").map((card) => parseFloat(getComputedStyle(card).fontSize));
  return {
    headline: texts("h1")[0],
    seats: all(".seat").map((seat) => [...texts("h2", seat), ...texts(".card", seat)]),
    tiles: all(".tile").map((tile) => [...texts("h2", tile), ...texts("li", tile)]),
    marked: texts("[aria-current]"),
    notices: texts("#notices li"),
    announced: texts("#announcement strong, #announcement p"),
    cut_off: all("#rail, h1, .tile, .seat, .seat header, .card, #notices, #announcement")
      .concat(all("#night, .scene"))
      .filter(cutOff).map((box) => box.textContent),
    smallest_px: Math.min(...sizes),
  };
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


class Screens:
    """Pages open on one table. They are served only inside `watch`."""

    def __init__(self, browser, stack, table):
        self._browser, self._stack, self.table = browser, stack, table
        self.gateway, self.errors = stack.enter_context(table.gateway()), []

    def open(self, device, fragment="", script=""):
        context = self._browser.new_context(**device, reduced_motion="reduce")
        context.add_init_script(script)
        self._stack.enter_context(context)
        context.add_init_script(EAGER_POLLS)
        context.on("weberror", lambda event: self.errors.append(event.error))
        context.on("console", lambda said: "Policy" in said.text and self.errors.append(said.text))
        context.on("request", self._note_host)
        page = context.new_page()
        self.watch(lambda: page.goto(self.gateway.address + fragment))
        return self.catch_up(page)

    def watch(self, wait):
        return self.gateway.carry_during(wait)

    def catch_up(self, page):
        tag = self.table.get("/view.json").headers["etag"]
        self.watch(lambda: page.wait_for_event("request", lambda asked: _held(asked) == tag))
        return page

    def _note_host(self, request):
        if not request.url.startswith(self.gateway.address):
            self.errors.append(request.url)


def _held(request):
    return request.headers.get("if-none-match")


@pytest.fixture
def screens(browser):
    with contextlib.ExitStack() as stack:
        made = []
        yield lambda table: made.append(Screens(browser, stack, table)) or made[-1]
        assert [error for each in made for error in each.errors] == []


def drawn_as_told(page, view):
    seen, tiles, news = page.evaluate(READ), view["tiles"], view["announcement"]
    hands = [[seat["name"], *seat["cards"][0], *seat["cards"][1]] for seat in view["seats"]]
    assert (seen["headline"], seen["seats"]) == (view["headline"], hands)
    assert seen["tiles"] == [[tile["heading"], *tile["spaces"]] for tile in tiles]
    assert seen["marked"] == [tile["words"] for tile in tiles if tile["marked"]]
    assert seen["notices"] == [line for notice in view["notices"] for line in notice["lines"]]
    assert seen["announced"] == ([news["title"], *news["lines"]] if news else [])
    return seen


def deception(table):
    table.play_until("presentation")
    for by in WIDEST_NAMES[1:3]:
        plays.miss(table, by)
    plays.solve(table, WIDEST_NAMES[4])
    table.play_until("solution")


def singing_bone(table):
    table.play_until("board")
    plays.seal(table, "Bo", "Cy")
    table.play_until("winners")


CAST = dict(zip(plays.FULL_CAST, WIDEST_NAMES[::-1], strict=False))
FULLEST = game("deception", WIDEST_NAMES, CAST, hand=5, accomplice=True, witness=True)


@pytest.mark.parametrize(
    ("start", "play", "smallest_px"),
    [(FULLEST, deception, 16), (plays.singing_bone(4, scoring=True, rounds=1), singing_bone, 24)],
)
def test_a_tv_and_a_phone_follow_a_whole_game(screens, start, play, smallest_px):
    room = screens(BroadcastTable(start))
    tv, phone, views = room.open(TV), room.open(UPRIGHT), []

    def look(table):
        if table.view not in views:
            views.append(table.view)
            on_tv = drawn_as_told(room.catch_up(tv), table.view)
            assert on_tv["cut_off"] == [] and on_tv["smallest_px"] >= smallest_px
            drawn_as_told(room.catch_up(phone), table.view)

    room.table.watchers.append(look)
    play(room.table)
    assert len(views) > 10
    phone.locator(".seat").last.scroll_into_view_if_needed()
    for marker in phone.locator("[aria-current]").all():
        expect(marker).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.getElementById('hands').scrollWidth <= innerWidth")


def test_a_long_word_on_a_tile_stays_whole_on_the_narrowest_phone(screens):
    room = screens(BroadcastTable(plays.deception()))
    room.table.play_until("presentation")
    phone = room.open(UPRIGHT | {"viewport": {"width": 320, "height": 568}})
    lines = """(marked) => {
      marked.textContent = "Sharpness";
      const words = document.createRange();
      words.selectNodeContents(marked);
      return words.getClientRects().length;
    }"""
    assert phone.locator("[aria-current]").first.evaluate(lines) == 1


def test_so_do_the_words_of_cards_and_the_speakers_name(screens):
    names = ["Alexandria", "Charlotte", "Maximilian", "Wilhelmina", *WIDEST_NAMES[:8]]
    start = game("deception", names, {"scientist": names[0]}, hand=5)
    room = screens(BroadcastTable(start, pictures=True))
    phone = room.open(UPRIGHT | {"viewport": {"width": 320, "height": 568}})
    assert room.catch_up(phone).inner_text("h1") == "Study the evidence"
    room.table.play_until("presentation")
    assert room.catch_up(phone).inner_text("h1") == "Charlotte speaks"
    broken = """(labels) => labels.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }).map(([word]) => word))"""
    room.watch(lambda: expect(phone.locator(".card svg")).to_have_count(110))
    assert phone.locator("h1, .words").evaluate_all(broken) == []


def test_notes_stay_on_their_phone_outlast_a_reload_and_clear_at_the_next_deal(screens):
    room = screens(BroadcastTable(plays.singing_bone(4), pictures=True))
    mine, yours = room.open(UPRIGHT), room.open(UPRIGHT)
    for card in (0, 1, 1, 2, 2, 2):
        mine.locator(".card").nth(card).tap()
    room.table.play_until("board")
    room.watch(mine.reload)
    room.watch(lambda: expect(mine.locator(".card svg")).to_have_count(18))
    marks = (
        "[...document.querySelectorAll('.card')].map((card) => card.dataset.mark).join(' ').trim()"
    )
    assert mine.evaluate(marks) == "crossed starred" and room.catch_up(yours).evaluate(marks) == ""
    mine.get_by_title("Pictures on the cards").tap()
    expect(mine.locator(".card svg")).to_have_count(0)
    room.table.menu("Redeal", "Redeal")
    assert room.catch_up(mine).evaluate(marks) == ""


def test_the_clock_runs_on_sounds_and_the_page_outlasts_a_sleeping_handheld(screens):
    room = screens(BroadcastTable(plays.singing_bone(4)))
    table = room.table
    table.play_until("board")
    page = room.open(TV)
    expect(page.get_by_role("timer")).to_have_text("0:58")  # with no answer from the handheld
    page.get_by_text("Click for sound").click()
    expect(page.get_by_text("Click for sound")).to_be_hidden()
    page.evaluate("() => { window.notes = 0; OscillatorNode.prototype.stop = () => notes++; }")
    table.wait(61_000)
    expect(room.catch_up(page).get_by_role("timer")).to_have_text("Time is up")
    assert page.evaluate("notes") == 4
    last = table.view
    table.menu("Off")
    room.watch(lambda: expect(page.get_by_role("status")).to_contain_text("out of reach"))
    drawn_as_told(page, last)
    table.press("ok")
    room.watch(lambda: expect(page.get_by_role("status")).to_be_hidden())


def test_names_and_cards_stay_text(screens, tmp_path):
    rows = [f"possession,<img src=x{number}>" for number in range(30)]
    (tmp_path / "marked-up.csv").write_text("\n".join(["deck,text", *rows]))
    names = ["<b>Ann</b>", "</script>", "__proto__", "&amp; {name}"]
    files = pack_files([str(tmp_path / "marked-up.csv")], None)
    room = screens(BroadcastTable(game("singing-bone", names), files))
    page = room.open(TV)
    assert "<img" in str(drawn_as_told(page, room.table.view)["seats"])
    assert page.locator("img, h2 b").count() == 0


def test_a_tv_on_plain_http_stays_awake_and_stages_a_game_from_night_to_standings(screens):
    room = screens(BroadcastTable(plays.deception()))
    table = room.table
    tv = room.open(TV, "#code=4711", script="delete Navigator.prototype.wakeLock")
    tv.wait_for_function("() => !document.querySelector('video').paused")
    table.play_until("cover")
    expect(room.catch_up(tv).locator("#night h2")).to_have_text("It is Bo's turn")
    table.play_until("presentation")
    expect(room.catch_up(tv).locator(".landing")).to_have_count(6)
    assert tv.evaluate("document.getAnimations().length") == 0, "reduced motion was asked for"

    plays.accuse(table, "Di", "Ed", 2, 3)
    means, clues = table.seat("Ed")["cards"]
    expect(room.catch_up(tv).locator("#stage .face")).to_have_text([means[1], clues[2]])
    assert tv.text_content("#stage .news") == "No."
    table.play_until("winners")
    table.choose("Home")
    expect(room.catch_up(tv).locator(".standings .leads b")).to_have_text("Cy")
    shot = Image.open(io.BytesIO(tv.locator(".join .qr").screenshot())).convert("L")
    assert [code.text for code in zxingcpp.read_barcodes(shot)] == [
        room.gateway.address + "seat#4711"
    ]
    expect(tv.locator("#too-old")).to_have_count(0)


def test_a_card_that_the_detective_crosses_out_is_struck_through_and_spoils_no_note(screens):
    room = screens(BroadcastTable(game("cold-case", 1)))
    table = room.table
    cold_case.ask(table, 1)
    tv = room.open(TV)
    first, last = tv.locator(".card").first, tv.locator(".card").last
    words = first.text_content()
    for _ in range(2):
        last.click()
    table.choose("Cross out", table.view["seats"][0]["name"], words)
    room.catch_up(tv)
    expect(first).to_have_text(words)
    expect(first).to_have_css("text-decoration-line", "line-through")
    expect(last).to_have_attribute("data-mark", "starred")
    table.choose_row(1)
    room.catch_up(tv)
    expect(first).to_have_css("text-decoration-line", "none")
