"""Every screen of the firmware's, through the phone view's one renderer."""

import json

import pytest
from playwright.sync_api import expect

from inquest.ui import icons, moments
from inquest.ui import screen as vocabulary
from inquest.ui.description import describe
from inquest_sim.frontends.browser import description
from inquest_tools.fonts.art import ART
from tests.proof.depth import SOAK
from tests.support import plays
from tests.support.browser import UPRIGHT, in_the_soak
from tests.support.page_checks import MISFITS, audit, widen_type
from tests.support.table import LARGE, WIDEST_NAMES, Table, game
from tests.support.tour import tour

NARROW, LOW = {"width": 320, "height": 568}, {"width": 568, "height": 320}
# With no game running, the renderer is given views by hand.
_STAGE = """async () => {
  const { PhoneView } = await import("./shared/phone/view.js");
  (await import("./shared/icons.js")).fillInIcons();
  (await import("./shared/words.js")).fillInWords();
  document.getElementById("curtain").hidden = true;
  document.body.classList.add("still");
  const phone = new PhoneView({ back() {}, stay() {} });
  document.body.dataset.look = "phone";
  window.show = (view) => phone.show(view);
}"""
_MISFITS_OF_EACH = f"""(views) => JSON.parse(views).flatMap((view) => {{
  show(view);
  return ({MISFITS})("#phone").map((fault) => view.screen + ": " + fault);
}})"""
_FRAME = """() => {
  const sheet = document.getElementById("sheet");
  const parts = [...document.querySelectorAll("#phone :is(header, #sheet, .rows, .face, .choice)")];
  const boxes = parts.map((part) => part.getBoundingClientRect().toJSON());
  const { color, fontSize } = getComputedStyle(sheet.querySelector(".row"));
  const scrolls = sheet.scrollHeight > sheet.clientHeight;
  return { boxes, color, fontSize, scrolls };
}"""
_ABOVE_THE_FOLD = """() => {
  const fold = document.getElementById("sheet").getBoundingClientRect().bottom + 1;
  const rows = [...document.querySelectorAll("#sheet .row")];
  const above = rows.filter((row) => row.getBoundingClientRect().bottom <= fold);
  return above.map((row) => row.innerText);
}"""


def view_of(table):
    return description.describe(table.handheld.app, table.handheld.runtime.module)


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """The fullest showing of each screen, with the most players and the widest names."""
    fullest = {}

    def watch(table):
        if table.handheld.app and not (view := view_of(table))["needs_handheld"]:
            fullest[view["screen"]] = max(view, fullest.get(view["screen"], {}), key=weight)

    def weight(view):
        return len(json.dumps(view))

    tour(LARGE, WIDEST_NAMES, tmp_path_factory.mktemp("tour"), watch)
    return list(fullest.values())


@pytest.fixture
def stage(visitor, address):
    page = visitor(UPRIGHT).new_page()
    page.route("**/player/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(address)
    page.evaluate(_STAGE)
    return page


def test_the_renderer_knows_every_kind_of_row_and_every_picture(stage):
    drawn = stage.evaluate("import('./shared/phone/rows.js').then((it) => Object.keys(it.KINDS))")
    assert sorted(vocabulary.KINDS + moments.KINDS) == sorted(drawn)
    for slot in ART:
        assert stage.locator(f"symbol#art-{slot} path").get_attribute("d")


def test_each_kind_of_row_shows_its_words_and_reads_as_a_sentence(stage):
    v = vocabulary
    rows = [
        v.art(icons.BONE),
        v.legend("Means", "Clues"),
        v.hand("<b>Ann", "Rope\tAxe\nHat\tMap"),
        v.fresh(v.card("Cause", ["Cold", "Heat", "Fright"], 2)),
        v.stand_in(v.note("In brief")),
        v.spare(v.card("Place", ["Hall", "Attic"])),
        v.pair("Bo", ["won 1", "lost 2"]),
        v.fact("Murderer", "Cy"),
        *(make("Two\nlines") for make in (v.text, v.strong, v.note, v.big)),
        moments.role_card(icons.MASK, "Murderer", "Keep calm."),
        moments.face_up(["Rope", "Hat"], ["Means", "Clue"]),
        moments.verdict(True, "Yes."),
        moments.winners("They win", ["Ann", "Bo"]),
        moments.banner(icons.MOON, "Night", "Hush."),
        moments.badges(["Ann"], ["Bo"]),
    ]
    described = describe(v.Screen("all", "", rows), False)["rows"]
    assert {row["kind"] for row in described} == set(v.KINDS + moments.KINDS)
    speak = "rows => import('./shared/phone/rows.js').then((it) => it.spokenRows(rows))"
    assert stage.evaluate(speak, described) == [
        "<b>Ann: Means: Rope, Axe. Clues: Hat, Map",
        "New. Cause: Heat. Not marked: Cold, Fright",
        "Place: Hall, Attic",
        "Bo: won 1, lost 2",
        "Murderer: Cy",
        *["Two lines"] * 4,
        "Murderer. Keep calm.",
        "Means: Rope. Clue: Hat. ",
        "Yes.",
        "They win. Ann, Bo",
        "Night. Hush.",
        "Badges held: Ann. Badges spent: Bo. ",
    ]


def test_every_screen_fits_from_320_px_either_way_round_even_in_a_wide_font(stage, views):
    assert len(views) > 50
    for wide in (False, True):
        if wide:
            widen_type(stage)
        for size in (NARROW, LOW):
            stage.set_viewport_size(size)
            assert stage.evaluate(_MISFITS_OF_EACH, json.dumps(views)) == [], (size, wide)


@in_the_soak
def test_axe_finds_no_fault_in_any_kind_of_screen_light_or_dark(stage, views):
    def kind(view):
        parts = [*view["rows"], *view["aside"], *(r for c in view["choices"] for r in c["details"])]
        marks = {row["kind"] for row in parts} | {choice["tone"] for choice in view["choices"]}
        marks |= {key for key in view if view[key] and key not in ("title", "screen")}
        return marks | {"fresh" for row in parts if row["fresh"]} | {view["phase"]}

    met = set()
    for view in sorted(views, key=lambda view: -len(kind(view))):
        if SOAK or kind(view) - met:
            met |= kind(view)
            stage.evaluate("view => show(view)", view)
            for scheme in ("light", "dark"):
                stage.emulate_media(color_scheme=scheme)
                assert audit(stage) == [], (view["screen"], scheme)


@pytest.mark.parametrize(("name", "resting"), [("deception", "scene"), ("singing-bone", "board")])
def test_one_hand_shows_every_hand_alike_on_a_plain_ground(name, resting):
    table = Table(game(name, 4))
    table.play_until(resting)
    table.choose("Evidence", "Look closer")
    assert [choice["tone"] for choice in view_of(table)["choices"]] == ["plain"] * 3 + ["quiet"]


def test_a_small_phone_shows_the_cards_to_accuse_with_and_then_the_pair_unscrolled(stage):
    table = Table(game("deception", 6))
    table.play_until("presentation")
    table.choose("Accuse", table.record["moves"][0]["murderer"], "Let the device judge")
    table.play_until("accuse-means")
    choosing = view_of(table)
    table.play_until("accuse-confirm")
    for size in (NARROW, LOW):
        stage.set_viewport_size(size)
        for view, part, last in ((choosing, "#sheet .choice", 3), (view_of(table), ".face", 1)):
            stage.evaluate("view => show(view)", view)
            expect(stage.locator(part).nth(last)).to_be_in_viewport(ratio=1)


def test_every_marker_the_last_no_and_the_listed_looks_are_in_view_at_every_size(stage):
    table = Table(plays.deception())
    table.play_until("presentation")
    plays.miss(table, "Di")
    table.menu("Look again", "Ed")
    table.open_cover()
    table.choose("Hide it")
    for screen in ("presentation", "scene"):
        table.play_until(screen)
        stage.evaluate("view => show(view)", view_of(table))
        for size in ({"width": 390, "height": 720}, NARROW, LOW):
            stage.set_viewport_size(size)
            stage.evaluate("dispatchEvent(new Event('resize'))")
            seen = stage.evaluate(_ABOVE_THE_FOLD)
            assert len(seen) == stage.locator("#sheet .row").count(), (screen, size, seen)
            assert "Wrong guess" in str(seen) and "Ed" in str(seen), seen
    stage.get_by_role("button", name="Show every space").click()
    expect(stage.locator(".others:visible")).to_have_count(6)


def test_every_role_has_the_same_frame_and_none_needs_scrolling(stage):
    roles = []
    table = Table(game("deception", 6, accomplice=True, witness=True))
    table.watchers.append(lambda _: table.screen == "role" and roles.append(view_of(table)))
    table.play_until("play")
    roles = list({view["private_to"]: view for view in roles}.values())[:-1]  # The lead is known.
    assert len({view["rows"][0]["body"] for view in roles}) == 4
    for size in (NARROW, LOW, UPRIGHT["viewport"]):
        stage.set_viewport_size(size)
        frames = []
        for view in roles:
            stage.evaluate("view => show(view)", view)
            frames.append(stage.evaluate(_FRAME))
        assert frames == [frames[0] | {"scrolls": False}] * len(roles)
