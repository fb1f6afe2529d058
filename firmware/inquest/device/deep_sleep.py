"""Chooses the buttons that will wake the chip, and puts it into deep sleep."""

import time

import esp32
import machine
from machine import Pin
from micropython import const

from inquest.device.buttons import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.protocols import ButtonWiring

_RELEASE_MS = const(2000)  # A button down for longer is taken to be stuck.
_BOUNCE_MS = const(25)


def sleep_until_pressed(wiring: "ButtonWiring") -> None:
    pins = {name: Pin(wiring[name]) for name in NAMES}
    for _ in range(_RELEASE_MS // _BOUNCE_MS):
        released = all(pin.value() for pin in pins.values())
        time.sleep_ms(_BOUNCE_MS)
        if released:
            break
    esp32.wake_on_gpio((), esp32.WAKEUP_ALL_LOW)  # deepsleep() refuses while any is set.
    free = [name for name in NAMES if pins[name].value()]
    chosen = [pins[name] for name in free if name in wiring["wake"]]
    if len(chosen) > 1:
        # Despite the name, any one low wakes an S2 or S3. A plain ESP32's profile has only one.
        esp32.wake_on_ext1(chosen, esp32.WAKEUP_ALL_LOW)
    elif not any(_wake_on(pin) for pin in chosen + [pins[name] for name in free]):
        # Every button that could wake the chip is stuck, so freeing OK will have to do it.
        esp32.wake_on_ext0(pins["ok"], esp32.WAKEUP_ANY_HIGH)
    esp32.gpio_deep_sleep_hold(True)  # type: ignore[attr-defined]
    machine.deepsleep()


def _wake_on(pin: Pin) -> bool:
    try:
        esp32.wake_on_ext0(pin, esp32.WAKEUP_ALL_LOW)
    except ValueError:  # Not an RTC pin
        return False
    return True
