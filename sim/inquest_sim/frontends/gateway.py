"""Carries requests between a real port on this computer and the virtual board's port 80.

A request is passed on only once it is whole, and its reply is taken at once. So however many
phones there are, and however slow, none of them holds one of the chip's ten sockets.
"""

import socket
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from inquest.table_view.request import Malformed, parse
from inquest_sim.frontends import phone
from inquest_sim.handheld import Handheld
from inquest_sim.network.sockets import BUFFER, Connection

THIS_COMPUTER = "127.0.0.1"

_PAUSE_S = 0.005
_PATIENCE_S = 30  # for a whole request and its reply
_MOST_CALLS = 200

T = TypeVar("T")


class Gateway:
    def __init__(self, handheld: Handheld, port: int, host: str = THIS_COMPUTER) -> None:
        self._handheld = handheld
        self._listener = socket.create_server((host, port), backlog=_MOST_CALLS)
        self._listener.setblocking(False)
        self._calls: list[_Call] = []
        self.port: int = self._listener.getsockname()[1]
        self.address = f"http://{host}:{self.port}/"

    def carry(self) -> None:
        """Moves whatever is ready, both ways, and lets the server answer."""
        self._take_calls()
        for call in self._calls[:]:
            if not call.advance(self._handheld):
                self._end(call)

    def carry_during(self, wait: Callable[[], T]) -> T:
        """Carries in a thread until `wait` returns, which must leave the handheld alone."""
        over = threading.Event()

        def carry_on() -> None:
            self.carry()
            while not over.wait(_PAUSE_S):
                self.carry()

        carrier = threading.Thread(target=carry_on)
        carrier.start()
        try:
            return wait()
        finally:
            over.set()
            carrier.join()

    def close(self) -> None:
        while self._calls:
            self._end(self._calls[0])
        self._listener.close()

    def _take_calls(self) -> None:
        for _ in range(_MOST_CALLS):
            try:
                real, address = self._listener.accept()
            except OSError:
                return
            self._calls.append(_Call(real, address[0]))
            if len(self._calls) > _MOST_CALLS:
                self._end(self._calls[0])

    def _end(self, call: "_Call") -> None:
        self._calls.remove(call)
        call.close()


class _Call:
    def __init__(self, real: socket.socket, caller: str) -> None:
        real.setblocking(False)
        self._real, self._caller = real, caller
        self._request = self._reply = b""
        self._connection: Connection | None = None
        self._give_up_at = time.monotonic() + _PATIENCE_S

    def advance(self, handheld: Handheld) -> bool:
        """False once it is over, well or badly."""
        try:
            if not self._connection and not self._listen(handheld):
                return False
            if connection := self._connection:
                self._take_reply(handheld, connection)
                self._reply = self._reply[self._real.send(self._reply) :]
                if connection.ended and not self._reply:
                    return False
        except BlockingIOError:
            pass
        except (OSError, Malformed):
            return False
        return time.monotonic() < self._give_up_at

    def close(self) -> None:
        if self._connection and not self._connection.ended:
            self._connection.reset()
        self._real.close()

    def _listen(self, handheld: Handheld) -> bool:
        """False if the caller has hung up, or if nothing listens on the board."""
        if not parse(self._request):
            received = self._real.recv(BUFFER - len(self._request))
            self._request += received
            if not parse(self._request):
                return bool(received)
        stack = handheld.chip.radio.stack
        self._connection = stack.dial(phone.PORT, self._caller)
        if self._connection:
            self._connection.write(self._request)
        return bool(stack.listener(phone.PORT))

    def _take_reply(self, handheld: Handheld, connection: Connection) -> None:
        while not connection.ended or connection.outbound:
            phone.attend(handheld)
            piece = connection.read()
            self._reply += piece
            if not piece:
                return
