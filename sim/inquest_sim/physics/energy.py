"""Counts the time spent in each power state, and models the charge that it would draw.

The currents are published figures, listed with their gaps in docs/developers/virtual-board.md.
"""

RUNNING, IDLE, LIGHT_SLEEP, DEEP_SLEEP, OFF = "running", "idle", "light_sleep", "deep_sleep", "off"
REFRESHING, ASLEEP = "refreshing", "asleep"

# Virtual time stands still while Python runs, so that work is assumed to take this long.
TURN_MS = 2
DRAWING_MS = 150
BOOT_MS = 1500

_PROCESSOR_MICROAMPS = {
    "esp32s3": {RUNNING: 66_000, IDLE: 48_000, LIGHT_SLEEP: 380, DEEP_SLEEP: 8},
    "esp32s2": {RUNNING: 30_000, IDLE: 30_000, LIGHT_SLEEP: 1050, DEEP_SLEEP: 250},
    "esp32": {RUNNING: 43_000, IDLE: 43_000, LIGHT_SLEEP: 4600, DEEP_SLEEP: 3800},
}
_RADIO_MICROAMPS = 85_000  # on top of an idle processor
_PANEL_MICROAMPS = {
    400: {REFRESHING: 8000, IDLE: 26, ASLEEP: 3},
    296: {REFRESHING: 3000, IDLE: 20, ASLEEP: 5},
}


class Meter:
    """A stopwatch with a hand for each state."""

    def __init__(self) -> None:
        self.state = OFF
        self._since = 0
        self._totals: dict[str, int] = {}

    def switch(self, state: str, now: int) -> None:
        self._totals[self.state] = self._totals.get(self.state, 0) + now - self._since
        self.state, self._since = state, now

    def read(self, now: int) -> "dict[str, int]":
        self.switch(self.state, now)
        return dict(self._totals)


class Usage:
    """Milliseconds in each state, for the processor and the panel, and with the radio on."""

    def __init__(
        self, processor: "dict[str, int]", panel: "dict[str, int]", work_ms: int, radio_ms: int = 0
    ) -> None:
        self.processor, self.panel, self.radio_ms = processor, panel, radio_ms
        for state in (LIGHT_SLEEP, IDLE):  # The assumed work comes out of the waiting.
            moved = min(work_ms, processor.get(state, 0))
            processor[state] = processor.get(state, 0) - moved
            processor[RUNNING] = processor.get(RUNNING, 0) + moved
            work_ms -= moved

    def powered_ms(self) -> int:
        return sum(self.processor.values()) - self.processor.get(OFF, 0)

    def asleep_percent(self) -> float:
        asleep = self.processor[LIGHT_SLEEP] + self.processor.get(DEEP_SLEEP, 0)
        return 100 * asleep / self.powered_ms()

    def milliamp_hours(self, chip: str, panel_width: int) -> float:
        charge = self.radio_ms * _RADIO_MICROAMPS
        for times, microamps in (
            (self.processor, _PROCESSOR_MICROAMPS[chip]),
            (self.panel, _PANEL_MICROAMPS[panel_width]),
        ):
            charge += sum(ms * microamps.get(state, 0) for state, ms in times.items())
        return charge / 3_600_000_000
