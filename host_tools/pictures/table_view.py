"""The manual's picture of the table view: a TV beside a phone."""

import io
from pathlib import Path
from typing import Any

from PIL import Image

from tests.support import plays
from tests.support.browser import UPRIGHT, chromium
from tests.support.table_view import BroadcastTable

TV = {"viewport": {"width": 1920, "height": 1080}}
GAP = 20


def table_view_picture(path: Path) -> None:
    table = BroadcastTable(plays.singing_bone(7, scoring=True), pictures=True)
    while len(table.view["tiles"]) < 3:
        table.onward()
    plays.seal(table, "Di", "Cy")
    table.wait(18_000)
    with chromium() as browser, table.gateway() as gateway:
        tv = gateway.carry_during(lambda: _shot(browser, gateway.address, TV, ()))
        phone = gateway.carry_during(lambda: _shot(browser, gateway.address, UPRIGHT, (0, 4, 4, 8)))
    tv = tv.resize((tv.width * phone.height // tv.height, phone.height))
    picture = Image.new("RGB", (tv.width + GAP + phone.width, phone.height), "white")
    picture.paste(tv)
    picture.paste(phone, (tv.width + GAP, 0))
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def _shot(browser: Any, address: str, device: Any, taps: tuple[int, ...]) -> Image.Image:
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector(".card svg")
        for card in taps:
            page.locator(".card").nth(card).tap()
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")
