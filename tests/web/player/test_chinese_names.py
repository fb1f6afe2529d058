"""A Chinese name in the English page."""

from playwright.sync_api import expect

from inquest_tools.image import write_files
from inquest_tools.website.languages import language_downloads
from tests.support.browser import UPRIGHT, PhoneTable


def test_typing_a_chinese_name_fetches_its_glyphs_and_keeps_them(visitor, address, folder):
    write_files(folder, language_downloads([]))
    phone = PhoneTable(visitor(UPRIGHT), address)
    fields, problems = (phone.page.locator(f"#seats .{part}") for part in ("name", "problem"))
    phone.choose("Players")
    fields.first.fill("王小明")
    expect(problems.first).to_be_empty()
    for at, name in ((1, "李龘"), (2, "王" * 13)):
        fields.nth(at).fill(name)
    expect(problems.nth(1)).to_contain_text("U+9F98")
    expect(problems.nth(2)).to_contain_text("12")
    for at in (1, 2):
        fields.nth(at).fill("")
    phone.tap("#save-names")

    phone.reload()
    phone.choose("Players")
    expect(fields.first).to_have_value("王小明")
    expect(problems.first).to_be_empty()
