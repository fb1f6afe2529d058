import pytest

from inquest_sim.physics.faults import Fault
from tests.support.rig import FITTINGS, do, running, unpowered

every_fitting = pytest.mark.parametrize(("board", "controller"), FITTINGS)


def failure_at_boot(handheld):
    with pytest.raises(Exception) as caught:  # Each boot has a PanelError class of its own.
        handheld.power_on()
    assert caught.typename == "PanelError"
    return str(caught.value)


@every_fitting
def test_the_glass_shows_the_frame_upright_after_a_full_and_a_partial_refresh(board, controller):
    handheld = running(board, controller)
    first = bytes(handheld.app.frame)
    assert handheld.app.board.panel.controller == controller[:7]
    assert handheld.panel.glass == first
    assert handheld.panel.planes == (first, first)
    handheld.press("down")
    assert handheld.panel.glass == handheld.app.frame != first
    assert handheld.panel.refreshes == {"full": 1, "partial": 1}
    assert handheld.panel.state == "asleep"


@every_fitting
def test_a_sleeping_controller_behind_held_pins_is_found_again(board, controller):
    handheld = running(board, controller)
    do(handheld, lambda board: board.power_off())
    handheld.wait(60_000)
    assert handheld.panel.state == "asleep"
    assert handheld.chip.pin(handheld.profile["panel"]["reset"]).held
    handheld.press("ok")
    assert handheld.app.board.panel.controller == controller[:7]
    assert handheld.panel.refreshes["full"] == 2


@every_fitting
def test_a_reset_in_the_middle_of_a_refresh_still_boots_to_a_clean_picture(board, controller):
    handheld = running(board, controller)
    handheld.push("up")
    handheld.run_for(150)
    assert handheld.panel.refresh
    handheld.release("up")
    handheld.reset()
    assert handheld.panel.glass == handheld.panel.ghost == handheld.app.frame


@pytest.mark.parametrize("board", ["crowpanel-42", "crowpanel-29", "devkit-waveshare-42", "magtag"])
def test_no_panel_gives_a_clear_message_at_once(board):
    handheld = unpowered(board, "none")
    assert "does not answer" in failure_at_boot(handheld)
    assert handheld.now_ms < 1000


@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("controller", ["ssd1683", "uc8276c"])
def test_a_busy_line_stuck_at_either_level_is_not_trusted(controller, level):
    handheld = unpowered("crowpanel-42", controller)
    sent = []
    handheld.panel.busy_line = lambda: level
    handheld.panel.receive = lambda is_data, data: sent.append((is_data, bytes(data)))
    assert "does not answer" in failure_at_boot(handheld)
    opcodes = {data for is_data, data in sent if not is_data}
    assert opcodes == ({b"\x04"} if level else {b"\x12", b"\x22", b"\x20"})


def test_what_asks_an_ssd_to_answer_leaves_a_uc8276c_at_rest():
    handheld = unpowered("crowpanel-42", "uc8276c")
    handheld.panel.busy_line = lambda: 0
    assert "does not answer" in failure_at_boot(handheld)
    assert handheld.panel.refreshes == {"full": 0, "partial": 0}


@pytest.mark.parametrize(("soft_reset_ms", "late_ms"), [(0, 0), (2, 2), (5, 4), (9, 8)])
@pytest.mark.parametrize("board", ["crowpanel-42", "magtag"])
def test_an_ssd_whose_busy_is_brief_or_late_is_found_and_draws(board, soft_reset_ms, late_ms):
    handheld = unpowered(board)
    handheld.panel.soft_reset_ms, handheld.panel.busy_late_ms = soft_reset_ms, late_ms
    handheld.power_on()
    handheld.press("down")
    do(handheld, lambda board: (board.panel.full(handheld.app.frame), board.poll()))
    handheld.settle()
    assert handheld.panel.glass == handheld.app.frame


@pytest.mark.parametrize("controller", ["ssd1683", "uc8276c"])
def test_a_crowpanel_whose_led_pin_powers_the_panel_keeps_it_high_until_off(controller):
    handheld = unpowered("crowpanel-42", controller)
    handheld.circuit.panel_needs_led = True
    handheld.power_on()
    do(handheld, lambda board: board.signal("time_up", False))
    handheld.wait(15_000)
    handheld.press("down")
    assert handheld.panel.glass == handheld.app.frame
    do(handheld, lambda board: board.power_off())
    handheld.wait(1000)
    assert (handheld.asleep, handheld.led) == (True, False)


def test_the_led_is_not_lit_for_a_panel_that_answers_nor_left_lit_for_none():
    assert running().led_changes == []
    handheld = unpowered("crowpanel-42", "none")
    failure_at_boot(handheld)
    assert [lit for _, lit in handheld.led_changes] == [True, False]


def test_after_a_soft_reset_a_magtags_panel_is_found_at_the_first_attempt():
    handheld = running("magtag")
    asked, receive = [], handheld.panel.receive
    handheld.panel.receive = lambda *sent: (asked.append(sent == (0, b"\x2e")), receive(*sent))
    handheld.soft_reset()
    assert sum(asked) == 1


@pytest.mark.parametrize("controller", ["ssd1683", "uc8276c"])
def test_a_controller_misread_once_is_unharmed_and_then_found(controller):
    handheld = unpowered("crowpanel-42", controller)
    true_level, lies = handheld.panel.busy_line, [controller == "ssd1683"] * 2
    handheld.panel.busy_line = lambda: int(lies.pop()) if lies else true_level()
    handheld.power_on()
    assert handheld.app.board.panel.controller == controller


def test_an_old_magtag_is_told_that_it_is_not_supported():
    assert "IL0373 panel, which is not supported" in failure_at_boot(unpowered("magtag", "il0373"))


def test_a_panel_that_the_profile_does_not_list_is_not_driven():
    handheld = unpowered("devkit-waveshare-42", "uc8276c")
    assert "not supported" in failure_at_boot(handheld)
    assert handheld.panel.refreshes == {"full": 0, "partial": 0}


def test_ignoring_a_magtags_id_would_shift_the_picture():
    handheld = unpowered("magtag", "ssd1680-44")
    handheld.panel.reply = lambda: 0x00
    handheld.power_on()
    assert handheld.panel.glass != handheld.app.frame
    assert handheld.panel.glass[: -8 * 37] == handheld.app.frame[8 * 37 :]


def test_a_later_magtag_would_draw_nothing_with_its_built_in_partial_waveform():
    handheld = unpowered("magtag", "ssd1680")
    handheld.panel.has_partial_waveform = False
    handheld.power_on()
    home = handheld.panel.glass
    handheld.press("down")
    assert handheld.panel.glass == home != handheld.app.frame


def test_taking_an_ssd1683_for_a_uc8276c_would_be_caught():
    handheld = running("crowpanel-42", "ssd1683")

    def wrong_driver(board):
        panel = handheld.runtime.module("inquest.device.uc8276c").UC8276C(board.panel.bus)
        panel.BUSY_LEVEL = 1
        panel.full(handheld.app.frame)

    with pytest.raises(Fault, match="SSD1683"):
        do(handheld, wrong_driver)


@pytest.mark.parametrize("controller", ["ssd1683", "uc8276c"])
def test_a_refresh_that_never_ends_is_given_up_after_ten_seconds(controller):
    handheld = running("crowpanel-42", controller)
    handheld.panel.on_refresh.append(lambda _: setattr(handheld.panel, "jammed", True))
    began = handheld.now_ms
    with pytest.raises(Exception, match="stayed busy"):
        handheld.press("up")
    assert 10_000 < handheld.now_ms - began < 10_200


@every_fitting
def test_the_end_of_a_refresh_is_noticed_promptly(board, controller):
    handheld = running(board, controller)
    refreshes = []
    handheld.panel.on_refresh.append(refreshes.append)
    handheld.press("up")
    assert 0 <= handheld.now_ms - refreshes[0].ends_ms <= 25


def test_a_full_refresh_asked_for_during_a_partial_one_waits_its_turn():
    handheld = running()
    handheld.push("up")
    handheld.release("up", after_ms=60)
    handheld.run_for(150)
    assert handheld.panel.refresh.kind == "partial"
    do(handheld, lambda board: board.panel.full(handheld.app.frame))
    handheld.settle()
    assert handheld.panel.refreshes == {"full": 2, "partial": 1}
    assert handheld.panel.ghost == handheld.app.frame
