"""The built site on a local server, and visitors to it in Chromium."""

import pytest

from inquest_tools.website.build import write_site
from tests.support.browser import DESKTOP, BrowserTable, built_site, chromium, serving, stop_clock

AS_OLD_SAFARI = "delete window.CompressionStream; delete window.DecompressionStream;"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def folder(tmp_path):
    write_site(built_site(), tmp_path / "any" / "path")
    return tmp_path / "any" / "path"


@pytest.fixture
def address(folder, tmp_path):
    with serving(tmp_path) as root:
        yield root + "any/path/"


@pytest.fixture
def visitor(browser):
    """Makes browser profiles. An error that a page leaves uncaught, or logs, fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def make(device=DESKTOP, real_time=False, service_workers="block", **options):
        context = browser.new_context(**device, service_workers=service_workers, **options)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", note)
        context.add_init_script(AS_OLD_SAFARI)
        if not real_time:
            stop_clock(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(visitor, address):
    return BrowserTable(visitor(), address)
