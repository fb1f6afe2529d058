"""Installing into a slot, on real MicroPython, with small images that make each step visible."""

import random

import pytest

from inquest_tools import resources
from inquest_tools.errors import BoardError
from inquest_tools.usb import slots, startup
from inquest_tools.usb.flash import Flash
from tests.support.workbench import empty, files_in, put_files

pytest_plugins = ["tests.support.workbench"]

MAIN = resources.MAIN_PY.read_bytes()
FONT = random.Random(1).randbytes(9000)
OLD = {"app/a.mpy": b"old", "app/font": FONT, "gone/deep/x": b"stale", "shape": b"a file"}
NEW = {"app/a.mpy": b"new" * 2000, "app/font": FONT, "app/empty": b"", "shape/y": b"a folder"}
SAVES = {"data/game": b"a game in progress", "data/records/000001.json": b"{}"}
STRANGER = b"print('weather station')"


def whole_flash(image, slot):
    in_slot = {f"{slot}/{name}": content for name, content in image.items()}
    return {"main.py": MAIN, "live": slot.encode(), **in_slot, **SAVES}


def what_boots(files):
    if files["main.py"] != MAIN:
        return files["main.py"]
    slot = files["live"].decode() + "/"
    return {name.removeprefix(slot): files[name] for name in files if name.startswith(slot)}


def install(flash, image, progress=lambda done, total: None):
    update = slots.Update(flash, image)
    update.check_room()
    update.fill_idle_slot(progress)
    update.switch()
    update.said = " ".join(startup.take_over(flash, MAIN))
    update.remove_old_slot()
    return update


@pytest.fixture
def repl(workbench):
    with workbench.serve().connected() as repl:
        yield repl


def test_only_what_changed_is_sent_and_nothing_stale_stays(workbench, repl):
    put_files(workbench.flash, whole_flash(OLD, "slot_a") | {"slot_b/junk": b"?"})
    progress = []
    outcome = install(Flash(repl), NEW, lambda *figures: progress.append(figures))
    assert outcome.sent == 3
    assert progress[-1] == (6008, 6008)
    assert files_in(workbench.flash) == whole_flash(NEW, "slot_b")
    assert not (workbench.flash / "slot_a").exists()


def test_a_stray_file_in_the_live_slot_goes_too(workbench, repl):
    put_files(workbench.flash, whole_flash(NEW, "slot_b") | {"slot_b/app/a.py": b"shadows a.mpy"})
    assert install(Flash(repl), NEW).sent == 0
    assert files_in(workbench.flash) == whole_flash(NEW, "slot_a")


@pytest.mark.parametrize(
    ("before", "old", "kept"),
    [
        (whole_flash(OLD, "slot_a") | {"slot_b/app/a.mpy": b"half a"}, OLD, {}),
        ({"main.py": STRANGER, **SAVES}, STRANGER, {"main_before_inquest.py": STRANGER}),
    ],
    ids=["update", "first install"],
)
def test_a_cut_after_any_step_leaves_old_or_new_and_the_next_run_finishes(
    workbench, repl, monkeypatch, before, old, kept
):
    put_files(workbench.flash, before)
    flash, run, states = Flash(repl), repl.run, []

    def run_and_look(*code, **options):
        printed = run(*code, **options)
        if (state := files_in(workbench.flash)) not in states:
            states.append(state)
        return printed

    with monkeypatch.context() as patch:
        patch.setattr(repl, "run", run_and_look)
        install(flash, NEW)
    finished = states[-1]

    assert len(states) > 10
    assert what_boots(states[0]) == old
    assert finished == whole_flash(NEW, finished["live"].decode()) | kept
    for state in states:
        assert what_boots(state) in (old, NEW)
        assert SAVES.items() <= state.items()
        empty(workbench.flash)
        put_files(workbench.flash, state)
        install(flash, NEW)
        assert files_in(workbench.flash) == finished


def test_a_second_strangers_main_does_not_replace_the_first(workbench, repl):
    put_files(workbench.flash, {"main.py": b"second", "main_before_inquest.py": b"first"})
    assert "main_before_inquest_2.py" in install(Flash(repl), NEW).said
    files = files_in(workbench.flash)
    assert files["main_before_inquest.py"] == b"first"
    assert files["main_before_inquest_2.py"] == b"second"


def test_the_boot_py_that_micropython_writes_is_left_alone(workbench, repl):
    put_files(workbench.flash, {"boot.py": b"# Runs at each boot\r\n\r\n  #import esp\n"})
    assert install(Flash(repl), NEW).said == ""
    assert (workbench.flash / "boot.py").exists()


def test_an_earlier_main_of_ours_is_replaced_and_not_kept(workbench, repl):
    put_files(workbench.flash, whole_flash(NEW, "slot_a") | {"main.py": MAIN + b"# earlier"})
    install(Flash(repl), NEW)
    assert files_in(workbench.flash) == whole_flash(NEW, "slot_a")


def test_a_garbled_pointer_is_mended(workbench, repl):
    put_files(workbench.flash, whole_flash(OLD, "slot_b") | {"live": b"data\xff"})
    install(Flash(repl), NEW)
    assert files_in(workbench.flash) == whole_flash(NEW, "slot_a")


def test_a_file_that_arrives_wrong_stops_the_switch(workbench, repl):
    put_files(workbench.flash, whole_flash(OLD, "slot_a"))
    flash = Flash(repl)
    repl.run("def put(file, text): file.write(b'noise')")
    with pytest.raises(BoardError, match=r"a\.mpy' does not match"):
        install(flash, NEW)
    with pytest.raises(BoardError, match="does not match"):
        flash.replace("data/game", b"another")
    assert what_boots(files_in(workbench.flash)) == OLD
    assert SAVES.items() <= files_in(workbench.flash).items()


def test_too_little_flash_is_refused_before_anything_is_written(workbench, repl):
    before = whole_flash(OLD, "slot_a") | {"holiday.jpg": bytes(6 * 1024 * 1024 - 130_000)}
    put_files(workbench.flash, before)
    with pytest.raises(BoardError, match=r"Too little flash.* 80 KB and 28 KB are free"):
        install(Flash(repl), NEW)
    assert files_in(workbench.flash) == before
