"""The modelled glass as a picture."""

from PIL import Image

from inquest_sim.handheld import Handheld


def glass_picture(handheld: Handheld) -> Image.Image:
    panel = handheld.profile["panel"]
    return Image.frombytes("1", (panel["width"], panel["height"]), bytes(handheld.panel.glass))


def save_screenshot(handheld: Handheld, path: str) -> None:
    glass_picture(handheld).save(path, "PNG")
