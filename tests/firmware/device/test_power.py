import pytest

from inquest_sim.hardware.circuit import BUTTONS
from tests.support.rig import LISTENING_MS, do, presses, running, unpowered
from tests.support.table import Table

BOARDS = ["crowpanel-42", "crowpanel-29", "devkit-waveshare-42", "magtag"]
every_board = pytest.mark.parametrize("board", BOARDS)


def switch_off(handheld):
    do(handheld, lambda board: board.power_off())
    assert handheld.asleep


@every_board
def test_a_board_listens_for_deploy_after_boot_and_then_sleeps(board):
    handheld = unpowered(board)
    handheld.power_on()
    handheld.run_for(LISTENING_MS - 50 - handheld.now_ms)
    assert "light_sleep" not in handheld.chip.meter.read(handheld.now_ms)
    assert handheld.chip.hears_serial
    handheld.run_for(100)
    assert handheld.chip.state == "light_sleep"
    assert not handheld.chip.hears_serial


@every_board
def test_every_chip_is_set_to_its_full_speed_at_each_boot(board):
    handheld = running(board)
    assert handheld.chip.clock_hz == 240_000_000
    handheld.reset()
    assert handheld.chip.clock_hz == 240_000_000


def test_usb_mode_keeps_a_magtags_port_alive():
    handheld = unpowered("magtag")
    handheld.on_boot.append(lambda app: setattr(app, "usb_mode", True))
    handheld.power_on()
    handheld.wait(20_000)
    handheld.press("ok")
    assert handheld.chip.hears_serial
    assert presses(handheld) == [("ok", False)]


@every_board
def test_any_button_ends_a_light_sleep(board):
    handheld = running(board)
    for button in BUTTONS:
        handheld.wait(333)
        assert handheld.chip.state == "light_sleep"
        handheld.press(button, 30)
    assert presses(handheld) == [(button, False) for button in BUTTONS]


@every_board
@pytest.mark.parametrize("button", BUTTONS)
def test_the_profiles_buttons_end_a_deep_sleep_and_the_press_reports_nothing(board, button):
    handheld = running(board)
    assert handheld.app.board.woke_by == "power"
    picture = handheld.panel.glass
    switch_off(handheld)
    handheld.wait(86_400_000)
    assert handheld.asleep
    assert (handheld.app, handheld.panel.state, handheld.panel.glass) == (None, "asleep", picture)
    handheld.press(button, 900)
    assert handheld.asleep == (button not in handheld.profile["buttons"]["wake"])
    if not handheld.asleep:
        assert handheld.app.board.woke_by == "button"
        assert presses(handheld) == []


@every_board
@pytest.mark.parametrize(("stuck", "waker"), [("ok", "up"), ("up", "ok")])
def test_a_stuck_button_defeats_neither_deep_sleep_nor_waking(board, stuck, waker):
    handheld = running(board)
    handheld.push(stuck)
    handheld.wait(10_000)
    switch_off(handheld)
    handheld.wait(60_000)
    assert (handheld.asleep, handheld.boots) == (True, 1)
    handheld.press(waker)
    assert not handheld.asleep


def test_with_every_button_stuck_freeing_ok_wakes_the_board():
    handheld = running()
    for button in BUTTONS:
        handheld.push(button)
    handheld.wait(10_000)
    switch_off(handheld)
    handheld.wait(60_000)
    assert handheld.asleep
    handheld.release("ok")
    handheld.settle()
    assert not handheld.asleep


def test_the_button_that_switched_off_can_wake_once_it_has_been_let_go():
    handheld = running("devkit-waveshare-42")
    handheld.push("ok")
    handheld.release("ok", after_ms=500)
    switch_off(handheld)
    handheld.wait(5000)
    assert handheld.asleep
    handheld.press("ok")
    assert not handheld.asleep


@pytest.mark.parametrize("step", ["full", "remember"])
def test_switching_off_first_lets_the_panel_finish_and_sleep(step):
    handheld = running()
    do(handheld, lambda board: getattr(board.panel, step)(handheld.app.frame))
    switch_off(handheld)
    assert handheld.panel.state == "asleep"
    assert not handheld.chip.pin(handheld.profile["panel"]["cs"]).held


def test_a_magtag_sounds_time_up_blinks_and_falls_quiet():
    handheld = running("magtag")
    do(handheld, lambda board: board.signal("time_up", True))
    handheld.press("up")
    handheld.wait(12_000)
    assert [hz for _, hz in handheld.sounds] == [1568, 0, 1319, 0, 1047, 0]
    assert [lit for _, lit in handheld.led_changes] == [True, False] * 13
    assert presses(handheld) == [("up", False)]


@pytest.mark.parametrize(("board", "sound"), [("magtag", False), ("crowpanel-42", True)])
def test_without_sound_the_led_alone_gives_the_signal(board, sound):
    handheld = running(board)
    do(handheld, lambda board: board.signal("count", sound))
    began = handheld.led_changes[0][0]
    handheld.wait(1000)
    assert handheld.led_changes == [(began, True), (began + 150, False)]
    assert handheld.sounds == []


def test_a_signal_on_a_board_with_nothing_to_give_it_does_no_harm():
    handheld = running("devkit-waveshare-42")
    do(handheld, lambda board: board.signal("time_up", True))
    handheld.wait(12_000)
    assert handheld.sounds == handheld.led_changes == []


def test_switching_off_ends_a_signal():
    handheld = running("magtag")
    do(handheld, lambda board: board.signal("time_up", True))
    switch_off(handheld)
    assert (handheld.sounds[-1][1], handheld.led) == (0, False)


@pytest.mark.parametrize(("mv", "percent"), [(3000, 0), (3540, 5), (3820, 50), (4300, 100)])
def test_a_magtag_reads_its_battery(mv, percent):
    handheld = running("magtag")
    handheld.circuit.battery_mv = mv
    assert handheld.app.board.battery() == percent


def test_a_crowpanel_cannot_read_its_battery():
    assert running().app.board.battery() is None


def test_button_timing_changes_the_noise_even_when_urandom_is_constant():
    def noise_after(ms):
        handheld = running()
        handheld.chip.urandom = bytes
        handheld.wait(ms)
        handheld.press("ok")
        return handheld.app.board.noise()

    assert noise_after(100) == noise_after(100) != noise_after(101)


def test_turning_usb_mode_on_is_enough_to_bring_a_dead_port_back():
    table = Table(board="magtag")
    table.wait(60_000)
    table.choose("Settings", "USB mode")
    table.wait(60_000)
    assert (table.handheld.chip.hears_serial, table.handheld.boots) == (True, 2)
