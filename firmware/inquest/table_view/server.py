"""An HTTP server that never waits: each call moves every connection on a little, and returns."""

from __future__ import annotations

import errno
import socket

from inquest.device import optional
from inquest.table_view.request import LONGEST_HEAD, Malformed, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from inquest.table_view.request import Request

    Reply = tuple[bytes, BinaryIO | None]  # what goes first, and a file to follow it

PORT = 80
BACKLOG = 6  # The chip resets any caller past these.
MOST_CLIENTS = 8  # Of the chip's ten sockets, one listens and one takes a caller past this many.
ASKING_MS = 3000  # for the whole request
STALLED_MS = 5000  # with none of the reply taken
PIECE = 2920  # two segments

_inbox = bytearray(LONGEST_HEAD)  # shared, so that waiting on a silent client makes no garbage


class Exchange:
    """One request and its reply."""

    def __init__(self, client: socket.socket, caller: str, now: int) -> None:
        self._client, self._caller = client, caller
        self.moved_ms = now  # Dribbling a request does not count.
        self._received = b""
        self._unsent: memoryview | None = None
        self._file: BinaryIO | None = None

    def advance(self, now: int, answer: Callable[[Request], Reply]) -> bool:
        """False once it is over, well or badly. What `answer` raises is not the caller's doing."""
        try:
            request = self._listen() if self._unsent is None else None
        except (Malformed, OSError) as error:
            return _would_block(error) and now - self.moved_ms < ASKING_MS
        if request:
            first, self._file = answer(request)
            self._received, self._unsent, self.moved_ms = b"", memoryview(first), now
        try:
            if self._unsent is not None and not self._speak(now, self._unsent):
                return False
        except OSError as error:
            if not _would_block(error):
                return False
        return now - self.moved_ms < (ASKING_MS if self._unsent is None else STALLED_MS)

    def close(self) -> None:
        for stream in (self._file, self._client):
            with optional.RADIO:
                if stream:
                    stream.close()

    def _listen(self) -> Request | None:
        count = self._client.readinto(_inbox)
        if count is None:
            return None
        if not count:
            raise Malformed  # It hung up before the end.
        self._received += _inbox[:count]
        if request := parse(self._received):
            request.caller = self._caller
        return request

    def _speak(self, now: int, unsent: memoryview) -> bool:
        """False once all is sent."""
        sent = self._client.send(unsent[:PIECE])
        if sent:
            self._unsent, self.moved_ms = unsent[sent:], now
        if sent == len(unsent) and self._file:
            self._unsent = memoryview(self._file.read(PIECE))
        return bool(self._unsent)


def _would_block(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == errno.EAGAIN


class Server:
    def __init__(self, answer: Callable[[Request], Reply]) -> None:
        self._answer = answer
        self._exchanges: list[Exchange] = []
        listener = self._listener = socket.socket()
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.setblocking(False)
            listener.bind(("0.0.0.0", PORT))
            listener.listen(BACKLOG)
        except OSError:
            listener.close()
            raise

    def serve(self, now: int, wanted_elsewhere: Callable[[], bool]) -> None:
        """Gives way, between any two clients, as soon as `wanted_elsewhere` says so."""
        for exchange in self._exchanges[:]:
            if wanted_elsewhere():
                return
            self._advance(exchange, now)
        for _ in range(BACKLOG):
            if wanted_elsewhere() or not self._accept(now):
                return

    def close(self) -> None:
        while self._exchanges:
            self._end(self._exchanges[0])
        self._listener.close()

    def _accept(self, now: int) -> bool:
        try:
            client, address = self._listener.accept()
            client.setblocking(False)
        except OSError:
            return False
        self._exchanges.append(Exchange(client, address[0], now))
        self._advance(self._exchanges[-1], now)
        if len(self._exchanges) > MOST_CLIENTS:
            self._end(min(self._exchanges, key=lambda exchange: exchange.moved_ms))
        return True

    def _advance(self, exchange: Exchange, now: int) -> None:
        if not exchange.advance(now, self._answer):
            self._end(exchange)

    def _end(self, exchange: Exchange) -> None:
        self._exchanges.remove(exchange)
        exchange.close()
