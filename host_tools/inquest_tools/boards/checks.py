"""Checks that a well-formed board profile describes hardware that could work."""

import re
from collections.abc import Iterator
from typing import Any

from inquest_sim.hardware.chips import Pinout

BUTTONS = ("up", "down", "ok", "back")

# Each chip's official MicroPython build, and where in flash that image goes.
_BUILDS = {
    "esp32": ("ESP32_GENERIC", 0x1000),
    "esp32s2": ("ESP32_GENERIC_S2", 0x1000),
    "esp32s3": ("ESP32_GENERIC_S3", 0),
}
_PANEL_SIZES = {"ssd1683": (400, 300), "uc8276c": (400, 300), "ssd1680": (296, 128)}
_NATIVE_USB_PINS = (19, 20)

Profile = dict[str, Any]


def hardware_problems(profile: Profile) -> list[str]:
    if profile["chip"] not in _BUILDS:
        return [f"chip must be one of {', '.join(_BUILDS)}, not {profile['chip']!r}."]
    pinout = Pinout(profile["chip"], profile["micropython"]["variant"])
    return [
        *_deploy_problems(profile),
        *_panel_problems(profile["panel"]),
        *_pin_problems(profile, pinout),
        *_button_problems(profile["buttons"], profile["chip"], pinout),
        *_battery_problems(profile["battery"], pinout),
    ]


def _deploy_problems(profile: Profile) -> Iterator[str]:
    chip, image = profile["chip"], profile["micropython"]
    generic, offset = _BUILDS[chip]
    if image["offset"] != offset:
        yield f"micropython.offset must be {offset:#x} on an {chip}."
    if image["build"] != generic and any(image["build"] == other for other, _ in _BUILDS.values()):
        yield f"micropython.build {image['build']} is for another chip: an {chip} takes {generic}."
    for key, pattern in (("build", "[A-Z0-9_]+"), ("variant", "[A-Z0-9_]*")):
        if not re.fullmatch(pattern, image[key]):
            yield f"micropython.{key} must be capitals, digits and _, not {image[key]!r}."
    for usb_id in profile["usb_ids"]:
        if not re.fullmatch("[0-9A-Fa-f]{4}:[0-9A-Fa-f]{4}", usb_id):
            yield f"usb_ids has {usb_id!r}: write vendor and product in hex, as in 1A86:7523."
    if profile["native_usb"] and chip == "esp32":
        yield "native_usb must be false: an esp32 has no USB of its own."


def _panel_problems(panel: Profile) -> Iterator[str]:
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
    for line in ("sck", "mosi", "cs", "dc", "reset", "busy", "power"):
        yield f"panel.{line}", profile["panel"][line], line != "busy"
    for button in BUTTONS:
        yield f"buttons.{button}", profile["buttons"][button], False
    yield "led", profile["led"], True
    for pin in profile["keep_high"]:
        yield "keep_high", pin, True
    for key, pin in (profile["speaker"] or {}).items():
        yield f"speaker.{key}", pin, True
    if profile["battery"]:
        yield "battery.pin", profile["battery"]["pin"], False


def _pin_problems(profile: Profile, pinout: Pinout) -> Iterator[str]:
    chip = profile["chip"]
    link = _NATIVE_USB_PINS if profile["native_usb"] else pinout.console
    users: dict[int, str] = {}
    for key, pin, driven in _pins(profile):
        if pin is None:
            continue
        if pin in users:
            yield f"pin {pin} is used twice, by {users[pin]} and {key}."
        elif pin not in pinout.pins:
            yield f"{key} is pin {pin}, which an {chip} lacks or needs for its flash or PSRAM."
        elif pin in link:
            yield f"{key} is pin {pin}, which carries the link to the computer."
        elif driven and pin in pinout.input_only:
            yield f"{key} is pin {pin}, which on an {chip} can only be an input."
        users.setdefault(pin, key)


def _button_problems(buttons: Profile, chip: str, pinout: Pinout) -> Iterator[str]:
    for key in ("pulled_up", "wake"):
        for name in buttons[key]:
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


def _battery_problems(battery: Profile | None, pinout: Pinout) -> Iterator[str]:
    if battery and battery["pin"] not in pinout.analog:
        yield f"battery.pin is pin {battery['pin']}, which cannot measure a voltage."
    if battery and not 2 <= battery["divider"] <= 10:
        yield "battery.divider must be from 2 to 10: a full cell's 4.2 V is too much for a pin."
