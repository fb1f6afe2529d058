"""The site as an installed app: offline, on its own, and brought up to date."""

from playwright.sync_api import expect

from inquest_tools.website.build import write_site
from tests.support.browser import BrowserTable, built_site, in_the_soak, serving

CONTROLLED = """() => navigator.serviceWorker.controller || new Promise((resolve) =>
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))"""


def test_it_calls_no_other_host_can_be_installed_and_plays_offline(visitor, folder, tmp_path):
    context, asked = visitor(real_time=True, service_workers="allow"), []
    context.on("request", lambda request: asked.append(request.url))
    page = context.new_page()
    mirror = page.locator("#mirror")
    with serving(tmp_path) as root:
        address = root + "any/path/"
        page.goto(address)
        page.evaluate(CONTROLLED)
        faults = context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
        manifest = page.evaluate("fetch('manifest.json').then((answer) => answer.json())")
    assert (faults, manifest["display"]) == ([], "standalone")
    assert all((folder / icon["src"]).exists() for icon in manifest["icons"])

    context.set_offline(True)
    page.goto(address + "index.html?seed=1")
    expect(mirror).to_have_attribute("aria-busy", "false")
    page.keyboard.press("Enter")
    expect(mirror).to_have_attribute("data-screen", "which-game")
    page.goto(address + "table.html#window")
    expect(page.locator("#empty")).to_contain_text("Looking")
    assert [url for url in asked if not url.startswith(address)] == []


@in_the_soak
def test_a_new_build_waits_to_be_asked_and_keeps_the_game(visitor, address, folder, tmp_path):
    table = BrowserTable(visitor(service_workers="allow"), address)
    page = table.page
    page.evaluate(CONTROLLED)
    table.deal("Singing Bone")
    before = table.text
    pack = tmp_path / "Picnic.csv"
    pack.write_text("deck,text\n" + "".join(f"possession,Teapot {n}\n" for n in range(30)))
    write_site(built_site(str(pack)), folder)

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    table.wait_for_boot()
    assert table.text == before
    assert page.evaluate("caches.keys().then((names) => names.length)") == 1
    table.menu("Home")
    table.choose("Settings")
    assert "Pack: Picnic" in table.choices

    table.choose("Pack", "Family")
    table.reload()
    table.menu("Home")
    table.choose("Settings")
    assert "Pack: Family" in table.choices


@in_the_soak
def test_a_new_build_replaces_the_old_unasked_when_nobody_is_playing(visitor, address, folder):
    page = visitor(real_time=True, service_workers="allow").new_page()
    page.goto(address)
    page.evaluate(CONTROLLED)
    for name, old, new in (("index.html", "<title>", "<title>New "), ("worker.js", '= "', '= "2')):
        (folder / name).write_text((folder / name).read_text().replace(old, new, 1))
    page.reload(wait_until="commit")
    expect(page).to_have_title("New Inquest")
