"""Whatever a record, a pack or a roster holds, it is read soundly or refused with a UserError."""

import contextlib
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inquest_tools import records
from inquest_tools.errors import UserError
from inquest_tools.packs import compile_pack, load_pack
from inquest_tools.players.roster import read_roster
from inquest_tools.records import story
from tests.support.moves import NAMES, accuse, clues, marks, move, record, seal, verdict
from tests.support.user_files import CAUSE, HEADER, cards, pack_text, saved, workbook

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

CARD = ["Heading", *"ABCDEF"]
HANDS = {"Cy": [list("abcd"), list("efgh")]}
SONG = [move("deal", bone="Ann", murderer="Cy", hands=HANDS), move("clue", space=1, card=CARD)]
SONG += [seal("Bo", "Cy"), *clues(3), verdict(Cy="Bo", Di=None)]
CASE = [move("deal", scientist="Ann", murderer="Cy", accomplice="Di", witness="Ed", hands=HANDS)]
CASE += [move("crime", means=1, clue=1), *marks(), accuse("Bo", "Di"), move("end_round")]
CASE += [move("event", replace=[3], lift=[1], badge="Bo", vouched="Bo", last=True, card=CARD)]
CASE += [accuse("Bo", "Cy"), move("name_witness", named="Ed")]
RECORDS = [
    record("singing-bone", SONG, 4, scoring=True, rounds=1, lead="Ann", half="convicts"),
    record("deception", CASE, accomplice=True, witness=True, events=True, hand=4),
]
PACK = pack_text(CAUSE, *cards("means", 9), 'event,"Fog",,,,,,,vouch', header=HEADER + ",effect")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1251"]

tricky_text = st.text('"\\,;\t\r\n #[]{}:<>&/=019e\0\x1b\x9b\ufeff\u0301\u202eéЖ猫', max_size=5)
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 7)
    | st.floats()
    | st.sampled_from(NAMES[:6])
    | tricky_text,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=2)
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@st.composite
def damaged(draw, raw, encoding="utf-8"):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(raw)))
        patch = draw(
            st.binary(max_size=3) | tricky_text.map(lambda t: t.encode(encoding, "ignore"))
        )
        raw = raw[:start] + patch + raw[start + draw(st.sampled_from([0, 1, 2, 9, len(raw)])) :]
    return raw


def damaged_text(text):
    return st.sampled_from(ENCODINGS).flatmap(lambda e: damaged(text.encode(e, "replace"), e))


def slots(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def assert_harmless(text):
    assert not set(text) & set("\0\r\x1b\x9b\u202e")
    text.encode()


@contextlib.contextmanager
def refused_only_by_user_error():
    try:
        yield
    except UserError as error:
        assert_harmless(str(error))


def replay(path):
    with refused_only_by_user_error():
        read = records.read_record(path)
        result = records.judge(read)
        assert bool(result["winners"]) == result["finished"]
        assert_harmless(story.tell(read))


def check(path):
    with refused_only_by_user_error():
        pack = load_pack(path)
        assert all(card[0] for deck in pack.decks.values() for card in deck)
        assert_harmless("".join(text for d in pack.decks.values() for card in d for text in card))
        assert json.loads(compile_pack(pack).split(b"\n")[0])["decks"].keys() == pack.decks.keys()


def test_the_samples_are_sound_before_they_are_damaged(folder):
    assert all(records.judge(sample)["finished"] for sample in RECORDS)
    assert list(load_pack(saved(folder, PACK)).decks) == ["cause", "means", "event"]


@settings(seeded, max_examples=500)
@given(st.sampled_from(RECORDS), json_values, st.data())
def test_a_record_with_any_value_anywhere(folder, sample, value, data):
    changed = json.loads(json.dumps(sample))
    container, key = data.draw(st.sampled_from(list(slots(changed))))
    if data.draw(st.integers(0, 4)):
        container[key] = value
    else:
        del container[key]
    replay(saved(folder, json.dumps(changed)))


@seeded
@given(damaged_text(json.dumps(RECORDS[0])))
def test_a_record_with_damaged_bytes(folder, raw):
    replay(saved(folder, raw))


@seeded
@given(damaged_text(PACK))
def test_a_pack_with_damaged_bytes(folder, raw):
    check(saved(folder, raw))


with zipfile.ZipFile(io.BytesIO(workbook([row.split(",") for row in (HEADER, CAUSE)]))) as book:
    PARTS = {name: book.read(name) for name in book.namelist() if "docProps/core" not in name}


@settings(seeded, max_examples=80)
@given(st.sampled_from([*sorted(PARTS), "the archive itself"]), st.data())
def test_a_workbook_with_a_damaged_part(folder, part, data):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as damaged_book:
        for name, xml in PARTS.items():
            content = data.draw(damaged(xml)) if name == part else xml
            damaged_book.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    raw = archive.getvalue()
    check(saved(folder, raw if part in PARTS else data.draw(damaged(raw))))


@seeded
@given(damaged_text("Ann\nBo\nZoë\nДима\n") | st.binary(max_size=40))
def test_a_roster_with_any_bytes(folder, raw):
    with refused_only_by_user_error():
        names = read_roster(saved(folder, raw))
        assert all(1 <= len(name) <= 16 for name in names)
        assert len({name.casefold() for name in names}) == len(names)
        assert_harmless("".join(names))


PIECES = [
    "\n",
    "\n\n",
    "\t",
    ", ",
    '"',
    "# ",
    "1. ",
    "- ",
    "**",
    ":",
    "|",
    "[",
    "Name",
    "clues",
    "Axe",
]


@settings(seeded, max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from(["means.txt", "means.csv", "scene.txt", "event.csv"]),
)
def test_a_plain_list_of_any_outline(folder, text, name):
    check(path := saved(folder, text, name))
    with refused_only_by_user_error():
        assert all(read_roster(path))
