"""Presses and refreshes: none lost, none queued, and no choice made unseen."""

from tests.support.table import Table


def taps(table, *buttons):
    """Faster than the panel can follow."""
    for number, button in enumerate(buttons):
        table.handheld.push(button, 100 * number)
        table.handheld.release(button, 100 * number + 50)
    table.wait(0)


def test_presses_during_a_refresh_all_count_and_share_the_next_one():
    table = Table()
    before = table.refreshes["partial"]
    taps(table, "down", "down", "down", "down")
    assert table.selected == 4
    assert table.refreshes["partial"] == before + 2


def test_ok_counts_for_a_choice_reached_within_the_list_on_the_glass():
    table = Table()
    taps(table, "down", "ok")
    assert table.screen == "players"


def test_ok_does_not_count_for_a_screen_that_nobody_has_seen():
    table = Table()
    taps(table, "ok", "ok", "ok")
    assert table.screen == "which-game"


def test_lists_wrap_round():
    table = Table()
    table.press("up")
    assert table.choices[table.selected] == "Off"


def test_ghosts_are_cleaned_away_at_a_change_of_screen():
    table = Table()
    for _ in range(4 * len(table.choices)):
        table.press("down")
    assert table.refreshes["full"] == 1
    table.choose("New game")
    assert table.refreshes["full"] == 2


def test_an_ok_begun_before_its_screen_showed_does_not_count_when_it_ends_after():
    table = Table()
    taps_ms = (0, 50, 200, 790)
    for move, at_ms in zip([table.handheld.push, table.handheld.release] * 2, taps_ms, strict=True):
        move("ok", at_ms)
    table.wait(0)
    assert table.screen == "which-game"
