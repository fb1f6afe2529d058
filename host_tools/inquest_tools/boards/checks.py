"""Checks that a well-formed board profile describes hardware that could work."""

import re
from collections.abc import Iterator

from inquest.device.protocols import BatteryWiring, ButtonWiring, PanelLine, PanelWiring, Profile
from inquest_sim.hardware.circuit import BUTTONS
from inquest_sim.hardware.pinout import Pinout

FLASH_SIZES_MB = (4, 8, 16, 32)
WROVER_PINS = (16, 17)  # Its PSRAM's chip select and clock

# Each chip's official MicroPython build, and where in flash that image goes.
_BUILDS = {
    "esp32": ("ESP32_GENERIC", 0x1000),
    "esp32s2": ("ESP32_GENERIC_S2", 0x1000),
    "esp32s3": ("ESP32_GENERIC_S3", 0),
}
_PANEL_SIZES = {"ssd1683": (400, 300), "uc8276c": (400, 300), "ssd1680": (296, 128)}
_PANEL_LINES: tuple[PanelLine, ...] = ("sck", "mosi", "cs", "dc", "reset", "busy", "power")
_NATIVE_USB_PINS = (19, 20)
# The pins of an esp32 that can be inputs or outputs, and that it does not read as it starts.
_PLAIN_ESP32_PINS = (13, 14, 19, 4, 18, 21, 22, 23, 25, 26, 27, 32, 33)


def hardware_problems(profile: Profile) -> list[str]:
    if profile["chip"] not in _BUILDS:
        return [f"chip must be one of {', '.join(_BUILDS)}, not {profile['chip']!r}."]
    pinout = Pinout(profile["chip"], profile["micropython"]["variant"])
    return [
        *_deploy_problems(profile),
        *_memory_problems(profile),
        *_panel_problems(profile["panel"]),
        *_pin_problems(profile, pinout),
        *_button_problems(profile["buttons"], profile["chip"], pinout),
        *_battery_problems(profile["battery"], pinout),
    ]


def free_esp32_pins(profile: Profile) -> list[int]:
    used = {pin for _, pin, _ in _pins(profile)}
    return [pin for pin in _PLAIN_ESP32_PINS if pin not in used]


def _deploy_problems(profile: Profile) -> Iterator[str]:
    chip, image = profile["chip"], profile["micropython"]
    generic, offset = _BUILDS[chip]
    if image["offset"] != offset:
        yield f"micropython.offset must be {offset:#x} on an {chip}."
    if image["build"] != generic and any(image["build"] == other for other, _ in _BUILDS.values()):
        yield f"micropython.build {image['build']} is for another chip: an {chip} takes {generic}."
    for key, name in (("build", image["build"]), ("variant", image["variant"])):
        if not re.fullmatch("[A-Z0-9_]*", name) or not (name or key == "variant"):
            yield f"micropython.{key} must be capitals, digits and _, not {name!r}."
    for usb_id in profile["usb_ids"]:
        if not re.fullmatch("[0-9A-Fa-f]{4}:[0-9A-Fa-f]{4}", usb_id):
            yield f"usb_ids has {usb_id!r}: write vendor and product in hex, as in 1A86:7523."
    if profile["native_usb"] and chip == "esp32":
        yield "native_usb must be false: an esp32 has no USB of its own."


def _memory_problems(profile: Profile) -> Iterator[str]:
    named = profile["micropython"]
    if not profile["psram"]:
        yield "psram is false, but Inquest needs PSRAM. Change the module, or stay on 0.2.0."
    if named["build"] == "ESP32_GENERIC" and named["variant"] != "SPIRAM":
        yield "micropython.variant must be SPIRAM: no other variant of ESP32_GENERIC uses PSRAM."
    if profile["flash_mb"] not in (None, *FLASH_SIZES_MB):
        yield f"flash_mb must be one of {', '.join(map(str, FLASH_SIZES_MB))}."


def _panel_problems(panel: PanelWiring) -> Iterator[str]:
    known = ", ".join(_PANEL_SIZES)
    if not panel["controllers"]:
        yield f"panel.controllers is empty: choose from {known}."
    for controller in panel["controllers"]:
        size = _PANEL_SIZES.get(controller)
        if size is None:
            yield f"panel.controllers has {controller!r}, which has no driver: choose from {known}."
        elif size != (panel["width"], panel["height"]):
            yield f"panel.width and height must be {size[0]} and {size[1]} for an {controller}."
    if panel["read_id"] and panel["controllers"] != ["ssd1680"]:
        yield "panel.read_id is only for an ssd1680."


def _pins(profile: Profile) -> Iterator[tuple[str, int | None, bool]]:
    """Each use of a pin: its key, its number, and whether the chip drives it."""
    for line in _PANEL_LINES:
        yield f"panel.{line}", profile["panel"][line], line != "busy"
    for button in BUTTONS:
        yield f"buttons.{button}", profile["buttons"][button], False
    yield "led", profile["led"], True
    for pin in profile["keep_high"]:
        yield "keep_high", pin, True
    if speaker := profile["speaker"]:
        yield "speaker.pin", speaker["pin"], True
        yield "speaker.enable", speaker["enable"], True
    if profile["battery"]:
        yield "battery.pin", profile["battery"]["pin"], False


def _pin_problems(profile: Profile, pinout: Pinout) -> Iterator[str]:
    chip = profile["chip"]
    link = _NATIVE_USB_PINS if profile["native_usb"] else pinout.console
    users: dict[int, str] = {}
    free = free_esp32_pins(profile)
    for key, pin, driven in _pins(profile):
        if pin is None:
            continue
        if pin in users:
            yield f"pin {pin} is used twice, by {users[pin]} and {key}."
        elif chip == "esp32" and pin in WROVER_PINS:
            instead = f"Use pin {free.pop(0)}, which is free." if free else "No other is free."
            yield f"{key} is pin {pin}, which a WROVER needs for its PSRAM. {instead}"
        elif pin not in pinout.pins:
            yield f"{key} is pin {pin}, which an {chip} lacks or needs for its flash or PSRAM."
        elif pin in link:
            yield f"{key} is pin {pin}, which carries the link to the computer."
        elif driven and pin in pinout.input_only:
            yield f"{key} is pin {pin}, which on an {chip} can only be an input."
        users.setdefault(pin, key)


def _button_problems(buttons: ButtonWiring, chip: str, pinout: Pinout) -> Iterator[str]:
    for key, names in (("pulled_up", buttons["pulled_up"]), ("wake", buttons["wake"])):
        for name in names:
            if name not in BUTTONS:
                yield f"buttons.{key} has {name!r}: the buttons are {', '.join(BUTTONS)}."
    if "ok" not in buttons["wake"]:
        yield "buttons.wake must include ok, which wakes every board."
    if chip == "esp32" and len(buttons["wake"]) > 1:
        yield "buttons.wake must be ok alone: an esp32 can wait for only one button in deep sleep."
    for name in BUTTONS:
        pin, wakes = buttons[name], name in buttons["wake"]
        if wakes and pin not in pinout.rtc:
            able = ", ".join(map(str, pinout.rtc))
            yield f"buttons.{name} is pin {pin}, which cannot wake an {chip}. These can: {able}."
        unsure = pin in pinout.no_pull_up or (wakes and chip != "esp32")
        if unsure and name not in buttons["pulled_up"]:
            yield (
                f"buttons.{name} on pin {pin} cannot rely on the chip's own pull-up: "
                "fit a resistor to 3.3 V and list the button in buttons.pulled_up."
            )


def _battery_problems(battery: BatteryWiring | None, pinout: Pinout) -> Iterator[str]:
    if battery and battery["pin"] not in pinout.analog:
        yield f"battery.pin is pin {battery['pin']}, which cannot measure a voltage."
    if battery and not 2 <= battery["divider"] <= 10:
        yield "battery.divider must be from 2 to 10: a full cell's 4.2 V is too much for a pin."
