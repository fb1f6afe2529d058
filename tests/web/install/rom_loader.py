"""The mock ROM loader, as the far end of the stand-in serial port."""

import base64
import queue
import threading

from esp32_mock_bootloader import server as mock

MEGABYTE = 1024 * 1024


class RomLoader(mock.FlashImage):
    """`exchange` hands the mock a packet, and gives all it said before it next listened."""

    def __init__(self, chip, flash_mb):
        super().__init__()
        self.data = bytearray(b"\xff" * flash_mb * MEGABYTE)
        self.erasures = 0
        self.unplug_when, self.is_deaf = lambda: False, False
        self._chip, self._thread = chip, None

    def plug_in(self):
        self.unplug()
        self._heard, self._said, self._answer = queue.Queue(), queue.Queue(), b""
        self._thread = threading.Thread(
            target=mock.handle_client,
            args=(self, threading.Event(), self._chip),
            kwargs={"flash": self, "exit_on_disconnect": True},
            daemon=True,
        )
        self._thread.start()
        self._said.get(timeout=30)

    def unplug(self):
        if self._thread:
            self._heard.put(b"")
            self._thread.join()
            self._thread = None

    def exchange(self, packet):
        if self.unplug_when():
            return None
        if self.is_deaf:
            return ""
        self._heard.put(base64.b64decode(packet))
        return base64.b64encode(self._said.get(timeout=30)).decode()

    def erase_all(self):
        super().erase_all()
        self.erasures += 1

    # The connection, as the mock sees it

    def recv(self, _size):
        self._said.put(self._answer)
        self._answer = b""
        return self._heard.get()

    def sendall(self, data):
        self._answer += data

    def _nothing(self, *_arguments):
        return False

    set_timeout = close = abort_empty_session = ignore_eof_for_disconnect = _nothing
