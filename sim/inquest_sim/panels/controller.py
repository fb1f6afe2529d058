"""What every modelled panel controller shares: power, reset, BUSY, two planes and the glass."""

from inquest_sim.panels.ink import Glass
from inquest_sim.physics.energy import ASLEEP, IDLE, OFF, REFRESHING, Meter
from inquest_sim.physics.faults import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest_sim.physics.clock import VirtualClock

FULL, PARTIAL = "full", "partial"

_NOISE = bytes(index * index * 167 >> 3 & 0xFF for index in range(251))


class Refresh:
    """A refresh in progress: `kind` is "full" or "partial"."""

    def __init__(self, kind: str, began_ms: int, ends_ms: int, moves_ink: bool = True) -> None:
        self.kind, self.began_ms, self.ends_ms = kind, began_ms, ends_ms
        self.moves_ink = moves_ink


class Controller:
    """On its own, a socket with no panel in it. Each model adds a controller's commands."""

    name = "none"
    busy_high: "bool | None" = None
    fastest_hz = 20_000_000

    def __init__(self, clock: "VirtualClock", width: int, height: int, ram_bytes: int = 0) -> None:
        self.width, self.height = width, height
        self.refreshes = {FULL: 0, PARTIAL: 0}
        self.on_refresh: list[Callable[[Refresh], None]] = []  # Called as each one begins
        self.jammed = False  # Set it, and BUSY never ends.
        self.busy_late_ms = 0  # How long a job takes to show on BUSY
        self.draws_partials = True  # Clear it, and no partial waveform moves any ink.
        self.meter = Meter()
        self._clock = clock
        self._glass = Glass(width * height // 8)
        self._old = bytearray(ram_bytes or width * height // 8)
        self._new = bytearray(len(self._old))
        self._refresh: Refresh | None = None
        self._busy_from = self._busy_until = 0
        self._opcode: int | None = None
        self._arguments = b""

    # What a viewer sees. Every picture is landscape MONO_HLSB, with 1 for white.

    @property
    def glass(self) -> bytes:
        """The picture. It changes when a refresh ends."""
        self.catch_up()
        return self._upright(self._glass.picture)

    @property
    def ghost(self) -> bytes:
        """Black wherever there has been ink since the last full refresh."""
        self.catch_up()
        return self._upright(self._glass.ghost)

    @property
    def planes(self) -> "tuple[bytes, bytes]":
        """The old and the new plane. During a refresh, the new one is what is coming."""
        return self._upright(self._wired(self._old)), self._upright(self._wired(self._new))

    @property
    def refresh(self) -> "Refresh | None":
        self.catch_up()
        return self._refresh

    @property
    def state(self) -> str:
        """One of "off", "asleep", "idle" and "refreshing"."""
        self.catch_up()
        return self.meter.state

    def catch_up(self) -> None:
        refresh = self._refresh
        if refresh and self._clock.now() >= refresh.ends_ms:
            self._refresh = None
            self.meter.switch(IDLE, refresh.ends_ms)
            if refresh.kind == FULL:
                self._glass.refresh_fully(self._wired(self._new))
            elif refresh.moves_ink:
                self._glass.refresh_partly(self._wired(self._old), self._wired(self._new))

    def hurry(self) -> None:
        """Ends the refresh in progress now, as no real panel can."""
        if refresh := self.refresh:
            self._busy_until = refresh.ends_ms = self._clock.now()

    # What the wires carry.

    def set_power(self, on: bool) -> None:
        if on != (self.state != OFF):
            self._restart(IDLE if on else OFF)
            self._lose_ram()

    def reset(self) -> None:
        if self.state != OFF:
            self._restart(IDLE)

    def busy_line(self) -> "int | None":
        """BUSY's level, or None while nothing drives it."""
        if self.busy_high is None or self.meter.state == OFF:
            return None
        shows = self._working() and self._clock.now() >= self._busy_from
        return int(shows == self.busy_high)

    def receive(self, is_data: int, data: "bytes | bytearray") -> None:
        if self.busy_high is None or self.state == OFF:
            return
        if self.meter.state == ASLEEP:
            raise self._fault("was sent bytes while asleep: only a reset wakes it")
        if self._working():
            raise self._fault("was sent bytes while busy")
        if not is_data:
            for opcode in data:
                self._opcode, self._arguments = opcode, b""
                self._command(opcode)
        elif self._opcode is None:
            raise self._fault("was sent data before any command")
        else:
            self._data(self._opcode, data)

    def reply(self) -> "int | None":
        """The byte that the last command sends back on the data line, if any."""
        return None

    # For the models.

    def _command(self, opcode: int) -> None:
        raise NotImplementedError

    def _data(self, opcode: int, data: "bytes | bytearray") -> None:
        raise NotImplementedError

    def _reset_registers(self) -> None:
        pass

    def _wired(self, plane: bytearray) -> bytearray:
        """The part of a plane that reaches the glass."""
        return plane

    def _upright(self, picture: bytearray) -> bytes:
        return bytes(picture)

    def _collect(self, data: "bytes | bytearray", count: int) -> bool:
        """Gathers a command's arguments, and says whether all have come."""
        self._arguments += bytes(data)
        if len(self._arguments) > count:
            raise self._fault("takes %d bytes after opcode %02X" % (count, self._opcode or 0))
        return len(self._arguments) == count

    def _working(self) -> bool:
        return self.jammed or self._clock.now() < self._busy_until

    def _work_for(self, ms: int) -> None:
        now = self._clock.now()
        self._busy_from, self._busy_until = now + self.busy_late_ms, now + ms

    def _begin_refresh(self, kind: str, ms: int, moves_ink: bool = True) -> None:
        now = self._clock.now()
        self._work_for(ms)
        self._refresh = Refresh(kind, now, now + ms, moves_ink and self.draws_partials)
        self.refreshes[kind] += 1
        self.meter.switch(REFRESHING, now)
        for callback in self.on_refresh:
            callback(self._refresh)

    def _fall_asleep(self) -> None:
        self.meter.switch(ASLEEP, self._clock.now())

    def _restart(self, state: str) -> None:
        if self._refresh:
            self._glass.interrupt(self._wired(self._new))
        self._refresh = self._opcode = None
        self._busy_until = 0
        self.meter.switch(state, self._clock.now())
        self._reset_registers()

    def _lose_ram(self) -> None:
        for plane, noise in ((self._old, _NOISE), (self._new, _NOISE[7:])):
            noise *= 4
            for start in range(0, len(plane), len(noise)):
                plane[start : start + len(noise)] = noise[: len(plane) - start]

    def _fault(self, what: str) -> Fault:
        return Fault("The %s %s." % (self.name.upper(), what))
