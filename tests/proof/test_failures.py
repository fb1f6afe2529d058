import json

import pytest

from inquest.store import documents
from inquest_sim.frontends import phone
from inquest_tools.records import judge
from tests.proof.tolerant_table import TolerantTable, mid_game
from tests.support.phones import join, with_phones
from tests.support.table import NAMES, game
from tests.support.table_view import BroadcastTable

GAMES = ("singing-bone", "deception")


def at_a_secret():
    table = TolerantTable(game("deception", 4))
    table.play_until("role")
    return table


def fail_the_next_write(table, error):
    def fail(_path):
        table.flash.on_change.remove(fail)
        raise error

    table.flash.on_change.append(fail)


def assert_wiped(table):
    panel = table.handheld.panel
    assert table.private_to is None
    assert panel.ghost == panel.glass and panel.planes == (panel.glass, panel.glass)


@pytest.mark.parametrize("error", [ValueError, MemoryError, OSError])
def test_an_unexpected_exception_wipes_the_secret_keeps_the_save_and_offers_to_resume(error):
    table = at_a_secret()
    owner, save = table.private_to, table.data["data/game"]
    fail_the_next_write(table, error("Bo did it"))
    table.press("ok")
    assert table.screen == "crashed"
    assert_wiped(table)
    assert table.data["data/game"] == save
    assert b"Traceback" in table.data["data/crash.log"]
    assert table.handheld.serial and "Bo did it" not in "".join(table.handheld.serial) + table.words
    table.press("ok")
    table.hold("ok")
    assert (table.screen, table.private_to) == ("role", owner)


def test_an_exception_while_a_secret_is_half_drawn_leaves_none_of_it():
    table = TolerantTable(game("singing-bone", 4))
    table.play_until("cover")
    canvas = table.handheld.app.display.canvas

    def fail(*_):
        del canvas.sign
        raise ValueError

    canvas.sign = fail
    table.hold("ok")
    assert table.screen == "crashed"
    assert_wiped(table)


def test_a_crash_log_stays_small_however_often_it_is_written():
    table = at_a_secret()
    for _ in range(12):
        fail_the_next_write(table, ValueError())
        table.press("ok")
        table.choose("Resume")
        table.hold("ok")
    logs = [raw for path, raw in table.data.items() if "crash.log" in path]
    assert 0 < sum(raw.count(b"Traceback") for raw in logs) < 12


@pytest.mark.parametrize("failure", ["crashed", "flash-full"])
def test_a_notice_that_nobody_answers_lets_the_device_sleep(failure):
    table = at_a_secret()
    fail_the_next_write(table, OSError(28 if failure == "flash-full" else 5, ""))
    table.press("ok")
    assert table.screen == failure
    table.wait(700_000)
    assert table.handheld.asleep
    table.press("ok")
    assert table.screen == "cover"


def test_a_full_flash_under_a_secret_wipes_it_and_loses_nothing():
    table = at_a_secret()
    kept = table.data
    table.flash.capacity = table.flash.used()
    table.press("ok")
    assert table.screen == "flash-full"
    assert_wiped(table)
    assert kept.items() <= table.data.items()


def test_a_secret_is_not_shown_when_its_look_cannot_be_counted():
    table = TolerantTable(game("singing-bone", 4))
    table.play_until("cover")
    table.flash.capacity = table.flash.used()
    table.hold("ok")
    assert table.screen == "flash-full"


def test_a_flash_that_fills_at_the_archive_keeps_the_record_once_there_is_room():
    table = TolerantTable(game("singing-bone", 4, scoring=True, rounds=1))
    table.play_until("singing")

    def fill(path):
        if path.startswith("data/records/") and table.flash.capacity is None:
            table.flash.capacity = 1

    table.flash.on_change.append(fill)
    table.press("ok")
    assert table.screen == "flash-full"
    table.flash.capacity = 1 << 30
    table.press("ok")
    assert table.screen == "unmasked"
    assert judge(json.loads(table.data["data/records/000001.json"]))["finished"]


@pytest.mark.parametrize("name", GAMES)
def test_a_corrupt_save_gives_way_to_the_step_before(name):
    files = mid_game(name)
    spoilt = files["data/game"][:-9]
    table = TolerantTable(files=files | {"data/game": spoilt})
    assert table.screen == "set-aside" and "damaged" in table.words
    table.press("ok")
    assert table.data["data/game.damaged1"] == spoilt
    assert table.screen == TolerantTable(files=files | {"data/game": files["data/game.old"]}).screen


@pytest.mark.parametrize("why", ["damaged", "newer"])
def test_a_save_that_cannot_be_opened_outlasts_the_next_game(why):
    files = mid_game("singing-bone")
    header = b"game 9" if why == "newer" else b"gamy 3"
    spoilt = {
        path: files[path].replace(b"game 3", header, 1) for path in ("data/game", "data/game.old")
    }
    table = TolerantTable(files=files | spoilt)
    assert table.screen == "set-aside" and why in table.words
    table.play_until("cover")
    rounds = [raw for path, raw in files.items() if path.startswith("data/rounds/")]
    assert rounds and {*spoilt.values(), *rounds} <= {*table.data.values()}


@pytest.mark.parametrize("kind", ["settings", "players", "roster", "standings", "seed"])
def test_any_other_document_from_a_newer_version_is_kept_whole(kind):
    newer = documents.encode(kind, {"new": 1}).replace(b" 1 ", b" 2 ", 1)
    table = TolerantTable(files={f"data/{kind}": newer})
    table.play_until("cover")
    assert "set-aside" in table.screens and newer in table.data.values()


def test_a_full_flash_does_not_keep_a_setup_awake():
    table = TolerantTable()
    table.choose("New game", "Singing Bone", "5 players")
    table.flash.capacity = table.flash.used()
    table.wait(700_000)
    assert table.handheld.asleep


def test_the_game_after_a_lost_save_has_a_number_and_names_of_its_own():
    table = BroadcastTable()
    for name in NAMES[:4]:
        join(table, name)
    table.choose("New game", "Singing Bone", "4 players", "Deal")
    for path in ("data/game", "data/game.old"):
        table.flash.files[path] = table.data["data/game"][:-9]
    table.cut_power()
    table.choose("Continue")
    newcomer = join(table, NAMES[4])
    table.choose("New game", "Singing Bone", "5 players", "Deal")
    assert table.handheld.app.match.save["serial"] == 2
    assert newcomer.screen == "study"


def test_a_table_view_that_keeps_failing_stops_and_the_game_goes_on():
    table = BroadcastTable(game("singing-bone", 4))
    app = table.handheld.app

    def fail():
        raise MemoryError

    app.table_view.feed.follow = fail
    for _ in range(2):
        table.handheld.wait(5000)
        assert app.display.page.screen.name == "crashed"
        table.handheld.press("ok")
    table.play_until("role")
    assert not table.radio.on


def test_a_phones_move_that_finds_the_flash_full_is_told_on_the_handheld():
    table, phones = with_phones(game("singing-bone", 4))
    move = {"turn": phones["Bo"].turn, "choose": 0}
    table.flash.capacity = 1
    with pytest.raises(phone.Unreachable):
        phone.ask(table.handheld, phone.request_for("/seat.json", "", phones["Bo"].token, move))
    table.handheld.wait(0)
    assert table.handheld.app.display.page.screen.name == "flash-full"
