"""The chip's TCP stack: the module `socket`, with lwIP's limits as ESP-IDF builds it."""

import errno

from inquest_sim.physics.faults import Fault

MOST_SOCKETS = 10  # LWIP_MAX_SOCKETS, the listener included
LONGEST_QUEUE = 6  # LWIP_TCP_ACCEPTMBOX_SIZE
BUFFER = 5760  # bytes in flight, each way
_ENFILE = 23  # MicroPython's errno module has no name for it


class Connection:
    """One TCP connection. Its methods are the far end's: a phone's, say."""

    def __init__(self, caller: str) -> None:
        self.caller = caller  # its address
        self.inbound = self.outbound = b""
        self.hung_up = False  # The far end will send no more.
        self.ended = False  # Nor will the chip.
        self.broken = False

    def write(self, data: bytes) -> int:
        """Returns how many bytes there was room for."""
        taken = data[: BUFFER - len(self.inbound)]
        self.inbound += taken
        return len(taken)

    def read(self, most: int = BUFFER) -> bytes:
        data, self.outbound = self.outbound[:most], self.outbound[most:]
        return data

    def hang_up(self) -> None:
        self.hung_up = True

    def reset(self) -> None:
        self.broken = self.ended = True


class Socket:
    def __init__(self, stack: "Stack", connection: "Connection | None" = None) -> None:
        if len(stack.open) >= MOST_SOCKETS:
            raise OSError(_ENFILE, "ENFILE")
        stack.open.append(self)
        self._stack, self.connection = stack, connection
        self._blocks = True  # An accepted socket does not take after its listener.
        self.port = self.backlog = 0
        self.queue: list[Connection] = []

    def setblocking(self, blocks: bool) -> None:
        self._blocks = blocks

    def setsockopt(self, level: int, option: int, value: int) -> None:
        pass

    def bind(self, address: "tuple[str, int]") -> None:
        if any(socket.port == address[1] for socket in self._stack.open):
            raise OSError(errno.EADDRINUSE, "EADDRINUSE")
        self.port = address[1]

    def listen(self, backlog: int = 2) -> None:
        self.backlog = min(backlog, LONGEST_QUEUE)

    def accept(self) -> "tuple[Socket, tuple[str, int]]":
        if not self.queue:
            raise self._nothing_yet("accept")
        connection = self.queue.pop(0)
        try:
            return Socket(self._stack, connection), (connection.caller, 0)
        except OSError:
            connection.reset()
            raise

    def recv(self, most: int) -> bytes:
        connection = self._connected()
        if not (connection.inbound or connection.hung_up):
            raise self._nothing_yet("recv")
        data, connection.inbound = connection.inbound[:most], connection.inbound[most:]
        return data

    def readinto(self, buffer: bytearray) -> "int | None":
        """None in place of EAGAIN, as for any MicroPython stream."""
        connection = self._connected()
        if not (connection.inbound or connection.hung_up or self._blocks):
            return None
        data = self.recv(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def send(self, data: bytes) -> int:
        connection = self._connected()
        room = BUFFER - len(connection.outbound)
        if not room:
            raise self._nothing_yet("send")
        connection.outbound += bytes(data[:room])
        return min(room, len(data))

    def close(self) -> None:
        if self in self._stack.open:
            self._stack.open.remove(self)
        while self.queue:
            self.queue.pop().reset()
        if self.connection:
            self.connection.ended = True

    def _connected(self) -> Connection:
        if not self.connection or self not in self._stack.open:
            raise OSError(errno.EBADF, "EBADF")
        if self.connection.broken:
            raise OSError(errno.ECONNRESET, "ECONNRESET")
        return self.connection

    def _nothing_yet(self, call: str) -> BaseException:
        if self._blocks:
            return Fault("A blocking %s would stop the firmware until a client acts." % call)
        return OSError(errno.EAGAIN, "EAGAIN")


class Stack:
    AF_INET, SOCK_STREAM, SOL_SOCKET, SO_REUSEADDR = 2, 1, 0xFFF, 4

    def __init__(self) -> None:
        self.open: list[Socket] = []

    def socket(self, family: int = AF_INET, kind: int = SOCK_STREAM) -> Socket:
        return Socket(self)

    def listener(self, port: int) -> "Socket | None":
        for socket in self.open:
            if socket.port == port and socket.backlog:
                return socket
        return None

    def dial(self, port: int, caller: str = "192.168.4.2") -> "Connection | None":
        """A call from outside. None if nothing listens there, or its queue is full."""
        listener = self.listener(port)
        if not listener or len(listener.queue) >= listener.backlog:
            return None
        listener.queue.append(Connection(caller))
        return listener.queue[-1]

    def break_connections(self) -> None:
        for socket in self.open:
            for connection in socket.queue + [socket.connection]:
                if connection:
                    connection.reset()
