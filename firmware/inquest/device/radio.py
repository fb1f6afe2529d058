"""The Wi-Fi radio: a network of the board's own, or a place on a home network."""

import os

import network
from network import WLAN

from inquest.device import optional

OWN_ADDRESS = "192.168.4.1"
HOSTNAME = "inquest"
MOST_GUESTS = 10  # the chip's own limit
_NO_ROUTER = "0.0.0.0"  # With none on offer, a phone keeps its mobile data for everything else.


class Radio:
    """It leaves the port alone until it is used. Then any method but `off` may raise."""

    def __init__(self) -> None:
        self._started: list[WLAN] = []  # The interfaces that may be running, the latest first
        self._hosting = False

    @property
    def on(self) -> bool:
        return bool(self._started)

    @property
    def address(self) -> "str | None":
        """Where the board can be reached, once it can."""
        if self._hosting:
            return OWN_ADDRESS
        station = self._started[0] if self._started else None
        return station.ifconfig()[0] if station and station.isconnected() else None

    def noise(self, count: int) -> bytes:
        """Bytes fit for a key: the chip's own are truly random only while the radio runs."""
        if self.on:
            return os.urandom(count)
        self._start(WLAN.IF_STA)
        noise = os.urandom(count)
        self.off()
        return noise

    def host(self, name: str, key: str) -> None:
        # It takes no settings until it has been started once, and that first start is open.
        own = self._start(WLAN.IF_AP)
        own.active(False)
        own.config(ssid=name, key=key, security=WLAN.SEC_WPA2, max_clients=MOST_GUESTS)
        own.active(True)
        own.ifconfig((OWN_ADDRESS, "255.255.255.0", _NO_ROUTER, OWN_ADDRESS))
        self._hosting = True

    def join(self, name: str, password: str) -> None:
        """Returns at once. The chip keeps trying, also after it loses the network."""
        network.hostname(HOSTNAME)
        self._start(WLAN.IF_STA).connect(name, password)

    def off(self) -> None:
        """An interface that will not stop leaves `on` true, which keeps the chip awake."""
        self._hosting = False
        with optional.RADIO:
            while self._started:
                self._started[-1].active(False)
                self._started.pop()

    def _start(self, kind: int) -> WLAN:
        self.off()
        interface = WLAN(kind)
        interface.active(True)
        self._started.insert(0, interface)
        return interface
