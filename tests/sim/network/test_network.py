"""The virtual network keeps an ESP32's limits."""

import errno
from types import SimpleNamespace

import pytest

from inquest_sim.hardware.chip import POWER_ON, Chip
from inquest_sim.hardware.machine_modules import hardware_modules
from inquest_sim.physics.clock import VirtualClock
from inquest_sim.physics.faults import Fault
from inquest_tools.boards import load_board


@pytest.fixture
def board():
    chip = Chip(load_board("crowpanel-42"), VirtualClock())
    chip.boot(POWER_ON)
    parts = SimpleNamespace(chip=chip, **hardware_modules(chip))
    parts.own = parts.network.WLAN(parts.network.WLAN.IF_AP)
    return parts


def listening(board, backlog=6):
    board.own.active(True)
    listener = board.socket.socket()
    listener.bind(("0.0.0.0", 80))
    listener.listen(backlog)
    return listener


@pytest.mark.parametrize("sleep", ["lightsleep", "deepsleep"])
def test_the_chip_does_not_sleep_with_the_radio_on(board, sleep):
    board.own.active(True)
    with pytest.raises(Fault, match="Wi-Fi must be stopped"):
        getattr(board.machine, sleep)(100)


def test_a_key_alone_leaves_the_network_open_and_the_eleventh_phone_is_refused(board):
    with pytest.raises(OSError, match="Mode"):
        board.own.config(ssid="Mill")
    board.own.active(True)
    board.own.config(ssid="Mill", key="open sesame", max_clients=15)
    assert board.network.admit("Mill", "a guess")
    board.own.config(security=board.network.WLAN.SEC_WPA2)
    assert not board.network.admit("Mill", "a guess")
    assert [board.network.admit("Mill", "open sesame") for _ in range(10)] == [True] * 9 + [False]


def test_there_are_ten_sockets_and_six_places_in_the_queue(board):
    listener = listening(board, 100)
    for _ in range(9):
        board.socket.dial(80)
        listener.accept()
    callers = [board.socket.dial(80) for _ in range(7)]
    assert [bool(caller) for caller in callers] == [True] * 6 + [False]
    with pytest.raises(OSError, match="ENFILE"):
        listener.accept()
    assert callers[0].broken


def test_an_accepted_socket_blocks_until_told_not_to_and_sends_only_what_fits(board):
    listener, caller = listening(board), board.socket.dial(80)
    listener.setblocking(False)
    client = listener.accept()[0]
    with pytest.raises(Fault, match="blocking recv"):
        client.recv(10)
    client.setblocking(False)
    assert client.send(bytes(9000)) == 5760
    with pytest.raises(OSError, match="EAGAIN") as full:
        client.send(b"more")
    assert full.value.errno == errno.EAGAIN
    caller.read(100)
    assert client.send(bytes(9000)) == 100


def test_a_power_cut_stops_the_radio_and_its_meter(board):
    listening(board)
    caller = board.socket.dial(80)
    board.chip.clock.sleep(500)
    board.chip.lose_power()
    board.chip.clock.sleep(500)
    assert caller.broken and not board.socket.dial(80)
    assert board.network.on_ms() == 500
