"""The chip's Wi-Fi: the module `network`, and the networks within its reach."""

from inquest_sim.network.sockets import Stack
from inquest_sim.physics.faults import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict, Unpack

    from inquest_sim.physics.clock import VirtualClock

    class Settings(TypedDict, total=False):
        ssid: str
        key: str
        security: int
        max_clients: int


STATION, ACCESS_POINT = 0, 1
OPEN, WPA2 = 0, 3
MOST_GUESTS = 10
JOINING_MS = 3000  # assumed
OWN_ADDRESS, LEASED_ADDRESS, NO_ADDRESS = "192.168.4.1", "192.168.1.57", "0.0.0.0"


class Interface:
    """What `network.WLAN` gives."""

    def __init__(self, radio: "Radio", kind: int) -> None:
        self._radio, self._kind = radio, kind
        self.forget()

    def forget(self) -> None:
        self.on = self._selected = False
        self.settings: Settings = {"ssid": "ESP", "key": "", "security": OPEN}
        self.settings["max_clients"] = MOST_GUESTS
        self.guests = 0
        self._addresses = (OWN_ADDRESS, "255.255.255.0", OWN_ADDRESS, NO_ADDRESS)
        self._joining: tuple[str, str, int] | None = None

    def active(self, on: "bool | None" = None) -> bool:
        if on is not None and on != self.on:
            self._radio.on_ms()
            self.on, self._selected, self._joining, self.guests = on, True, None, 0
            self._radio.stack.break_connections()
        return self.on

    def config(self, **settings: "Unpack[Settings]") -> None:
        if not self._selected:
            raise OSError("Wifi Invalid Mode")
        wanted = self.settings.copy()
        wanted.update(settings)
        wanted["key"] = wanted["key"][:63]
        if wanted["security"] != OPEN and len(wanted["key"]) < 8:
            raise OSError("Wifi Invalid Password")
        wanted["max_clients"] = min(wanted["max_clients"], MOST_GUESTS)
        self.settings = wanted

    def connect(self, ssid: str, key: str = "") -> None:
        if self._kind != STATION or not self.on:
            raise OSError("Wifi Not Started")
        self._joining = ssid, key, self._radio.clock.now() + JOINING_MS

    def isconnected(self) -> bool:
        if not self._joining:
            return bool(self.guests)
        ssid, key, done_ms = self._joining
        return self._radio.in_reach.get(ssid) == key and self._radio.clock.now() >= done_ms

    def ifconfig(
        self, addresses: "tuple[str, str, str, str] | None" = None
    ) -> "tuple[str, str, str, str]":
        self._addresses = addresses or self._addresses
        if self._kind == ACCESS_POINT:
            return self._addresses
        address = self._radio.leased if self.isconnected() else NO_ADDRESS
        return address, "255.255.255.0", NO_ADDRESS, NO_ADDRESS


class _Interfaces:
    """Stands in for the class `WLAN`, which gives the same object for the same interface."""

    IF_STA, IF_AP, SEC_OPEN, SEC_WPA2 = STATION, ACCESS_POINT, OPEN, WPA2

    def __init__(self, radio: "Radio") -> None:
        self._radio = radio

    def __call__(self, kind: int = STATION) -> Interface:
        return self._radio.access_point if kind == ACCESS_POINT else self._radio.station


class Radio:
    def __init__(self, clock: "VirtualClock") -> None:
        self.clock, self.stack = clock, Stack()
        self.in_reach: dict[str, str] = {}  # home networks: the password, by name
        self.leased = LEASED_ADDRESS  # by any of them
        self.station, self.access_point = Interface(self, STATION), Interface(self, ACCESS_POINT)
        self.WLAN = _Interfaces(self)
        self.name = ""
        self._on_ms = self._counted_ms = 0

    @property
    def on(self) -> bool:
        return self.station.on or self.access_point.on

    def hostname(self, name: str) -> None:
        self.name = name

    def admit(self, ssid: str, key: str) -> bool:
        """A phone asks to join the chip's own network."""
        own = self.access_point
        wanted = own.settings
        opens = wanted["security"] == OPEN or wanted["key"] == key
        if not (own.on and wanted["ssid"] == ssid and opens and own.guests < wanted["max_clients"]):
            return False
        own.guests += 1
        return True

    def on_ms(self) -> int:
        """How long it has been on, in all."""
        now = self.clock.now()
        self._on_ms += (now - self._counted_ms) * self.on
        self._counted_ms = now
        return self._on_ms

    def refuse_sleep(self) -> None:
        if self.on:
            raise Fault("Sleep powers the radio down, so Wi-Fi must be stopped first.")

    def reset(self) -> None:
        self.on_ms()
        self.station.forget()
        self.access_point.forget()
        self.stack.break_connections()
        self.stack.open.clear()
