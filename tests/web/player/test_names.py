"""Names typed and pasted in the phone view."""

import pytest
from playwright.sync_api import expect

from inquest_tools.fonts.typefaces import named_fonts
from inquest_tools.image import write_files
from inquest_tools.website.glyphs import glyph_jobs
from tests.host_tools.fonts.fonts import font_of
from tests.support.browser import UPRIGHT, PhoneTable

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
EAST_ASIAN = ["さくら", "민준", "陳志偉"]


@pytest.fixture
def phone(visitor, address):
    return PhoneTable(visitor(UPRIGHT), address)


def test_the_names_of_the_whole_table_are_one_form_judged_by_the_firmware(phone):
    page, fields = phone.page, phone.page.locator("#seats .name")
    phone.choose("Players")
    fields.first.evaluate(PASTE, "Ann\nBo\nann\nMiქ\nSeventeen letters")
    phone.tap("#save-names")
    problems = page.locator("#seats .problem").all_text_contents()
    assert ["this name" in problems[2], "U+10E5" in problems[3], "16" in problems[4]] == [True] * 3
    expect(fields.nth(2)).to_be_focused()

    for at, name in ((2, "\u202aCy\u202c"), (3, " <b>Z\u0307ak "), (4, "Di")):
        fields.nth(at).fill(name)
    for label in ("Move Bo up", "Add a player"):
        page.locator("#names").get_by_role("button", name=label).click()
    page.get_by_role("checkbox", name="Di plays").uncheck()
    phone.tap("#save-names")
    expect(page.locator("#phone")).to_have_attribute("data-screen", "home")
    phone.reload()
    phone.choose("Players")
    assert phone.choices[1:6] == ["Bo", "Ann", "Cy", "<b>Żak", "Di (bench)"]

    fields.first.fill("Lost")
    page.evaluate("history.back()")
    page.get_by_role("button", name="Keep editing").click()
    expect(fields.first).to_have_value("Lost")
    phone.pass_time(500)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Leave without saving").click()
    expect(page.locator("#phone")).to_have_attribute("data-screen", "home")
    phone.look(settle=True)
    phone.choose("New game", "Deception", "5 players")
    assert "Bo, Ann" in phone.words


def test_a_renamed_player_keeps_their_standing_and_a_newcomer_is_typed_in_a_field(phone):
    page = phone.page
    phone.choose("New game", "Singing Bone", "4 players", "Deal")
    phone.play_until("result")
    while "Next round" not in phone.choices:
        phone.onward()
    phone.choose("Players", "Someone joins", "A new name")
    page.get_by_role("textbox", name="Name").fill("猫")
    phone.choose("Done")
    assert (phone.screen, phone.choices) == ("type-name", ["Done"])
    page.keyboard.press("Backspace")
    page.keyboard.type("Jo\n")
    assert "Jo" in phone.look(settle=True)["text"][0]
    assert phone.screen != "type-name"

    phone.menu("Home", "Players")
    page.locator("#seats .name").first.fill("Ann")
    phone.tap("#save-names")
    expect(page.locator("#phone")).to_have_attribute("data-screen", "home")
    phone.look(settle=True)
    phone.choose("Standings")
    assert ("Ann" in phone.words, "Player 1" in phone.words) == (True, False)

    phone.choose("Close", "Players")
    page.locator("#seats .name").first.fill("Anna")
    phone.tap("#save-names")
    expect(page.get_by_role("group", name="Is Anna the same person as Ann?")).to_be_visible()
    page.get_by_label("Yes, keep the wins").check()
    phone.pass_time(500)
    phone.tap("#save-names")
    expect(page.locator("#phone")).to_have_attribute("data-screen", "home")
    phone.look(settle=True)
    phone.choose("Standings")
    assert ("Anna:" in phone.words, "Ann:" in phone.words) == (True, False)


def test_japanese_korean_and_chinese_names_fetch_their_glyphs_and_keep_them(phone, folder):
    blocks = {f"glyphs/{ord(each) >> 8:x}.bin" for each in "".join(EAST_ASIAN)}
    whole = [chr(int(path[7:9] + "00", 16) + low) for path in blocks for low in range(256)]
    (folder / "bars.ttf").write_bytes(font_of(whole))
    with named_fonts([folder / "bars.ttf"]):
        write_files(folder, {path: glyph_jobs()[path]() for path in blocks})
    fields, problems = (phone.page.locator(f"#seats .{part}") for part in ("name", "problem"))
    phone.choose("Players")
    fields.first.evaluate(PASTE, "、".join([*EAST_ASIAN, "さ" * 13]))
    expect(problems).to_have_text(["", "", "", "A name has at most 12 letters."])
    fields.last.fill("")
    phone.tap("#save-names")

    phone.reload()
    phone.choose("Players")
    assert phone.choices[1:4] == EAST_ASIAN
    assert problems.all_text_contents() == [""] * 4
