"""Reaching the REPL, and what is left behind afterwards."""

import pytest

from inquest_tools.errors import BoardError
from inquest_tools.usb import repl
from inquest_tools.usb.ports import Port
from tests.support.workbench import eventually, put_files

pytest_plugins = ["tests.support.workbench"]


def test_a_native_usb_board_is_never_pulsed_and_is_told_how_to_wake(workbench, monkeypatch):
    workbench.cable(chip=None, has_micropython=False)
    monkeypatch.setattr(repl, "KNOCK_S", (0.05, 0.05))
    monkeypatch.setattr(repl, "pulse_reset", lambda line: pytest.fail("that enters the loader"))
    magtag = Port(workbench.port, 0x303A, 0x4001)
    with pytest.raises(BoardError, match="USB mode"), repl.connected(magtag):
        pass


def test_a_command_given_up_half_way_still_restarts_the_app(workbench):
    workbench.serve()
    with pytest.raises(BoardError, match="was lost"), workbench.connected() as board:
        put_files(workbench.flash, {"main.py": b"open('booted', 'w').close()"})
        board._line.timeout = 0.2
        board.run("while True: pass", patience_s=0)
    eventually((workbench.flash / "booted").exists)


def test_a_full_flash_and_a_garbled_answer_are_put_into_words(workbench):
    with workbench.serve().connected() as board:
        with pytest.raises(BoardError, match="flash is full"):
            board.run("raise OSError(28)")
        with pytest.raises(BoardError, match="garbled"):
            board.row("print(object())")
        assert board.row("print([6 * 7])") == [42]
