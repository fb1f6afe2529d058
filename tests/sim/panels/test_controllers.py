"""The panel models, spoken to directly in the bytes of their datasheets."""

import pytest

from inquest_sim.panels.ssd168x import SSD1680, SSD1683
from inquest_sim.panels.uc8276c import UC8276C
from inquest_sim.physics.clock import VirtualClock
from inquest_sim.physics.faults import Fault

SIZE = 15_000
SET_UP = "01 2B 01 00; 18 80"
FULL, PARTIAL = "22 F7; 20", "22 FF; 20"


class Wire:
    def __init__(self, model=SSD1683, *arguments):
        self.clock = VirtualClock()
        self.panel = model(self.clock, *(arguments or (400, 300)))
        self.panel.set_power(True)

    def send(self, commands):
        for command in commands.split(";"):
            opcode, *arguments = bytes.fromhex(command)
            self.panel.receive(0, bytes([opcode]))
            if arguments:
                self.panel.receive(1, bytes(arguments))

    def start(self, old, new, steps):
        """Fills each plane with one byte, and starts a refresh."""
        self.send(f"{SET_UP}; 26 {old * SIZE}; 24 {new * SIZE}; {steps}")

    def show(self, old, new, steps):
        self.start(old, new, steps)
        self.clock.sleep(5000)


def filled(byte):
    return bytes([byte]) * SIZE


def test_busy_lasts_as_long_as_the_refresh_and_the_glass_changes_at_its_end():
    wire = Wire()
    wire.start("00", "0F", FULL)
    wire.clock.sleep(2299)
    assert (wire.panel.busy_line(), wire.panel.glass) == (1, filled(0xFF))
    assert (wire.panel.refresh.kind, wire.panel.planes[1]) == ("full", filled(0x0F))
    wire.clock.sleep(1)
    assert (wire.panel.busy_line(), wire.panel.glass, wire.panel.refresh) == (0, filled(0x0F), None)


def test_a_partial_refresh_moves_only_the_pixels_in_which_the_planes_differ():
    wire = Wire()
    wire.show("0F", "0F", FULL)
    wire.show("33", "55", PARTIAL)  # The old plane is wrong about half of the pixels.
    assert wire.panel.glass == filled(0b0100_1101)


def test_erased_ink_stays_as_a_ghost_until_a_full_refresh():
    wire = Wire()
    wire.show("FF", "0F", PARTIAL)
    wire.show("0F", "FC", PARTIAL)
    assert (wire.panel.glass, wire.panel.ghost) == (filled(0xFC), filled(0x0C))
    wire.show("FC", "FC", FULL)
    assert wire.panel.ghost == filled(0xFC)


def test_a_power_cut_keeps_the_glass_and_loses_the_planes():
    wire = Wire()
    wire.show("0F", "0F", FULL)
    wire.panel.set_power(False)
    wire.panel.set_power(True)
    assert wire.panel.glass == filled(0x0F)
    assert filled(0x0F) not in wire.panel.planes


def test_a_wipe_cut_short_leaves_both_pictures():
    wire = Wire()
    wire.show("0F", "0F", FULL)
    wire.start("FC", "FC", FULL)
    wire.clock.sleep(500)
    wire.panel.set_power(False)
    wire.clock.sleep(5000)
    assert wire.panel.glass == wire.panel.ghost == filled(0x0C)


def test_a_window_confines_a_write():
    wire = Wire()
    wire.send(f"24 {'FF' * SIZE}; 44 02 03; 45 05 00 06 00; 4E 02; 4F 05 00; 24 01 02 03 04")
    plane = wire.panel.planes[1]
    assert (plane[252:254], plane[302:304], plane.count(0xFF)) == (b"\1\2", b"\3\4", SIZE - 4)


@pytest.mark.parametrize(("user_id", "column"), [(0x00, "00"), (0x44, "01")])
def test_a_portrait_panels_first_bit_is_the_top_right_pixel(user_id, column):
    """So Elecrow's and Adafruit's own drivers have it, writing rows in entry mode 03."""
    wire = Wire(SSD1680, 296, 128, user_id)
    wire.send(f"24 {'FF' * 22 * 296}; 4E {column}; 4F 00 00; 24 7F")
    assert wire.panel.planes[1] == b"\xff" * 36 + b"\xfe" + b"\xff" * 37 * 127


@pytest.mark.parametrize(
    ("commands", "complaint"),
    [
        *[(opcode, "one-time memory") for opcode in ("08", "16", "17", "2A", "30", "36", "39")],
        ("12; 11 03", "while busy"),
        ("10 01; 12", "while asleep"),
        ("44 00 32", "outside its RAM"),
        ("45 00 00 2C 01", "outside its RAM"),
        ("44 05 09; 24 00", "outside its window"),
        ("11 03 03", "takes 1 bytes"),
        ("61", "no opcode 61"),
        (f"01 2B 01 00; {FULL}", "external sensor"),
        (f"18 80; {FULL}", "300 gates"),
        (f"{SET_UP}; 22 04; 20", "without its supplies"),
        (f"{SET_UP}; 21 40 00; {PARTIAL}", "ignore the old plane"),
    ],
)
def test_an_ssd1683_faults_on_a_protocol_error(commands, complaint):
    with pytest.raises(Fault, match=complaint):
        Wire().send(commands)


def test_sleeping_with_the_high_voltages_on_is_a_fault():
    wire = Wire()
    wire.show("FF", "FF", "22 FC; 20")
    with pytest.raises(Fault, match="high voltages"):
        wire.send("10 01")


UC_SET_UP = "00 3F 4D; 01 03 10 3F 3F 03; 61 01 90 01 2C"
IDLE_WAVEFORMS = "; ".join(f"{opcode} {'00' * 42}" for opcode in range(20, 25))


@pytest.mark.parametrize(
    ("commands", "complaint"),
    [
        ("04; 02", "while busy"),
        ("07 A5; 04", "while asleep"),
        ("A0", "one-time memory"),
        (f"13 {'00' * (SIZE + 1)}", "past the end"),
        (f"{UC_SET_UP}; 17 A5", "before opcode 20"),
        (f"{UC_SET_UP}; {IDLE_WAVEFORMS}; 17 A5", "would not draw"),
    ],
    ids=range(6),
)
def test_a_uc8276c_faults_on_a_protocol_error(commands, complaint):
    with pytest.raises(Fault, match=complaint):
        Wire(UC8276C).send(commands)


def test_the_two_controllers_rest_with_busy_at_opposite_levels():
    assert (Wire(SSD1683).panel.busy_line(), Wire(UC8276C).panel.busy_line()) == (0, 1)
