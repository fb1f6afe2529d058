"""The next save's file is begun ahead of time, and renamed only once the ink is moving."""

import errno

import pytest

from inquest.store import documents
from inquest_sim.cpython.flash import BLOCK
from tests.support.table import Table, game


def at_a_cover():
    table = Table(game("singing-bone", 4))
    table.play_until("cover")
    return table


def data_as_the_ink_starts(table, act):
    seen = []
    table.handheld.panel.on_refresh.append(lambda _: seen.append(table.data))
    act()
    return seen[0]


def test_a_cut_before_the_rename_still_lists_the_look():
    table = at_a_cover()
    data = data_as_the_ink_starts(table, table.open_cover)
    assert documents.decode("game", data["data/game"])["round"]["open"] is None
    after_the_cut = Table(files=data)
    assert after_the_cut.screen == "cover"
    assert "Extra looks" in after_the_cut.words


@pytest.mark.parametrize("kept", [0, 20, 513, 530, -1])
def test_a_draft_that_was_never_finished_is_passed_over_without_a_word(kept):
    table = at_a_cover()
    data = data_as_the_ink_starts(table, table.open_cover)
    after_the_cut = Table(files=data | {"data/game.new": data["data/game.new"][:kept]})
    assert after_the_cut.screen == "cover"
    assert "Extra looks" not in after_the_cut.words


def test_a_copy_that_an_earlier_release_left_behind_brings_no_abandoned_game_back():
    save = documents.decode("game", at_a_cover().data["data/game"])
    table = Table(files={"data/game.new": documents.encode("game", save)})
    assert table.screen == "home"
    assert "Resume" not in table.choices


def test_a_cut_before_the_chores_loses_no_record_and_no_win():
    table = Table(game("singing-bone", 4, scoring=True, rounds=1))
    table.play_until("singing")
    data = data_as_the_ink_starts(table, table.onward)
    assert "data/records/000001.json" not in data
    after_the_cut = Table(files=data)
    for path in ("data/records/000001.json", "data/players"):
        assert after_the_cut.data[path] == table.data[path]


def test_with_no_room_for_a_draft_the_next_save_says_so_and_loses_nothing():
    table = at_a_cover()
    table.flash.capacity = table.flash.used() + BLOCK
    table.handheld.panel.on_refresh.append(lambda _: setattr(table.flash, "capacity", 1))
    table.open_cover()
    assert table.screen == "role"
    saved = table.data["data/game"]
    table.onward()
    assert (table.screen, table.data["data/game"]) == ("flash-full", saved)


def failing_at(number, *paths):
    """A table whose flash refuses these files while `table.failing` is true."""
    table = Table(game("singing-bone", 4, scoring=True, rounds=1))
    table.play_until("singing")
    table.failing, commit = True, table.flash.commit

    def failing_commit(path, data):
        if table.failing and path in paths:
            raise OSError(number, "refused")
        commit(path, data)

    table.flash.commit = failing_commit
    return table


@pytest.mark.parametrize("path", ["data/players.new", "data/records/new"])
def test_a_result_that_found_no_room_is_kept_before_the_next_game_replaces_it(path):
    table = failing_at(errno.ENOSPC, path)
    table.onward()
    assert table.screen == "flash-full"
    table.failing = False
    table.choose("Home", "New game", "Deception", "4 players", "Deal")
    assert table.screen == "study"
    assert "data/records/000001.json" in table.data
    assert documents.decode("players", table.data["data/players"])["counted"] == [1, 1]


def test_several_chores_that_fail_still_get_their_notice():
    table = failing_at(errno.EIO, "data/seed.new", "data/players.new")
    table.handheld.app.begin("deception", ["Ann", "Bo", "Cy", "Di"], {})
    table.handheld.press("down")
    assert table.session.probe.describe()["screen"] == "crashed"
