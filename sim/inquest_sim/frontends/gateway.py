"""Carries bytes between a real port on this computer and the virtual board's port 80."""

import socket
import threading
from collections.abc import Callable
from typing import TypeVar

from inquest_sim.frontends import phone
from inquest_sim.handheld import Handheld
from inquest_sim.network.sockets import BUFFER, Connection

HOST = "127.0.0.1"

_PAUSE_S = 0.005

T = TypeVar("T")


class Gateway:
    def __init__(self, handheld: Handheld, port: int) -> None:
        self._handheld = handheld
        self._listener = socket.create_server((HOST, port))
        self._listener.setblocking(False)
        self._links: dict[socket.socket, Connection] = {}
        self.address = f"http://{HOST}:{self._listener.getsockname()[1]}/"

    def carry(self) -> None:
        """Moves whatever is ready, both ways, and lets the server answer."""
        self._take_calls()
        if self._links:
            self._relay()
            phone.attend(self._handheld)
            self._relay()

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
        for real in (self._listener, *self._links):
            real.close()

    def _take_calls(self) -> None:
        stack = self._handheld.chip.radio.stack
        listener = stack.listener(phone.PORT)
        while not listener or len(listener.queue) < listener.backlog:
            try:
                real, address = self._listener.accept()
            except OSError:
                return
            if connection := stack.dial(phone.PORT, address[0]):
                real.setblocking(False)
                self._links[real] = connection
            else:
                real.close()

    def _relay(self) -> None:
        for real, connection in list(self._links.items()):
            try:
                _relay(real, connection)
            except OSError:
                connection.reset()
            if connection.broken or (connection.ended and not connection.outbound):
                del self._links[real]
                real.close()


def _relay(real: socket.socket, connection: Connection) -> None:
    try:
        if connection.outbound:
            connection.read(real.send(connection.outbound))
        room = BUFFER - len(connection.inbound)
        if room and not connection.hung_up and not connection.write(real.recv(room)):
            connection.hang_up()
    except BlockingIOError:
        pass
