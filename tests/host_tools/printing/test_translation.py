"""Every word of the PDF can be translated, and the pages hold text a third longer."""

import re
import sys

import pypdfium2
import pytest

from inquest import words
from inquest_tools import card_pictures
from inquest_tools.printing import make_pdf
from tests.host_tools.printing.paper import least_margin, lines, touching, write_pack

ENGLISH = words.say
CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абсдефгніжклмпорчятцувшхузАБСДЕФГНІЖКЛМПОРЧЯТЦУВШХУЗ",
)


def longer(message, **blanks):
    def stretched(match):
        word = match[0]
        return (
            word if "{" in word else (word + word[1:][: round(len(word) / 3)]).translate(CYRILLIC)
        )

    return ENGLISH(re.sub(r"\{\w+\}|[A-Za-z]+", stretched, message), **blanks)


def longer_count(_one, many, count, **blanks):
    return longer(many, count=count, **blanks)


@pytest.fixture(scope="module")
def document(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "колода.csv"
    pack = write_pack(path, list("АБВГДЕЖЗИ"), "Сказка.", "kite")
    make_pdf([pack], only_own=True)  # so that every module is there to be patched
    swaps = [("say", ENGLISH, longer), ("say_count", words.say_count, longer_count)]
    with pytest.MonkeyPatch.context() as patch:
        for name, module in list(sys.modules.items()):
            for key, english, other in swaps if name.startswith("inquest") else ():
                if vars(module).get(key) is english:
                    patch.setattr(module, key, other)
        return pypdfium2.PdfDocument(make_pdf([pack], "letter", small=True, backs=True))


def test_no_english_is_left_but_names(document):
    def latin(text):
        return set(re.findall(r"[A-Za-z]{2,}", text))

    credits = f"{card_pictures.CREDIT} {card_pictures.SHORT_CREDIT}"
    names = latin(f"INQUEST Singing Bone Deception --shift-backs {credits}")
    assert latin(" ".join(line.text for page in document for line in lines(page))) <= names


def test_longer_text_neither_collides_nor_leaves_the_page(document):
    for page in list(document)[1:]:  # The cover's cards lie aslant.
        assert touching(page) == []
        assert least_margin(page) >= 6.35
