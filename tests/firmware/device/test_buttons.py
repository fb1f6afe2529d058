import random

import pytest

from inquest_sim.hardware.chip import WRAPS_AFTER_MS
from tests.support.rig import do, presses, running, unpowered


def tap(handheld, button, at, ms=50):
    handheld.push(button, after_ms=at)
    handheld.release(button, after_ms=at + ms)


def test_up_reports_at_the_press_and_ok_at_the_release():
    handheld = running()
    began = handheld.app.board.now()
    handheld.push("up")
    handheld.push("ok")
    handheld.run_for(200)
    assert handheld.app.events == [("up", False, began)]
    assert handheld.app.board.buttons.moving
    handheld.release("up")
    handheld.release("ok")
    handheld.settle()
    assert handheld.app.events == [("up", False, began), ("ok", False, began)]


@pytest.mark.parametrize(("ms", "held"), [(30, False), (560, False), (640, True), (5000, True)])
def test_ok_reports_once_as_a_tap_or_a_hold(ms, held):
    handheld = running()
    handheld.press("ok", ms)
    assert presses(handheld) == [("ok", held)]


def test_a_hold_is_reported_before_the_button_is_let_go():
    handheld = running()
    handheld.push("back")
    handheld.run_for(630)
    assert presses(handheld) == [("back", True)]


def test_down_repeats_while_held():
    handheld = running()
    handheld.press("down", 1450)
    assert presses(handheld) == [("down", False)] * 7


@pytest.mark.parametrize("usb_mode", [False, True])
@pytest.mark.parametrize("button", ["down", "ok"])
def test_a_bouncing_contact_counts_once(button, usb_mode):
    handheld, dice = running(), random.Random(3)
    handheld.app.usb_mode = usb_mode
    for _ in range(30):
        for edge_at, closed in ((0, True), (dice.randint(70, 200), False)):
            for bounce, at in enumerate(sorted(dice.sample(range(20), 2 * dice.randint(1, 4) + 1))):
                move = handheld.push if closed == (bounce % 2 == 0) else handheld.release
                move(button, after_ms=edge_at + at)
        handheld.settle()
    assert presses(handheld) == [(button, False)] * 30


@pytest.mark.parametrize("board", ["crowpanel-42", "magtag"])
def test_no_tap_is_lost_at_any_moment_of_a_refresh(board):
    handheld = running(board)
    moments = [*range(70), *range(70, 600, 7)]  # The first 70 ms are spent talking to the panel.
    for at in moments:
        tap(handheld, "up", 0)
        tap(handheld, "ok", at, ms=26)
        handheld.settle()
    assert presses(handheld) == [("up", False), ("ok", False)] * len(moments)


def test_taps_during_a_full_refresh_all_count_and_share_one_redraw():
    handheld = running()
    do(handheld, lambda board: board.panel.full(handheld.app.frame))
    for at in range(0, 2000, 100):
        tap(handheld, "down", at)
    handheld.settle()
    assert presses(handheld) == [("down", False)] * 20
    assert handheld.panel.refreshes["partial"] == 1


def test_two_buttons_at_once_each_report():
    handheld = running()
    tap(handheld, "back", 0, ms=900)
    tap(handheld, "ok", 0, ms=100)
    handheld.settle()
    assert presses(handheld) == [("ok", False), ("back", True)]


@pytest.mark.parametrize("stuck", ["up", "ok"])
def test_a_stuck_button_falls_silent_and_lets_the_others_work_and_the_chip_sleep(stuck):
    handheld = running()
    handheld.push(stuck)
    handheld.wait(10_000)
    handheld.app.events.clear()
    handheld.app.drawn = 0
    turns, slept = handheld.turns, handheld.chip.meter.read(handheld.now_ms)["light_sleep"]
    handheld.wait(10_000)
    assert handheld.chip.meter.read(handheld.now_ms)["light_sleep"] - slept >= 9900
    assert handheld.turns - turns <= 401
    handheld.press("back")
    assert presses(handheld) == [("back", False)]


def test_a_button_that_is_down_at_boot_reports_nothing():
    handheld = unpowered()
    handheld.push("ok")
    handheld.push("down")
    handheld.power_on()
    handheld.release("ok")
    handheld.release("down")
    handheld.settle()
    assert presses(handheld) == []
    handheld.press("ok")
    assert presses(handheld) == [("ok", False)]


def test_the_ticks_wrapping_disturbs_neither_a_hold_nor_a_refresh_nor_the_clock():
    handheld = running()
    handheld.run_for(WRAPS_AFTER_MS - 200 - handheld.now_ms)
    assert handheld.chip.meter.state == "light_sleep"
    tap(handheld, "up", 0)
    handheld.hold("ok")
    assert handheld.chip.ticks_ms() < 5000
    assert presses(handheld) == [("up", False), ("ok", True)]
    assert handheld.app.board.now() == handheld.now_ms
    assert handheld.panel.glass == handheld.app.frame
