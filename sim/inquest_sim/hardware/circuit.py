"""Everything soldered to the chip: the panel, buttons, LED, speaker and battery."""

from inquest_sim.panels.controller import Controller
from inquest_sim.panels.ssd168x import SSD1680, SSD1683
from inquest_sim.panels.uc8276c import IL0373, UC8276C
from inquest_sim.physics.faults import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.protocols import ButtonName, PanelWiring, Profile
    from inquest_sim.physics.clock import VirtualClock

BUTTONS: "tuple[ButtonName, ...]" = ("up", "down", "ok", "back")
# An SSD1680 with a suffix is a later MagTag's, which reports that ID and starts a byte in.
CONTROLLERS = ("ssd1683", "uc8276c", "ssd1680", "ssd1680-44", "ssd1680-ca", "il0373", "none")


class Circuit:
    def __init__(self, profile: "Profile", clock: "VirtualClock", controller: "str | None") -> None:
        self.wiring = profile["panel"]
        self.panel = _fit(controller, self.wiring, clock)
        self.led = False
        self.led_changes: list[tuple[int, bool]] = []  # When, and whether lit
        self.sounds: list[tuple[int, int]] = []  # When, and the pitch in Hz or 0 for silence
        self.battery_mv = 3950
        self.panel_needs_led = False  # As if the LED's pin were a second power switch
        self._profile = profile
        self._clock = clock
        speaker = profile["speaker"]
        self._speaker = speaker["pin"] if speaker else None
        self._amplifier = speaker["enable"] if speaker else None
        self._buttons: dict[str, int] = {name: profile["buttons"][name] for name in BUTTONS}
        self._pulled_up = [profile["buttons"][name] for name in profile["buttons"]["pulled_up"]]
        self._contacts = {number: self._open_level(number) for number in self._buttons.values()}
        self._script: list[tuple[int, str, bool]] = []
        self._levels: dict[int | None, int | None] = {}
        self._pitch = self._heard = 0
        self._shifted = self._clocks = 0

    def set_contact(self, button: str, closed: bool, after_ms: int = 0) -> None:
        if button not in BUTTONS:
            raise ValueError("There is no button %r: choose from %s" % (button, ", ".join(BUTTONS)))
        at = self._clock.now() + after_ms
        place = sum(1 for change in self._script if change[0] <= at)
        self._script.insert(place, (at, button, closed))

    def next_contact_change(self) -> "int | None":
        self._move_contacts()
        return self._script[0][0] if self._script else None

    def _move_contacts(self) -> None:
        while self._script and self._script[0][0] <= self._clock.now():
            _, button, closed = self._script.pop(0)
            number = self._buttons[button]
            self._contacts[number] = 0 if closed else self._open_level(number)

    def _open_level(self, number: int) -> "int | None":
        return 1 if self.has_resistor(number) else None

    def set_power(self, on: bool) -> None:
        if not on or self.wiring["power"] is None:
            self.panel.set_power(on)

    def has_resistor(self, number: int) -> bool:
        return number in self._pulled_up

    def sense(self, number: int) -> "int | None":
        """The level that the board puts on a pin, or None if it leaves it floating."""
        if number in self._contacts:
            if self._script:
                self._move_contacts()
            return self._contacts[number]
        if number == self.wiring["busy"]:
            return self.panel.busy_line()
        if number == self.wiring["mosi"] and self._levels.get(self.wiring["cs"]) == 0:
            reply = self.panel.reply()
            return None if reply is None else reply >> 7 - self._clocks & 1
        return None

    def microvolts(self, number: int) -> int:
        battery = self._profile["battery"]
        if not battery or battery["pin"] != number:
            raise Fault("No voltage reaches pin %d." % number)
        return int(self.battery_mv * 1000 // battery["divider"])

    def drive(self, number: int, level: "int | None") -> None:
        """The chip has changed an output. None is a pin let go."""
        self._levels[number] = level
        wiring = self.wiring
        if number == wiring["cs"]:
            self._shifted = self._clocks = 0
        elif number == wiring["reset"]:
            if not level:
                self.panel.reset()
        elif number == wiring["power"]:
            self._switch_panel()
        elif number == wiring["sck"]:
            if level and self._levels.get(wiring["cs"]) == 0:
                self._clock_bit()
        elif number == self._profile["led"]:
            if self.panel_needs_led:
                self._switch_panel()
            if self.led != bool(level):
                self.led = bool(level)
                self.led_changes.append((self._clock.now(), self.led))
        elif number == self._amplifier:
            self._listen()

    def transfer(self, sck: int, mosi: int, hz: int, data: "bytes | bytearray") -> None:
        if (sck, mosi) != (self.wiring["sck"], self.wiring["mosi"]):
            return
        if hz > self.panel.fastest_hz:
            raise Fault("%d Hz is too fast for the %s." % (hz, self.panel.name.upper()))
        self._deliver(data)

    def play(self, number: int, hz: int) -> None:
        if number == self._speaker:
            self._pitch = hz
            self._listen()

    def _switch_panel(self) -> None:
        switches = [self.wiring["power"]] + [self._profile["led"]] * self.panel_needs_led
        self.panel.set_power(all(self._levels.get(number) == 1 for number in switches))

    def _deliver(self, data: "bytes | bytearray") -> None:
        levels, wiring = self._levels, self.wiring
        if levels.get(wiring["cs"]) == 0 and levels.get(wiring["reset"]):
            self.panel.receive(levels.get(wiring["dc"]) or 0, data)

    def _clock_bit(self) -> None:
        bit = self._levels.get(self.wiring["mosi"])
        self._shifted = (self._shifted << 1 | (bit or 0)) & 0xFF
        self._clocks = (self._clocks + 1) % 8
        if self._clocks == 0 and bit is not None:
            self._deliver(bytes((self._shifted,)))

    def _listen(self) -> None:
        heard = self._pitch if self._amplifier is None or self._levels.get(self._amplifier) else 0
        if heard != self._heard:
            self._heard = heard
            self.sounds.append((self._clock.now(), heard))


def _fit(name: "str | None", wiring: "PanelWiring", clock: "VirtualClock") -> Controller:
    name = name or ("ssd1680-44" if wiring["read_id"] else wiring["controllers"][0])
    if name not in CONTROLLERS:
        raise ValueError("There is no model of %r: choose from %s" % (name, ", ".join(CONTROLLERS)))
    if name == "ssd1683":
        return SSD1683(clock, 400, 300)
    if name.startswith("ssd1680"):
        return SSD1680(clock, 296, 128, int(name[8:] or "0", 16))
    if name == "uc8276c":
        return UC8276C(clock, 400, 300)
    if name == "il0373":
        return IL0373(clock, 296, 128)
    return Controller(clock, wiring["width"], wiring["height"])
