"""A visitor's own cards: written in the page, played, kept, and taken away as a file."""

import pytest
from playwright.sync_api import expect

from inquest_tools.packs import load_pack
from tests.support.browser import UPRIGHT, PhoneTable, in_the_soak
from tests.support.page_checks import audit
from tests.support.user_files import refusal, saved

THINGS = [f"Żart {letter}" for letter in "ABCDEFGHIJKL"]
LIST = "Our office\n\n" + "\n".join(f"{at}. {card}" for at, card in enumerate(THINGS, 1))


@pytest.fixture
def phone(visitor, address):
    return PhoneTable(visitor(UPRIGHT), address)


def click(phone, selector):
    phone.pass_time(1000)  # Any sooner, it would be the second half of a double tap.
    phone.page.locator(selector).click()


def write(phone, text, deck="means", name="Office"):
    click(phone, "#home-tools [data-opens=cards]")
    phone.page.locator("#list-deck").select_option(deck)
    phone.page.locator("#list-name").fill(name)
    phone.page.locator("#list-text").fill(text)


def finish(phone):
    click(phone, "#play-lists")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.wait(1000)


def chosen_pack(phone):
    phone.choose("Settings")
    [label] = [choice for choice in phone.choices if choice.startswith("Pack")]
    phone.press("back")
    return label


def test_a_pasted_list_is_kept_dealt_and_saved_as_a_file_that_the_command_takes(phone, tmp_path):
    write(phone, LIST)
    with phone.page.expect_download() as download:
        click(phone, "#export-list")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert path.name == "means-office.txt"
    assert load_pack(str(path)).decks == {"means": [[card] for card in THINGS]}
    assert audit(phone.page) == []
    click(phone, "#save-list")
    expect(phone.page.locator("#own-lists")).to_contain_text("Means, cards: 12")
    assert audit(phone.page) == []
    phone.reload()
    phone.choose("New game", "Deception", "3 players")
    assert "12 of your cards are left out when the device gives the clues" in phone.words
    phone.reload()
    phone.deal("Deception")
    assert all(card in phone.page.locator("#phone").inner_text() for card in THINGS)


@in_the_soak
def test_a_list_is_edited_switched_off_and_removed_without_a_reload(phone):
    write(phone, "Axe")
    click(phone, "#save-list")
    finish(phone)
    assert "Office" in chosen_pack(phone)
    click(phone, "#home-tools [data-opens=cards]")
    click(phone, "#own-lists .link")
    expect(phone.page.locator("#list-text")).to_have_value("Axe")
    phone.page.locator("#list-name").fill("Shed")
    click(phone, "#save-list")
    finish(phone)
    assert "Shed" in chosen_pack(phone)
    click(phone, "#home-tools [data-opens=cards]")
    click(phone, "#own-lists input")
    finish(phone)
    assert "Standard" in chosen_pack(phone)
    click(phone, "#home-tools [data-opens=cards]")
    click(phone, "#own-lists .link")
    phone.page.once("dialog", lambda question: question.accept())
    click(phone, "#remove-list")
    phone.wait(1000)
    phone.choose("Settings", "Pack")
    assert not {"Office", "Shed"} & set(phone.choices)


@in_the_soak
def test_a_bad_list_gets_the_commands_own_words_and_is_still_there_after_a_reload(phone, tmp_path):
    text = "Cake 🎂\nCake 🍰\nThe candlestick from the drawing room upstairs\n# soft\nRope"
    write(phone, text)
    click(phone, "#save-list")
    _, *problems = refusal(load_pack, saved(tmp_path, text, "means.txt")).splitlines()
    said = phone.page.locator("#list-remarks .problem").all_inner_texts()
    assert said == [problem.strip().replace("row ", "Line ") for problem in problems]
    assert len(said) == 3
    phone.reload()
    assert "Standard" in chosen_pack(phone)
    click(phone, "#home-tools [data-opens=cards]")
    expect(phone.page.locator("#list-text")).to_have_value(text)
