import pytest

from inquest_tools.links.links import Space
from inquest_tools.links.reader import read_links
from inquest_tools.packs import Pack
from tests.support.user_files import refusal

PACK = Pack(
    "Mine",
    "mine",
    {
        "possession": [["Broom"], ["Salt, coarse"], ["Café"]],
        "means": [["Anvil"]],
        "song": [["I came to", "Work", "Hide", "#1", "Note: this", "Pray", "Rest"]],
    },
)
WORK = Space("song", "i came to", "work")
GOOD = """\
inquest links 1

# A comment.
song: I came to
  Work
    strongly: Broom, "Salt, coarse"
    a little: Café
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.links"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_links(path, [PACK])

    return read


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        GOOD.upper(),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("  ", "\t").replace("é", "e\u0301"),
        GOOD.replace("  ", "").replace("Café", "Café,"),
        "# First a comment.\n" + GOOD,
        GOOD + "song: I came to\nWork\nstrongly: Broom\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(read, content):
    file = read(content)
    fits = {"broom": "strongly", "salt, coarse": "strongly", "café": "a little"}
    assert (file.links, file.strays) == ({WORK: fits}, [])


def test_a_space_may_look_like_a_comment_or_hold_a_colon(read):
    file = read(GOOD + "#1\nstrongly: Broom\nNote: this\nstrongly: Broom\n")
    assert [space.text for space in file.links] == ["work", "#1", "note: this"]


@pytest.mark.parametrize(
    ("more", "stray"),
    [
        ("strongly: Brom", "line 8: there is no possession or environment card 'Brom'; did you"),
        ("strongly: Anvil", "line 8: there is no possession or environment card 'Anvil'"),
        ("Dance\nstrongly: Broom", "line 8: there is no space 'Dance'"),
        ("song: Gone\nWork\nstrongly: Broom", "line 8: there is no song card 'Gone'"),
    ],
)
def test_a_name_that_the_pack_lacks_is_passed_over_and_the_rest_kept(read, more, stray):
    file = read(GOOD + more)
    assert file.links == read(GOOD).links
    assert len(file.strays) == 1
    assert file.strays[0].startswith(stray)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "begins with the line 'inquest links 1'"),
        (GOOD.replace("links 1", "links 2"), "format 2; update Inquest"),
        (GOOD + "weakly: Broom", "line 8: 'weakly: Broom' is no space"),
        (GOOD + "a little: Broom", "line 8: 'Broom' fits both"),
        (GOOD + 'strongly: "Broom', "line 8: a quote is not closed"),
        ("inquest links 1\nsong: I came to\nstrongly: Broom", "line 3: 'strongly:' belongs under"),
        ("inquest links 1\nWork\nHide", "has 2 problems"),
    ],
)
def test_a_mistake_is_refused_with_its_line(read, content, reason):
    assert reason in refusal(read, content)
