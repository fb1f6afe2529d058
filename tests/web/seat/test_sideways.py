"""A phone on its side, which leaves a seat very little height, through a round of Singing Bone."""

from playwright.sync_api import expect

from tests.support.browser import SIDEWAYS, in_the_soak
from tests.support.seat_page import SeatPage
from tests.web.seat.test_evening import STAND_IN_AUDIO

NOTE_THE_BEATS = """window.beats = [];
new MutationObserver(() => {
  const words = document.querySelector("#stage strong");
  if (words) beats.push([words.textContent, tones]);
}).observe(document.querySelector("#stage"), { childList: true });"""
CUT_OFF = "(scene) => scene.scrollHeight - scene.clientHeight"


@in_the_soak
def test_the_seal_stays_put_each_beat_sounds_and_a_long_ranking_fits(host, device, open_tv):
    tv = open_tv(STAND_IN_AUDIO)
    bone = SeatPage(device(SIDEWAYS), host.link[0])
    bone.join("Ann")
    bone.at("seat")
    host.choose("New game", "Singing Bone", "10 players", "Bone", "Ann", "Scoring", "Deal")
    bone.choose("I am ready")
    seal = bone.at("cover").page.locator(".seal")
    covered = seal.bounding_box()
    bone.hold()
    assert seal.bounding_box() == covered
    bone.release()

    host.wait(0)
    host.play_until("board")
    while host.text[0] != "The last timer":
        host.onward()
    expect(tv.locator("#headline")).to_have_text("The last timer")
    tv.evaluate(NOTE_THE_BEATS)
    tones = tv.evaluate("tones")
    bone.choose("Accuse", "Count of three")
    expect(tv.locator("#stage strong")).to_have_text("Three. Point!")
    heard = [(words, count - tones) for words, count in tv.evaluate("beats")]
    assert heard == [("One", 1), ("Two", 2), ("Three. Point!", 3)]

    host.play_until("round-scores")
    scene = bone.page.frame_locator("#table").locator("[data-moment=ranking] .scene")
    expect(scene.locator("p")).to_have_count(10)
    assert scene.evaluate(CUT_OFF) <= 1
    bone.page.set_viewport_size({"width": 568, "height": 320})  # The frame may shrink at any time.
    bone.page.wait_for_timeout(200)
    assert scene.evaluate(CUT_OFF) <= 1
