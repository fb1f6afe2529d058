"""Estimates the charge of a lithium-polymer cell from its voltage."""

from machine import ADC, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.device.protocols import BatteryWiring

_SAMPLES = const(8)
# A typical cell under light load, in mV at 0%, 10% ... 100%.
_CURVE = (3400, 3680, 3740, 3770, 3790, 3820, 3870, 3920, 3980, 4060, 4150)


def percent(wiring: "BatteryWiring") -> int:
    adc = ADC(Pin(wiring["pin"]), atten=ADC.ATTN_11DB)
    microvolts = sum(adc.read_uv() for _ in range(_SAMPLES)) // _SAMPLES
    millivolts = microvolts * wiring["divider"] // 1000
    for tenth in range(10):
        low, high = _CURVE[tenth], _CURVE[tenth + 1]
        if millivolts < high:
            return max(0, 10 * tenth + 10 * (millivolts - low) // (high - low))
    return 100
