"""Finding and opening the port, and the remedy for each way that fails."""

import errno
import os
import socket
from types import SimpleNamespace

import pytest
import serial

from inquest_tools.errors import BoardError, UserError
from inquest_tools.usb.ports import Port, find_port, open_port, pulse_reset

CROWPANEL = ("/dev/ttyUSB0", 0x1A86, 0x7523)
MAGTAG = ("/dev/ttyACM0", 0x303A, 0x4001)
MODEM = ("/dev/ttyACM7", 0x12D1, 0x1001)
BUILT_IN = ("/dev/ttyS0", None, None)


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*ports):
        found = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, vid, pid in ports]
        monkeypatch.setattr("serial.tools.list_ports.comports", lambda: found)

    return plug_in


@pytest.fixture
def terminal():
    near, far = os.openpty()
    yield Port(os.ttyname(far))
    os.close(near)
    os.close(far)


def test_the_one_board_is_found_among_other_serial_ports(plug_in):
    plug_in(BUILT_IN, MODEM, CROWPANEL)
    assert find_port(None) == Port(*CROWPANEL)


def test_with_no_board_the_cable_and_the_magtags_buttons_are_named(plug_in):
    plug_in(BUILT_IN, MODEM)
    with pytest.raises(BoardError, match=r"No board.*cable.*ttyACM7.*USB mode.*hold BOOT"):
        find_port(None)


def test_a_ch340_that_has_no_port_points_to_brltty(plug_in, monkeypatch, tmp_path):
    monkeypatch.setattr("inquest_tools.usb.ports.USB_DEVICES", tmp_path)
    plug_in(BUILT_IN)
    for device, product in (("1-1", "46d/c52b/1211"), ("1-2", "1a86/7523/264")):
        (tmp_path / device).mkdir()
        (tmp_path / device / "uevent").write_text(f"DEVTYPE=usb_device\nPRODUCT={product}\n")
        with pytest.raises(BoardError, match="No board found") as caught:
            find_port(None)
        assert ("brltty" in str(caught.value)) == (device == "1-2")


def test_several_boards_are_listed_and_none_is_guessed(plug_in):
    plug_in(CROWPANEL, MAGTAG)
    with pytest.raises(UserError, match=r"ttyACM0 \(USB 303A:4001\), /dev/ttyUSB0.*--port"):
        find_port(None)


def test_a_named_port_is_still_known_for_native_usb(plug_in):
    plug_in(CROWPANEL, MAGTAG)
    assert find_port("/dev/ttyACM0").native_usb
    assert not find_port("/dev/ttyUSB0").native_usb


def test_a_port_that_another_program_holds_is_called_busy(terminal):
    with open_port(terminal), pytest.raises(BoardError, match=r"is busy. Close the program"):
        open_port(terminal)


def test_no_permission_names_the_group_to_join(monkeypatch, tmp_path):
    def refuse(*words, **options):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(BoardError, match=r"No permission.*usermod -aG dialout"):
        open_port(Port(str(tmp_path / "ttyUSB0")))


def test_a_port_that_is_not_there_or_is_no_port_says_so(tmp_path):
    (tmp_path / "notes").write_text("")
    with pytest.raises(BoardError, match="There is no port"):
        open_port(Port(str(tmp_path / "ttyUSB9")))
    with pytest.raises(BoardError, match="cannot be opened as a serial port"):
        open_port(Port(str(tmp_path / "notes")))
    with pytest.raises(UserError, match="is no port"):
        open_port(Port("sockit://"))


def test_a_socket_with_no_board_points_to_the_simulator():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(BoardError, match=r"No board is listening.*sim --serve"):
            open_port(Port(f"socket://127.0.0.1:{ours.getsockname()[1]}"))


def test_the_reset_pulse_pulls_enable_low_and_never_the_boot_pin():
    class Lines:
        port, dtr, rts = "/dev/ttyUSB0", True, True

        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            states.append({(False, True): "reset", (True, False): "boot"}.get((self.dtr, self.rts)))

    states = []
    pulse_reset(Lines())
    assert "reset" in states
    assert "boot" not in states
    assert states[-1] is None


def test_a_port_without_reset_lines_is_no_error(terminal):
    with open_port(terminal) as line:
        pulse_reset(line)
        assert line.is_open
