"""Bad contacts and impatient thumbs, through the whole app and under the walks' checks."""

import pytest

from inquest_sim.hardware.chip import TICKS_MASK
from tests.proof.tolerant_table import TolerantTable, mid_game
from tests.support.table import game


def at(screen, name="singing-bone", **options):
    table = TolerantTable(game(name, 4, **options), watched=True)
    table.play_until(screen)
    return table


def bounce(handheld, button, held_ms):
    for edge_ms, settles_closed in ((0, True), (held_ms, False)):
        for flip, after_ms in enumerate((0, 2, 5, 9, 14)):
            closed = settles_closed != bool(flip % 2)
            handheld.circuit.set_contact(button, closed, edge_ms + after_ms)
    handheld.wait(held_ms + 60)


def test_the_ticks_wrapping_during_an_hourglass_neither_ends_nor_stretches_it():
    def glass(wrap_after_ms):
        table = TolerantTable(files=mid_game("deception"))
        chip = table.handheld.chip
        chip.wraps_after_ms = wrap_after_ms
        table.cut_power()
        table.choose("Resume")
        began, ticks, redraws = table.now_ms, chip.ticks_ms(), []
        table.handheld.panel.on_refresh.append(lambda each: redraws.append(each.began_ms - began))
        table.wait(40_000)
        assert table.handheld.app.match.hourglass.left_ms == 0
        return chip.ticks_ms() < ticks, redraws, table.glass

    wrapped, *with_a_wrap = glass(20_000)
    not_wrapped, *without = glass(TICKS_MASK // 2)
    assert (wrapped, not_wrapped) == (True, False)
    assert with_a_wrap == without


def test_a_game_on_bouncing_contacts_goes_as_on_clean_ones():
    start = game(
        "singing-bone", 4, {"bone": "Ann", "murderer": "Cy"}, evidence="table", clues="table"
    )
    clean, rough = TolerantTable(start), TolerantTable(start, watched=True)
    while clean.screen != "revealed":
        if len(clean.choices) > 1 and clean.screen == "pointing":
            clean.press("down")
            bounce(rough.handheld, "down", 70)
        if clean.choices:
            bounce(rough.handheld, "ok", 700 if clean.screen == "cover" else 70)
        else:
            rough.wait(1000)
        clean.onward()
        rough.look()
        assert (rough.screen, rough.selected) == (clean.screen, clean.selected)
    assert rough.probe.record() == clean.probe.record()


@pytest.mark.parametrize("stuck", ["up", "down", "back"])
def test_with_a_button_stuck_the_others_still_finish_a_round(stuck):
    table = at("study")
    table.handheld.push(stuck)
    table.wait(9000)
    table.play_until("revealed")
    assert table.watch.ledger.result["rounds"]


def test_ok_stuck_from_the_cover_opens_one_secret_which_then_covers_itself():
    table = at("cover")
    owner = table.watch.drawn.rows[0]
    table.handheld.push("ok")
    table.wait(200_000)
    assert table.screen == "cover" and table.watch.drawn.rows[0] == owner
    assert table.watch.seen["role"] == 1


def test_a_stuck_button_does_not_keep_the_device_from_sleeping_nor_the_game_from_resuming():
    table = at("board")
    table.handheld.push("back")
    table.wait(1000)
    table.handheld.run_for(700_000)
    assert table.handheld.asleep
    table.handheld.release("back")
    table.wait(70_000)
    table.press("ok")
    assert table.phase == "play"


@pytest.mark.parametrize("other", ["up", "down", "back"])
@pytest.mark.parametrize("ms", [70, 700])
def test_two_buttons_at_once_on_a_secret_never_show_the_next_players(other, ms):
    table = at("role")
    owner = table.private_to
    for button in ("ok", other):
        table.handheld.push(button)
        table.handheld.release(button, ms)
    table.wait(5000)
    assert table.private_to in (None, owner)


@pytest.mark.parametrize("name", ["singing-bone", "deception"])
def test_ok_mashed_through_a_wipe_stops_at_the_next_cover(name):
    table = at("role", name)
    for tap in range(50):
        table.handheld.push("ok", tap * 140)
        table.handheld.release("ok", tap * 140 + 70)
    table.look()
    assert table.screen == "cover"
    assert table.watch.seen["role"] == 1


@pytest.mark.parametrize("begins_ms", [None, 300, 1500, 2200])
def test_ok_held_through_a_wipe_does_not_open_the_next_cover(begins_ms):
    table = at("role")
    table.handheld.push("ok")
    if begins_ms:
        table.handheld.release("ok", 70)
        table.handheld.push("ok", begins_ms)
    table.handheld.release("ok", 6000)
    table.look()
    assert table.screen == "cover"
    assert table.watch.seen["role"] == 1
