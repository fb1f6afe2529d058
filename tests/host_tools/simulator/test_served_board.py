"""The served board, as the stock mpremote and a bare socket meet it."""

import contextlib
import random
import signal
import socket
import subprocess
import time

import pytest

from inquest_sim.frontends.served_signals import RESET_PULSE
from inquest_tools import cli
from tests.support.workbench import eventually, put_files

pytest_plugins = ["tests.support.workbench"]

COUNTS_BOOTS = b"""
import time
with open("boots", "a") as file:
    file.write("x")
while True:
    time.sleep_ms(20)
"""


class Line:
    def __init__(self, workbench):
        self.socket = socket.create_connection(("127.0.0.1", workbench.port.rpartition(":")[2]))

    def say(self, sent, until, seconds=20):
        self.socket.sendall(sent)
        self.socket.settimeout(seconds)
        heard = b""
        while until not in heard:
            try:
                heard += self.socket.recv(4096)
            except TimeoutError:
                break
        return heard


@pytest.fixture
def line(workbench):
    line = Line(workbench.serve())
    with line.socket:
        line.say(b"\r", until=b">>> ")
        yield line


def test_mpremote_copies_lists_and_runs_one_connection_after_another(workbench, tmp_path):
    content = random.Random(1).randbytes(2000)
    put_files(tmp_path, {"there": content})
    workbench.serve()
    workbench.mpremote("cp", tmp_path / "there", ":/blob", "+", "exec", "answer = 42")
    assert (workbench.flash / "blob").read_bytes() == content
    assert "42" in workbench.mpremote("resume", "exec", "print(answer)")
    heard = workbench.mpremote("ls", "+", "cp", ":blob", tmp_path / "back", "+", "eval", "answer")
    assert "2000 blob" in heard
    assert "NameError" in heard
    assert (tmp_path / "back").read_bytes() == content


def test_main_is_interrupted_and_runs_again_on_a_hard_reset_but_not_on_a_raw_soft_one(workbench):
    put_files(workbench.flash, {"main.py": COUNTS_BOOTS, "boots": b""})
    boots = workbench.flash / "boots"
    workbench.serve()
    eventually(lambda: boots.read_text() == "x")
    assert workbench.mpremote("soft-reset", "+", "eval", "6 * 7", "+", "cat", "boots") == "42\nx"
    workbench.mpremote("reset")
    eventually(lambda: boots.read_text() == "xx")


def test_ctrl_d_at_the_friendly_prompt_runs_main(workbench, line):
    put_files(workbench.flash, {"main.py": b"print('main' + ' ran')"})
    assert b"MPY: soft reboot\r\nmain ran\r\n" in line.say(b"\x04", until=b"main ran\r\n")


@pytest.mark.parametrize("sleep", [b"lightsleep", b"deepsleep"])
def test_a_sleeping_chip_drops_bytes_until_it_is_reset(workbench, line, sleep):
    line.say(b"import machine; machine.%s(600000)\r" % sleep, until=b"000)\r\n")
    time.sleep(0.3)
    assert line.say(b"\x03\ropen('heard', 'w').close()\r", until=b">>> ", seconds=0.5) == b""
    assert b"42" in line.say(RESET_PULSE + b"6 * 7\r", until=b"42")
    assert not (workbench.flash / "heard").exists()


def test_it_names_the_chip_of_its_profile(workbench):
    with workbench.serve("magtag").connected() as repl:
        assert repl.run("import os; print(os.uname().machine)").strip().endswith("with ESP32-S2")


@pytest.mark.parametrize("pieces", [[b"POST / HTTP/1.1"], [b"P", b"OST", b" /?"], [b"GET /ws"]])
def test_a_caller_that_speaks_http_is_dropped_unheard(workbench, pieces):
    caller = Line(workbench.serve()).socket
    with caller, contextlib.suppress(ConnectionError):
        caller.settimeout(20)
        for piece in pieces:
            caller.sendall(piece)
            time.sleep(0.05)
        caller.sendall(b"\r\n\r\nopen('ran', 'w').close()\r\n")
        while caller.recv(4096):
            pass
    line = Line(workbench)
    with line.socket:
        assert b"42" in line.say(b"PO = 6; PO * 7\r", until=b"42")
    assert not (workbench.flash / "ran").exists()


def test_a_second_program_is_turned_away_while_the_port_is_in_use(workbench, line):
    done = workbench.inquest("deploy")
    assert (done.code, "busy" in done.err) == (1, True)
    assert b"42" in line.say(b"6 * 7\r", until=b"42")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_killing_it_leaves_no_interpreter_behind(workbench, how):
    def processes():
        command = ["ps", "-A", "-o", "pid=,ppid=,stat="]
        rows = map(str.split, subprocess.check_output(command, text=True).splitlines())
        return {int(pid): int(parent) for pid, parent, state in rows if "Z" not in state}

    put_files(workbench.flash, {"main.py": COUNTS_BOOTS})
    server = workbench.serve().server
    [interpreter] = [pid for pid, parent in processes().items() if parent == server.pid]
    server.send_signal(how)
    eventually(lambda: interpreter not in processes())


def test_a_port_in_use_is_a_clear_error(capsys):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        assert cli.main(["sim", "--serve", str(ours.getsockname()[1])]) == 2
    assert "Choose another" in capsys.readouterr().err
