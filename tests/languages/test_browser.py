"""The browser version follows the phone's language, and fetches only that one."""

import pytest
from playwright.sync_api import expect

from inquest_tools.website.build import site_files, write_site
from inquest_tools.website.languages import language_downloads
from tests.languages.cyrillic import cyrillic, latin
from tests.support.browser import UPRIGHT, PhoneTable, need_interpreter, serving
from tests.web.player.conftest import browser, visitor  # noqa: F401 (fixtures)

# ruff: noqa: F811


@pytest.fixture
def address(russian, tmp_path):
    need_interpreter()
    write_site(site_files([]) | language_downloads([]), tmp_path)
    with serving(tmp_path) as root:
        yield root


def fetched_by(context):
    urls = []
    context.on("request", lambda asked: "/languages/" in asked.url and urls.append(asked.url))
    return urls


def test_a_phone_gets_its_own_language_and_keeps_it_offline(visitor, address):
    context = visitor(UPRIGHT, locale="ru-RU", service_workers="allow")
    table = PhoneTable(context, address, welcomed=False)
    assert latin(table.page.locator("#welcome").inner_text()) <= {"Inquest"}
    assert table.page.locator("html").get_attribute("lang") == "ru"
    kept = "async () => Boolean(await caches.match('languages/ru.bin') && await caches.match('languages/ru.json'))"  # noqa: E501
    for _ in range(300):
        if table.page.evaluate(kept):
            break
        table.page.wait_for_timeout(100)
    context.set_offline(True)
    table.reload()
    assert cyrillic("New game") in table.choices


def test_another_language_is_fetched_only_when_it_is_chosen(visitor, address):
    context = visitor(UPRIGHT, locale="it-IT")
    fetched, table = fetched_by(context), PhoneTable(context, address)
    table.choose("Settings", "Language")
    assert (table.choices, fetched) == (["English", "Русский"], [])

    context.set_offline(True)
    table.choose("Русский")
    expect(table.page.locator("#language-missing")).to_be_visible()
    table.look(settle=True)
    context.set_offline(False)
    table.choose("Language")
    expect(table.page.locator("#language-missing")).to_be_hidden()
    table.choose("Русский")
    expect(table.page.locator("#title")).to_have_text(cyrillic("Settings"))
    table.reload()
    assert cyrillic("New game") in table.choices
