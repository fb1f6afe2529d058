"""The shape of a board profile, as `board.json` holds it. docs/hardware.md explains each key."""

from typing import Literal, NotRequired, TypedDict

ButtonName = Literal["up", "down", "ok", "back"]
PanelLine = Literal["sck", "mosi", "cs", "dc", "reset", "busy", "power"]


class MicroPythonBuild(TypedDict):
    build: str
    variant: str
    offset: int


class PanelWiring(TypedDict):
    controllers: list[str]
    read_id: bool
    led_may_power: bool
    width: int
    height: int
    sck: int
    mosi: int
    cs: int
    dc: int
    reset: int
    busy: int
    power: int | None


class ButtonWiring(TypedDict):
    up: int
    down: int
    ok: int
    back: int
    pulled_up: list[ButtonName]
    wake: list[ButtonName]


class SpeakerWiring(TypedDict):
    pin: int
    enable: int | None


class BatteryWiring(TypedDict):
    pin: int
    divider: int


class Profile(TypedDict):
    format: int
    name: str
    title: str
    chip: str
    flash_mb: int | None
    native_usb: bool
    psram: bool
    usb_ids: list[str]
    led: int | None
    keep_high: list[int]
    micropython: MicroPythonBuild
    panel: PanelWiring
    buttons: ButtonWiring
    speaker: SpeakerWiring | None
    battery: BatteryWiring | None
    radio: NotRequired[bool]  # False in a browser, which has none
