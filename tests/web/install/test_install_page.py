"""The install page in Chromium: the real esptool-js, a stand-in port, and the mock ROM loader."""

import gzip
import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from esp32_mock_bootloader import protocol, registers
from littlefs import LittleFS
from playwright.sync_api import expect

from inquest_tools.image import write_files
from inquest_tools.image.littlefs_disk import disk_image
from inquest_tools.packs import load_packs
from inquest_tools.website.install_page import BOARD_LIST, install_files
from inquest_tools.website.on_demand import folder_files
from tests.support.browser import chromium, in_the_soak, need_interpreter, serving
from tests.support.workbench import firmware_image
from tests.web.install.rom_loader import MEGABYTE, RomLoader

CROWPANEL, DEVKIT, MAGTAG = 'CrowPanel 4.2"', "WROVER DevKit", "MagTag"
FILES = 2 * MEGABYTE
S3_PSRAM_FUSES = 0x60007054


@pytest.fixture(scope="module")
def site():
    """Built with no MicroPython for the MagTag, and with none to be downloaded."""
    need_interpreter()
    given = {chip: firmware_image(chip) for chip in ("esp32", "esp32s3")}
    return (
        folder_files("shared")
        | folder_files("install")
        | install_files(load_packs(["family"]), None, given)
    )


@pytest.fixture(scope="module")
def browser_and_address(site, tmp_path_factory):
    write_files(folder := tmp_path_factory.mktemp("site"), site)
    with serving(folder) as address, chromium() as browser:
        yield browser, address + "install.html"


class Desk:
    """Someone at the page, with a board on the end of the cable."""

    def __init__(self, page, address, monkeypatch):
        self.page, self._monkeypatch = page, monkeypatch
        self.board = RomLoader(None, 0)
        page.expose_function("exchange", lambda packet: self.board.exchange(packet))
        page.add_init_script(path=Path(__file__).with_name("serial_port.js"))
        page.goto(address)
        self.problem, self.button = page.locator("#problem"), page.locator("#install")

    def plug_in(self, chip, flash_mb, psram_fuse=0):
        size_code = (flash_mb * MEGABYTE).bit_length() - 1
        self._monkeypatch.setattr(protocol, "MOCK_FLASH_ID", size_code << 16 | 0x4020)
        self._monkeypatch.setitem(registers.rom_profile(chip), S3_PSRAM_FUSES, psram_fuse << 3)
        self.board = RomLoader(chip, flash_mb)
        self.board.data[:4] = b"demo"
        self.board.plug_in()
        return self.board

    def install(self, title, answer=None):
        self.page.get_by_role("radio", name=title).check()
        self.button.click()
        if answer:
            self.page.get_by_role("button", name=answer).click()

    def is_refused(self, words):
        expect(self.problem).to_contain_text(words)
        expect(self.button).to_be_enabled()
        return not self.board.erasures and self.board.data[:4] == b"demo"


@pytest.fixture
def desk(browser_and_address, monkeypatch):
    browser, address = browser_and_address
    errors = []
    with browser.new_context(locale="en-GB") as context:
        context.on("weberror", lambda event: errors.append(event.error))
        desk = Desk(context.new_page(), address, monkeypatch)
        yield desk
        desk.board.unplug()
    assert errors == []


def test_the_very_bytes_of_the_image_are_written_and_the_panels_picture_is_shown(desk, site):
    board = desk.plug_in("esp32s3", 8, psram_fuse=1)
    board.data[-3:] = b"old"
    desk.install(CROWPANEL)
    expect(desk.page.get_by_role("dialog")).to_contain_text("cannot be undone")
    expect(desk.page.locator("#psram-unknown")).to_be_hidden()
    assert board.erasures == 0
    desk.page.get_by_role("button", name="Erase and install").click()
    expect(desk.page.get_by_text("Inquest is installed")).to_be_visible(timeout=90_000)
    assert board.data == gzip.decompress(site["install/crowpanel-42.image"])
    expect(desk.page.locator("#first-screen")).to_have_js_property("naturalWidth", 400)
    assert Axe().run(desk.page).violations_count == 0


@in_the_soak
def test_a_pulled_cable_gets_advice_and_the_next_try_finishes(desk, site):
    board = desk.plug_in("esp32", 4)
    board.unplug_when = lambda: b"table-view" in board.data
    desk.install(DEVKIT, "Erase and install")
    expect(desk.problem).to_contain_text("Plug the board in again")
    board.unplug_when = lambda: False
    board.plug_in()
    desk.install(DEVKIT, "Erase and install")
    expect(desk.page.get_by_text("Inquest is installed")).to_be_visible(timeout=90_000)
    assert board.data == gzip.decompress(site["install/devkit-waveshare-42.image"])


@in_the_soak
def test_a_write_that_goes_wrong_is_no_success(desk):
    board = desk.plug_in("esp32", 4)
    board.write_defl_block = lambda payload: None
    desk.install(DEVKIT, "Erase and install")
    expect(desk.problem).to_contain_text("does not match", timeout=90_000)
    expect(desk.page.locator("#done")).to_be_hidden()


def test_nothing_is_erased_without_a_yes_and_a_chip_that_cannot_tell_of_psram_says_so(desk):
    board = desk.plug_in("esp32", 4)
    board.data[FILES:] = disk_image({"main.py": b"weather", "data/log": b"rain"}, 512)[0]
    desk.install(DEVKIT)
    expect(desk.page.get_by_role("dialog")).to_contain_text("A WROOM does not")
    desk.page.keyboard.press("Enter")  # The safe answer has the focus.
    expect(desk.button).to_be_enabled()
    assert board.erasures == 0


def test_a_board_with_saved_games_is_refused_however_far_its_top_folder_has_wandered(desk):
    disk = LittleFS(block_size=4096, block_count=512, prog_size=32, block_cycles=2)
    for number in range(300):
        with disk.open(f"a file that comes before the folders, number {number % 99}", "wb") as file:
            file.write(bytes(20))
    disk.mkdir("data")
    disk.mkdir("slot_b")
    assert b"slot_b" not in disk.context.buffer[: 2 * 4096]
    desk.plug_in("esp32", 4).data[FILES:] = disk.context.buffer
    desk.install(DEVKIT)
    assert desk.is_refused("keep your games, run make deploy")


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (("esp32s2", 8), "has ESP32-S2, 8 MB, but the one you picked has ESP32-S3, 8 MB"),
        (("esp32s3", 16), "has ESP32-S3, 16 MB"),
        (("esp32s3", 8, 2), "another kind of PSRAM"),
    ],
)
def test_another_board_than_was_picked_is_refused(desk, board, words):
    desk.plug_in(*board)
    desk.install(CROWPANEL)
    assert desk.is_refused(words)


@in_the_soak
def test_a_busy_port_and_a_board_that_is_not_in_its_loader_get_advice(desk):
    desk.plug_in("esp32", 4).is_deaf = True
    desk.page.evaluate("portIsBusy = true")
    desk.install(DEVKIT)
    assert desk.is_refused("Close any other tab or program")
    desk.page.evaluate("portIsBusy = false")
    desk.install(DEVKIT)
    assert desk.is_refused("Hold BOOT, tap RESET")


def test_a_missing_image_and_a_browser_with_no_web_serial_are_named(desk, site):
    assert [bool(board["md5"]) for board in json.loads(site[BOARD_LIST])] == [1, 1, 1, 0]
    desk.page.get_by_role("radio", name=MAGTAG).check()
    expect(desk.page.get_by_text("now hold BOOT")).to_be_visible()
    expect(desk.problem).to_contain_text("built without the MicroPython file")
    expect(desk.button).to_be_disabled()
    desk.page.evaluate("delete navigator.serial; delete Navigator.prototype.serial")
    desk.page.get_by_role("radio", name=DEVKIT).check()
    expect(desk.problem).to_contain_text("Chrome or Edge")
    expect(desk.button).to_be_disabled()
