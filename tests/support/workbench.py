"""A workbench for the commands that use a cable: a served board, and what can sit in front of it.

Everything here listens on 127.0.0.1 and is started and stopped by the test that uses it.
It is both imported and a plugin, hence PYTEST_DONT_REWRITE.
"""

import contextlib
import http.server
import random
import re
import select
import shutil
import socket
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from esp32_mock_bootloader import server as mock

from inquest_tools import cli
from inquest_tools.image import official
from inquest_tools.usb import installing, loader, reinstall, repl
from inquest_tools.usb.ports import Port

CHIP_IDS = {"esp32": 0, "esp32s2": 2, "esp32s3": 9}

# `inquest sim --serve`, without the time that the rest of that command takes to import.
_SERVE = """
import pathlib, sys
from inquest_tools import boards
from inquest_tools.simulator import served_board
_, flash, board, controller = sys.argv
served_board.serve(0, pathlib.Path(flash), boards.load_board(board), 1, {}, controller or None)
"""


WITHOUT_PSRAM = b"import machine\nmachine._chip.psram_bytes = 0\n"  # as a boot.py

# A boot.py that gives the served board real littlefs, in a file, mounted as the port mounts it.
_ON_LITTLEFS = b"""
import flashbdev, os, vfs
class Disk:
    file, blocks = open("disk.bin", "r+b"), os.stat("disk.bin")[6] // 4096
    def readblocks(self, block, into, at=0):
        self.file.seek(block * 4096 + at)
        self.file.readinto(into)
    def writeblocks(self, block, new, at=0):
        self.file.seek(block * 4096 + at)
        self.file.write(new)
    def ioctl(self, question, block):
        if question == 6:
            self.writeblocks(block, b"\\xff" * 4096)
        return {4: self.blocks, 5: 4096}.get(question, 0)
flashbdev.bdev = Disk()
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flashbdev.bdev), "/")
os.chdir("/")
del os.statvfs, os.ilistdir
"""


def firmware_image(chip="esp32s3", release="1.29.0"):
    """Shaped like an official image as far as anyone looks: its header and its banner."""
    header = bytes([0xE9, 0, 2, 0x20]) + bytes(8) + CHIP_IDS[chip].to_bytes(2, "little")
    filling = random.Random(1).randbytes(9000)
    return (header.ljust(48, b"\0") + f"MicroPython v{release} on ".encode() + filling)[:8192]


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def empty(folder):
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()


class Workbench:
    def __init__(self, stack, tmp_path, monkeypatch, capsys):
        self._stack, self._monkeypatch, self._capsys = stack, monkeypatch, capsys
        self.flash = tmp_path / "flash"
        self.flash.mkdir()
        self.backups = tmp_path / "home" / "backups"
        self.downloads, self.requests = {}, []
        self.port = None
        monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / "home")
        monkeypatch.setattr("serial.tools.list_ports.comports", lambda: [])
        monkeypatch.setenv(official.BASE_URL_VARIABLE, self._start_download_site())
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(reinstall, "FIRST_BOOT_S", 0)
        monkeypatch.setattr(loader, "ATTEMPTS", 1)
        # By default the mock gives up on a flash read sooner than esptool can acknowledge it.
        monkeypatch.setattr(mock, "_CLIENT_RECV_TIMEOUT", 10)
        # pyserial pauses 0.3 s after closing a socket, for servers slower than ours.
        no_pause = SimpleNamespace(sleep=lambda seconds: None)
        monkeypatch.setattr("serial.urlhandler.protocol_socket.time", no_pause)

    def serve(self, board="crowpanel-42", controller=""):
        return self.start_server("-c", _SERVE, self.flash, board, controller)

    def serve_littlefs(self, disk, board="crowpanel-42"):
        put_files(self.flash, {"disk.bin": disk, "boot.py": _ON_LITTLEFS})
        return self.serve(board)

    def deploy_only(self, slot_files):
        """Has deploy send what this function gives, and a main.py that starts without it."""
        main = self.flash.with_name("main.py")
        main.write_text('# from inquest.app import App\nprint("Inquest is running.")')
        self._monkeypatch.setattr("inquest_tools.resources.MAIN_PY", main)
        self._monkeypatch.setattr(installing, "build_image", lambda *_, **__: slot_files())

    def start_server(self, *words):
        command = [sys.executable, *words]
        self.server = self._stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        )
        self._stack.callback(self.server.terminate)
        self.port = re.search(r"socket://127\.0\.0\.1:\d+", self.server.stdout.readline())[0]
        return self

    def cable(self, chip="esp32s3", has_micropython=True):
        """Puts a ROM loader, and a cable that can be pulled, between commands and the board."""
        cable = Cable(self.port, self.flash, chip, has_micropython)
        self._stack.callback(cable.close)
        self.port = cable.port
        if not has_micropython:
            self.knock_briefly_until_flashed(cable)
        return cable

    def knock_briefly_until_flashed(self, cable):
        usual = repl.KNOCK_S
        self._monkeypatch.setattr(repl, "KNOCK_S", (0.1,))
        cable.on_flashed = lambda: self._monkeypatch.setattr(repl, "KNOCK_S", usual)

    def inquest(self, command, *words):
        self._capsys.readouterr()
        port = ["--port", self.port] if self.port else []
        code = cli.main([command, *port, *map(str, words)])
        out, err = self._capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    def mpremote(self, *words):
        command = [sys.executable, "-m", "mpremote", "connect", self.port, *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        return done.stdout + done.stderr

    def connected(self):
        return repl.connected(Port(self.port))

    def _start_download_site(self):
        workbench = self

        class Site(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                workbench.requests.append(self.path)
                body, promised = workbench.downloads.get(self.path, (None, 0))
                self.send_response(404 if body is None else 200)
                self.send_header("Content-Length", str(promised))
                self.end_headers()
                self.wfile.write(body or b"")

            def log_message(self, *words):
                pass

        site = self._stack.enter_context(http.server.HTTPServer(("127.0.0.1", 0), Site))
        threading.Thread(target=site.serve_forever, args=(0.02,), daemon=True).start()
        self._stack.callback(site.shutdown)
        return f"http://127.0.0.1:{site.server_port}"


class Cable(mock.FlashImage):
    """One port for both halves of a chip: esptool meets the mock loader, the rest MicroPython."""

    def __init__(self, board_port, folder, chip, has_micropython):
        super().__init__()
        self._board = board_port and ("127.0.0.1", int(board_port.rpartition(":")[2]))
        self._folder, self._chip, self.has_micropython = folder, chip, has_micropython
        self.erasures = self.bytes_sent = 0
        self.pull_when, self.pull_after_erasing = None, False
        self.on_flashed = lambda: None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def close(self):
        self._stop.set()
        self._thread.join()
        self._listener.close()

    def erase_all(self):
        super().erase_all()
        empty(self._folder)
        self.erasures += 1
        self.has_micropython = False
        if self.pull_after_erasing:
            self.pull_after_erasing = False
            self._caller.shutdown(socket.SHUT_RDWR)

    def md5_stub_response(self, payload, **options):
        """esptool verifies last, so by now the chip has what it was sent."""
        self.has_micropython = bool(self._board)
        self.on_flashed()
        return super().md5_stub_response(payload, **options)

    def _carry(self):
        while not self._stop.is_set():
            if select.select([self._listener], [], [], 0.02)[0]:
                self._caller = caller = self._listener.accept()[0]
                with caller, contextlib.suppress(OSError):
                    caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    if caller.recv(1, socket.MSG_PEEK) != b"\xc0" and self.has_micropython:
                        self._relay(caller)
                    elif self._chip is None:
                        while caller.recv(4096):
                            pass
                    else:
                        line = mock.BootloaderConnection(sock=caller)
                        mock.handle_client(line, self._stop, self._chip, flash=self)

    def _relay(self, caller):
        with socket.create_connection(self._board) as board:
            board.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([caller, board], [], [])[0][0]
                if not (received := source.recv(4096)):
                    return
                if source is caller:
                    self.bytes_sent += len(received)
                    if self.pull_when and self.pull_when():
                        self.pull_when = None
                        return
                    if hasattr(socket, "TCP_QUICKACK"):
                        caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
                (board if source is caller else caller).sendall(received)


@pytest.fixture
def workbench(tmp_path, monkeypatch, capsys):
    with contextlib.ExitStack() as stack:
        yield Workbench(stack, tmp_path, monkeypatch, capsys)
