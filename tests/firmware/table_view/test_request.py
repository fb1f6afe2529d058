"""The request parser, fuzzed: it reads a request, waits for more, or calls it malformed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inquest.table_view.request import LONGEST_BODY, LONGEST_HEAD, Malformed, parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

GOOD = b'GET /view.json?x=1 HTTP/1.1\r\nHost: a\r\nIF-None-Match:  "ab" \r\nAccept: */*\r\n\r\n'
SCRAPS = [b"GET", b" ", b"/", b"HTTP/1.1", b"\r", b"\n", b"\r\n\r\n", b":", b"?", b"\xff", b"\0"]
scraps = st.lists(
    st.sampled_from([*SCRAPS, b"if-none-match:", b"content-length:", b"7", b"a" * 2000])
    | st.binary(max_size=5)
)


def outcome(raw):
    try:
        request = parse(raw)
    except Malformed:
        return "malformed"
    return request and (request.method, request.path, request.held_tag)


def test_a_request_is_read_only_once_its_head_is_whole():
    assert {outcome(GOOD[:size]) for size in range(len(GOOD))} == {None}
    assert outcome(GOOD) == outcome(GOOD.replace(b"\r", b"")) == ("GET", "/view.json", '"ab"')


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"  ",
        b"GET /",
        b"GET  / HTTP/1.1",
        b"GET x HTTP/1.1",
        b"GET / HTTP/2",
        b"G3T / HTTP/1.0",
        b"GET /\xff HTTP/1.1",
        b"GET /\0 HTTP/1.1",
        b"\x16\x03\x01 / HTTP/1.1",
    ],
)
def test_a_bad_first_line_is_refused_without_waiting_for_the_rest(line):
    assert outcome(line + b"\r\n") == "malformed"


@seeded
@given(st.integers(0, len(GOOD)), st.integers(0, 30), scraps.map(b"".join))
def test_no_damage_to_a_request_upsets_it_or_changes_a_verdict_once_given(at, lost, junk):
    raw = GOOD[:at] + junk + GOOD[at + lost :]
    verdict = outcome(raw)
    if verdict is None:
        assert len(raw) < LONGEST_HEAD + LONGEST_BODY
    else:
        assert outcome(raw + GOOD) == verdict
    if isinstance(verdict, tuple):
        assert raw.startswith(f"{verdict[0]} {verdict[1]}".encode())
        assert verdict[1].startswith("/") and verdict[1].isprintable()
