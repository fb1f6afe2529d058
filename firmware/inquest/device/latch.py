"""Outputs that keep their level through sleep, in which an ESP32-S3 lets other pins float.

A latched pin ignores plain writes, and stays latched through a wake or a soft reset.
The stubs do not know this port's `hold`, which is why only this file uses it.
"""

from machine import Pin


def latched_output(number: "int | None", level: int) -> "Pin | None":
    pin = None if number is None else Pin(number, Pin.OUT, value=level)
    latch(pin, level)
    return pin


def latch(pin: "Pin | None", level: int) -> None:
    """Sets the level and holds it. None stands for a part that this board lacks."""
    if pin:
        pin.init(value=level, hold=True)  # type: ignore[call-arg]


def unlatch(pin: Pin) -> Pin:
    pin.init(hold=False)  # type: ignore[call-arg]
    return pin
