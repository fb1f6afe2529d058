"""The hourglass, and the sleep that it holds off."""

from tests.support.plays import at, moves, singing_bone
from tests.support.table import Table


def test_it_redraws_every_ten_seconds_and_writes_nothing_meanwhile():
    table = at("board", singing_bone())
    before, writes = table.refreshes, table.flash.writes
    table.wait(45_000)
    assert "0:20" in table.text
    assert table.refreshes == {"full": before["full"], "partial": before["partial"] + 4}
    table.press("down")
    assert table.flash.writes == writes


def test_time_up_is_a_banner_that_stays_and_makes_no_move():
    table = at("board", singing_bone())
    table.wait(59_000)
    assert not table.handheld.led_changes
    table.wait(200_000)
    assert table.handheld.led_changes
    table.cut_power()
    assert "TIME IS UP" in table.text
    assert len(moves(table, "clue")) == 1


def test_a_long_glass_never_flashes_while_it_runs():
    table = at("board", singing_bone(glass_s=600))
    flashes = table.refreshes["full"]
    table.wait(400_000)
    table.choose("Evidence", "Close")
    table.wait(180_000)
    assert table.refreshes["full"] == flashes
    table.wait(30_000)
    assert table.refreshes["full"] == flashes + 1


def test_it_can_be_paused_resumed_and_restarted():
    table = at("board", singing_bone())
    table.wait(20_000)
    table.choose("Pause")
    paused = table.text
    table.wait(300_000)
    assert "Paused" in paused
    assert table.text == paused
    table.choose("Resume")
    table.wait(20_000)
    assert "0:20" in table.text
    table.choose("Restart")
    assert "1:00" in table.text


def test_it_runs_on_while_the_evidence_is_read():
    table = at("board", singing_bone())
    table.choose("Evidence")
    table.wait(61_000)
    assert (table.screen, table.text[1]) == ("evidence", "TIME IS UP")


def test_after_a_cut_it_comes_back_paused_with_no_less_time():
    table = at("board", singing_bone())
    table.wait(25_000)
    table.cut_power()
    table.wait(100_000)
    assert {"Paused", "1:00"} <= set(table.text)


def test_the_speaker_sounds_time_up_and_three_beats_unless_sound_is_off():
    def sounds(*settings):
        table = Table(board="magtag")
        table.choose("Settings", *settings, "Done", "New game", "Singing Bone", "4 ", "Deal")
        table.play_until("board")
        table.wait(70_000)
        time_up = len(table.handheld.sounds)
        table.play_until("pointing")
        return time_up, len(table.handheld.sounds) - time_up

    time_up, count = sounds()
    assert time_up
    assert count
    assert count % 3 == 0
    assert sounds("Sound: on") == (0, 0)


def test_a_running_glass_keeps_the_device_awake_and_ten_idle_minutes_do_not():
    table = at("board", singing_bone(glass_s=600))
    table.wait(1_190_000)
    assert table.phase == "play"
    table.wait(20_000)
    assert (table.phase, table.handheld.asleep) == ("asleep", True)
    record = table.record
    table.press("ok")
    assert (table.screen, table.record) == ("board", record)


def test_a_secret_left_open_is_under_its_cover_on_waking():
    table = at("role", singing_bone())
    table.wait(700_000)
    assert table.phase == "asleep"
    table.hold("ok")
    assert (table.screen, table.private_to) == ("cover", None)


def test_off_in_the_menu_sleeps_at_once_and_the_waking_press_chooses_nothing():
    table = Table()
    table.choose("Off")
    assert table.handheld.asleep
    table.press("ok")
    assert table.screen == "home"


def test_a_low_battery_is_announced():
    table = Table(board="magtag")
    assert table.text[1].endswith("%")
    table.handheld.circuit.battery_mv = 3400
    table.choose("Players")
    assert "Battery low" in table.text


def test_a_low_battery_hides_neither_which_deal_it_is_nor_a_sleep():
    table = Table(singing_bone(), board="magtag")
    table.handheld.circuit.battery_mv = 3400
    table.play_until("cover")
    assert "Round 1" in table.text
    table.play_until("board")
    table.wait(800_000)
    assert "Asleep" in table.words
