"""Finds out which panel controller is fitted, sending nothing that could harm any of them.

After a reset an SSD168x rests with BUSY low, and a UC8276C with BUSY high. That is only a guess
until the controller has made BUSY move both ways on command.
"""

from machine import Pin
from micropython import const

from inquest.device.latch import latch, unlatch
from inquest.device.panel import Panel, PanelError
from inquest.device.ssd1680 import SSD1680
from inquest.device.ssd1680_later import LaterSSD1680
from inquest.device.ssd1683 import SSD1683
from inquest.device.uc8276c import UC8276C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.bus import Bus
    from inquest.device.protocols import PanelWiring

_SSD_SOFT_RESET = const(0x12)  # To a UC8276C, a refresh: nothing moves with its supplies off.
_SSD_CHOOSE_STEPS = const(0x22)  # To a UC8276C these two begin a waveform, which a reset forgets.
_SSD_RUN_STEPS = const(0x20)
_SSD_SUPPLIES_ON = const(b"\xc0")
_SSD_SUPPLIES_OFF = const(b"\x83")
_SSD_READ_ID = const(0x2E)
_UC_SUPPLIES_ON = const(0x04)  # To an SSD168x, a voltage setting with no value given.
_UC_SUPPLIES_OFF = const(0x02)

_NO_ID = const(0xFF)
_FIRST_BATCH_ID = const(0x00)

_NO_PULL = const(0)
_ATTEMPTS = const(3)
_POWER_UP_MS = const(10)
_SETTLE_MS = const(20)
_START_MS = const(20)
_FINISH_MS = const(1000)  # A UC8276C's supplies take 310 ms to come on.


def find_panel(bus: "Bus", wiring: "PanelWiring", led: "Pin | None" = None) -> Panel:
    """The driver for the fitted panel, which is left asleep."""
    bus.pause(_POWER_UP_MS)
    for _ in range(_ATTEMPTS):
        if panel := _attempt(bus, wiring):
            return panel
    if wiring["led_may_power"]:
        latch(led, 1)
        bus.pause(_POWER_UP_MS)
        if panel := _attempt(bus, wiring):
            bus.second_power = led
            return panel
        latch(led, 0)
    raise PanelError(
        "The panel does not answer. Check its ribbon cable and wiring (BUSY is pin %d), "
        "and that this firmware was deployed with the right --board." % wiring["busy"]
    )


def _attempt(bus: "Bus", wiring: "PanelWiring") -> "Panel | None":
    bus.reset()
    bus.pause(_SETTLE_MS)
    resting = _resting_level(bus)
    if resting is None:
        return None
    panel_id = _read_id(bus, wiring) if wiring["read_id"] else _FIRST_BATCH_ID
    if panel_id == _NO_ID and resting:
        raise PanelError(
            "This MagTag has the older IL0373 panel, which is not supported. "
            "Inquest needs the 2025 edition, with an SSD1680."
        )
    bus.start_spi(wiring["sck"], wiring["mosi"])
    if _uc_answers(bus) if resting else _ssd_answers(bus):
        panel = _driver(bus, wiring["controllers"], resting, panel_id)
        panel.sleep()
        return panel
    bus.stop_spi()
    return None


def _uc_answers(bus: "Bus") -> bool:
    if not _answers(bus, _UC_SUPPLIES_ON, 1):
        return False
    _answers(bus, _UC_SUPPLIES_OFF, 1)
    return True


def _ssd_answers(bus: "Bus") -> bool:
    """A soft reset may be over too soon to be seen. The supplies take long enough to come on."""
    if _answers(bus, _SSD_SOFT_RESET, 0):
        return True
    if not bus.busy.value() and _ssd_runs(bus, _SSD_SUPPLIES_ON):
        _ssd_runs(bus, _SSD_SUPPLIES_OFF)
        return True
    bus.reset()  # in case the supplies came on unseen
    return False


def _ssd_runs(bus: "Bus", steps: bytes) -> bool:
    bus.command(_SSD_CHOOSE_STEPS, steps)
    return _answers(bus, _SSD_RUN_STEPS, 0)


def _resting_level(bus: "Bus") -> "int | None":
    """BUSY's level, or None if it follows our own weak pull, as a loose wire does."""
    levels = []
    for pull in (Pin.PULL_UP, Pin.PULL_DOWN):
        bus.busy.init(Pin.IN, pull)
        bus.pause(1)
        levels.append(bus.busy.value())
    bus.busy.init(Pin.IN, _NO_PULL)
    return levels[0] if levels[0] == levels[1] else None


def _answers(bus: "Bus", opcode: int, resting: int) -> bool:
    bus.command(opcode)
    return _reaches(bus, 1 - resting, _START_MS) and _reaches(bus, resting, _FINISH_MS)


def _reaches(bus: "Bus", level: int, within_ms: int) -> bool:
    waited = 0
    while bus.busy.value() != level:
        if waited >= within_ms:
            return False
        step = 1 + waited // 8
        bus.pause(step)
        waited += step
    return True


def _read_id(bus: "Bus", wiring: "PanelWiring") -> int:
    """The first byte of an SSD1680's user ID, which it sends back along the data line."""
    clock = Pin(wiring["sck"], Pin.OUT, value=0)
    line = Pin(wiring["mosi"], Pin.OUT)
    bus.is_data.value(0)
    unlatch(bus.select).value(0)
    for bit in range(7, -1, -1):
        line.value(_SSD_READ_ID >> bit & 1)
        clock.value(1)
        clock.value(0)
    line.init(Pin.IN, Pin.PULL_UP)
    bus.is_data.value(1)
    panel_id = 0
    for _ in range(8):
        panel_id = panel_id << 1 | line.value()
        clock.value(1)
        clock.value(0)
    latch(bus.select, 1)
    return panel_id


def _driver(bus: "Bus", expected: "list[str]", resting: int, panel_id: int) -> Panel:
    if resting and "uc8276c" in expected:
        return UC8276C(bus)
    if not resting and "ssd1683" in expected:
        return SSD1683(bus)
    if not resting and "ssd1680" in expected:
        return SSD1680(bus, 0) if panel_id == _FIRST_BATCH_ID else LaterSSD1680(bus, 1)
    raise PanelError(
        "This panel is not supported: it does not answer as an %s does. "
        "Check --board, and that a Waveshare module is a V2." % " or ".join(expected).upper()
    )
