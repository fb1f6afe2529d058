"""The virtual chip refuses what a real one would refuse, or suffer from."""

from types import SimpleNamespace

import pytest

from inquest_sim.hardware.chip import POWER_ON, WOKEN, WRAPS_AFTER_MS, Chip
from inquest_sim.hardware.machine_modules import hardware_modules
from inquest_sim.physics.clock import VirtualClock
from inquest_sim.physics.faults import DeepSleep, Fault
from inquest_tools.boards import load_board

LOW = False


def bench(board, **buttons):
    profile = load_board(board)
    profile["buttons"].update(buttons)
    chip = Chip(profile, VirtualClock())
    chip.boot(POWER_ON)
    parts = SimpleNamespace(chip=chip, **hardware_modules(chip))
    parts.Pin = parts.machine.Pin
    parts.button = lambda name: parts.Pin(profile["buttons"][name], parts.Pin.IN, parts.Pin.PULL_UP)
    return parts


def deep_sleep(b):
    with pytest.raises(DeepSleep):
        b.machine.deepsleep()


def wakes_by(b, *buttons):
    for button in buttons:
        b.chip.circuit.set_contact(button, True)
    return b.chip.wait_until(b.chip.clock.now() + 100)


def test_no_except_exception_can_swallow_a_fault():
    assert not issubclass(Fault, Exception)


@pytest.mark.parametrize(
    ("board", "pin"), [("devkit-waveshare-42", 24), ("crowpanel-42", 35), ("magtag", 47)]
)
def test_a_pin_that_the_chip_lacks_is_refused(board, pin):
    with pytest.raises(ValueError, match="invalid pin"):
        bench(board).Pin(pin)


def test_an_input_only_pin_cannot_drive():
    b = bench("devkit-waveshare-42")
    with pytest.raises(ValueError, match="only be input"):
        b.Pin(34, b.Pin.OUT)


def test_a_button_with_no_pull_up_floats():
    b = bench("devkit-waveshare-42")
    with pytest.raises(Fault, match="floating"):
        b.Pin(25, b.Pin.IN).value()


def test_only_rtc_pins_can_end_a_deep_sleep():
    b = bench("devkit-waveshare-42")
    with pytest.raises(ValueError, match="invalid pin"):
        b.esp32.wake_on_ext0(b.Pin(18), LOW)
    with pytest.raises(ValueError, match="invalid pin"):
        b.esp32.wake_on_ext1([b.Pin(25), b.Pin(18)], LOW)


@pytest.mark.parametrize(
    ("board", "one_is_enough"), [("devkit-waveshare-42", False), ("magtag", True)]
)
def test_ext1_low_means_all_pins_on_an_esp32_and_any_on_later_chips(board, one_is_enough):
    b = bench(board, pulled_up=["up", "ok"])
    b.esp32.wake_on_ext1([b.button("up"), b.button("ok")], LOW)
    deep_sleep(b)
    assert wakes_by(b, "up") == one_is_enough
    assert wakes_by(b, "ok")


def test_ext1_may_not_rely_on_an_internal_pull_up():
    b = bench("magtag")
    b.esp32.wake_on_ext1([b.button("up")], LOW)
    with pytest.raises(Fault, match="pull-up"):
        b.machine.deepsleep()


def test_deep_sleep_is_refused_until_gpio_wake_is_cleared_with_an_empty_tuple():
    b = bench("crowpanel-42")
    b.esp32.wake_on_ext0(b.button("ok"), LOW)
    b.esp32.wake_on_gpio([b.button("up")], LOW)
    b.esp32.wake_on_gpio(None, LOW)
    with pytest.raises(ValueError, match="DEEPSLEEP with gpio"):
        b.machine.deepsleep()
    b.esp32.wake_on_gpio((), LOW)
    deep_sleep(b)


def test_a_pin_dropped_from_gpio_wake_still_wakes():
    b = bench("crowpanel-42")
    b.esp32.wake_on_gpio([b.button("up"), b.button("ok")], LOW)
    b.machine.lightsleep(10)
    b.chip.finish_waiting()
    b.esp32.wake_on_gpio([b.button("ok")], LOW)
    b.machine.lightsleep(1000)
    assert wakes_by(b, "up")


def test_a_sleep_that_nothing_could_end_is_a_fault():
    with pytest.raises(Fault, match="Nothing could end"):
        bench("magtag").machine.deepsleep()


def test_a_pin_that_woke_the_chip_must_be_set_up_and_released_again():
    b = bench("crowpanel-42")
    b.esp32.wake_on_ext1([b.button("ok")], LOW)
    deep_sleep(b)
    b.chip.boot(WOKEN)
    with pytest.raises(Fault, match="set up again"):
        b.button("ok").value()
    assert b.Pin(5, b.Pin.IN, hold=False).value() == 1


def test_a_held_pin_ignores_writes():
    b = bench("crowpanel-42")
    led = b.Pin(41, b.Pin.OUT, value=1, hold=True)
    led.value(0)
    assert b.chip.circuit.led
    led.init(hold=False)
    assert not b.chip.circuit.led


@pytest.mark.parametrize("deep_hold", [False, True])
def test_a_digital_pin_outlasts_deep_sleep_only_with_deep_sleep_hold(deep_hold):
    b = bench("crowpanel-42")
    b.Pin(41, b.Pin.OUT, value=1, hold=True)
    b.esp32.gpio_deep_sleep_hold(deep_hold)
    b.esp32.wake_on_ext0(b.button("ok"), LOW)
    deep_sleep(b)
    assert b.chip.circuit.led == deep_hold


def test_an_s3_may_not_light_sleep_with_a_waking_panels_pins_unheld():
    b = bench("crowpanel-42")
    b.Pin(7, b.Pin.OUT, value=1)
    with pytest.raises(Fault, match="power pin would float"):
        b.machine.lightsleep(10)


def test_light_sleep_during_a_tone_is_a_fault():
    b = bench("magtag")
    b.machine.PWM(b.Pin(17), freq=440, duty_u16=1000)
    assert b.chip.circuit.sounds == []  # The amplifier is off.
    with pytest.raises(Fault, match="PWM"):
        b.machine.lightsleep(10)


def test_spi_must_not_claim_its_default_miso():
    b = bench("crowpanel-42")
    with pytest.raises(Fault, match="miso"):
        b.machine.SPI(2, 4_000_000, sck=b.Pin(12), mosi=b.Pin(11))


@pytest.mark.parametrize(("board", "recovers"), [("magtag", False), ("crowpanel-42", True)])
def test_only_a_bridged_port_recovers_from_light_sleep(board, recovers):
    b = bench(board)
    b.machine.lightsleep(10)
    assert not b.chip.hears_serial
    b.chip.finish_waiting()
    assert b.chip.hears_serial == recovers


def test_the_ticks_wrap_soon_after_boot():
    time = bench("magtag").time
    before = time.ticks_ms()
    time.sleep_ms(WRAPS_AFTER_MS + 5)
    assert (before, time.ticks_ms()) == (2**30 - WRAPS_AFTER_MS, 5)
    assert time.ticks_diff(5, before) == -time.ticks_diff(before, 5) == WRAPS_AFTER_MS + 5


def test_urandom_follows_the_seed_and_does_not_repeat():
    def draws(seed):
        chip = Chip(load_board("magtag"), VirtualClock(), seed)
        return chip.urandom(40), chip.urandom(40)

    assert draws(1) == draws(1) != draws(2)
    assert len({*draws(1)}) == 2
    assert len(draws(1)[0]) == 40
