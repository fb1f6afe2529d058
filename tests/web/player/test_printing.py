"""Print gives the chosen pack, and leaves the keys to the game."""

import urllib.parse

from playwright.sync_api import expect

from inquest_tools.image import write_files
from inquest_tools.packs import load_packs
from inquest_tools.website.on_demand import pdf_jobs


def fake_pdf(packs, paper, **_):
    return f"{[pack.stem for pack in packs]} on {paper}".encode()


def test_print_gives_the_chosen_pack_on_either_paper_or_says_why_not(table, folder, address):
    page = table.page
    write_files(folder, {path: draw() for path, draw in pdf_jobs([], fake_pdf).items()})
    table.choose("Settings", "Pack", "Family")
    page.get_by_role("button", name="Print").click()
    for paper in ("A4", "Letter"):
        link = page.get_by_role("link", name=f"Family on {paper}").get_attribute("href")
        pdf = folder / urllib.parse.unquote(link.removeprefix(address))
        assert pdf.read_bytes() == fake_pdf(load_packs(["family"]), paper.lower())

    page.context.set_offline(True)
    expect(page.get_by_role("alert").filter(has_text="offline")).to_be_visible()
    expect(page.locator("#papers a:visible")).to_have_count(0)
    page.context.set_offline(False)
    expect(page.locator("#papers a:visible")).to_have_count(2)


def test_after_a_click_on_print_or_a_switch_the_keys_are_the_games_again(table):
    page = table.page
    page.get_by_role("button", name="Print").click()
    page.get_by_role("button", name="Close").click()
    table.press("ok")
    assert table.screen == "which-game"
    page.get_by_text("E-ink delay").click()
    page.keyboard.press("Space")
    assert table.look(settle=True)["screen"] != "which-game"
    expect(table.ink_delay).to_be_checked()
