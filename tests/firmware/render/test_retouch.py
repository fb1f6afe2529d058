"""A tick redraws little, and leaves just what a whole drawing would. Time's end is plain to see."""

import pytest

from inquest.ui.screen import text
from tests.firmware.render.glass import Glass, clues, screen
from tests.support.menus import press_keys
from tests.support.table import LARGE, SMALL, Table, game


@pytest.fixture(scope="module", params=[LARGE, SMALL])
def glass(request):
    return Glass(request.param)


def retouched(glass, made):
    """Whether the page was kept. Either way the frame and the texts must be those of a new one."""
    page, probe = glass.display.page, glass.table.session.probe
    glass.change(made)
    kept, frame, drawn = glass.display.page is page, bytes(glass.canvas.frame), probe.drawn[:]
    glass.show(made)
    assert (glass.canvas.frame, probe.drawn) == (frame, drawn)
    return kept


def board(*clock, **traits):
    return screen(clues(3, "song"), bar=True, hourglass=True, clock=clock, **traits)


def test_every_reading_of_a_glass_is_drawn_rightly_over_the_last(glass):
    glass.show(board(600, 600, False))
    readings = [590, 400, 399, 100, 20, 10, 9, 1, 0]
    redrawn = [left for left in readings if not retouched(glass, board(left, 600, False))]
    assert redrawn == [10, 0]


def test_a_glass_that_is_paused_or_turned_over_is_drawn_afresh(glass):
    glass.show(board(30, 60, False))
    assert not retouched(glass, board(30, 60, True))
    assert not retouched(glass, board(60, 60, True))
    assert retouched(glass, board(60, 60, True, title="Tom speaks"))


def test_a_changed_row_is_drawn_afresh(glass):
    glass.show(screen([text("Margaret")]))
    assert not retouched(glass, screen([text("Mar")]))


def test_the_name_on_the_typing_pad_follows_every_key():
    table = Table()
    table.choose("Players", "Add a player")
    press_keys(table, "Ben")
    table.press("back")
    assert [words for words in table.text if words.endswith("_")] == ["Name: Be_", "Be_"]


def test_the_last_ten_seconds_blacken_the_header_and_both_edges(glass):
    def black(left, paused=False):
        glass.show(board(left, 60, paused))
        frame, across = glass.canvas.frame, glass.canvas.width // 8
        edges = [frame[row * across] & 0x80 or frame[row * across - 1] & 1 for row in range(1, 99)]
        return not any(edges) and not any(frame[:across])

    assert [black(11), black(10), black(5, True), black(0)] == [False, True, False, True]


def test_the_panel_flashes_once_when_time_is_up_and_not_before():
    table = Table(game("singing-bone", 4, glass_s=20))
    table.play_until("board")
    while table.screen != "board" or not table.handheld.app.display.page.screen.clock:
        table.onward()
    before = table.refreshes["full"]
    table.wait(15_000)
    assert table.refreshes["full"] == before
    table.wait(30_000)
    assert table.refreshes["full"] == before + 1 and "TIME IS UP" in table.text
