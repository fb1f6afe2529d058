"""What a player might try from a seat, and that the same bytes come whoever is guilty."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from inquest_sim.frontends import phone as client
from tests.proof.plants import plant
from tests.support.phones import Phone, finish_the_night, in_play, knock, place_markers, with_phones
from tests.support.plays import deception, moves, singing_bone


@pytest.fixture(scope="module")
def seated():
    return in_play(deception(4))


def raw(table, lines, body=b""):
    return client.ask(table.handheld, "\r\n".join([*lines, "", ""]).encode() + body)


def test_a_token_must_be_right_to_its_last_digit(seated):
    table, phones = seated
    token = phones["Cy"].token
    for wrong in ("", token[:-1], token + "0", token.upper(), token[:-1] + "g", table.code):
        assert Phone(table, wrong).look().status == 401
    assert table.get(f"/seat.json?token={token}").status == 401


def test_a_covered_reply_holds_no_secret_and_a_tap_does_not_open_it():
    _, phones = with_phones(singing_bone(4))
    murderer, innocent = phones["Cy"], phones["Bo"]
    for phone in (murderer, innocent):
        phone.choose("I am ready")
        assert phone.post(choose=0).status == 400 and phone.covered
    covers = [
        json.dumps(phone.look().reply | {"turn": 0}).replace(name, "")
        for name, phone in (("Cy", murderer), ("Bo", innocent))
    ]
    assert covers[0] == covers[1]
    assert "murderer" in murderer.post(open=True).words.lower()
    assert murderer.post(turn=-1, open=False).reply["covered"]


def test_a_phone_offers_only_its_owners_moves(seated):
    table, phones = seated
    assert phones["Bo"].choices == ["Accuse", "My role"]
    assert "Accuse" not in phones["Ann"].choices
    for index in (-1, 2, 10**30):
        assert phones["Bo"].post(choose=index).status == 400
    assert moves(table, "accuse") == []


def test_a_spent_badge_cannot_be_spent_again_from_a_prompt_left_open():
    table, phones = in_play(deception(4))
    phones["Bo"].choose("Accuse", "Di")
    phones["Bo"].onward(), phones["Bo"].onward()
    turn = phones["Bo"].turn
    table.choose("Accuse", "Bo", "No", "Continue")
    assert phones["Bo"].post(turn=turn, choose=0).status == 409
    assert phones["Bo"].choices == ["My role"] and len(moves(table, "accuse")) == 1


@pytest.mark.parametrize(
    ("header", "status"),
    [
        ("Host: 192.168.4.1\r\nOrigin: http://192.168.4.1", 200),
        ("Host: inquest.local:80", 200),
        ("Host: 192.168.4.1\r\nOrigin: http://elsewhere.example", 403),
        ("Host: 192.168.4.1\r\nOrigin: null", 403),
        ("Host: elsewhere.example\r\nOrigin: http://elsewhere.example", 403),
        ("Host: 192.168.4.1.elsewhere.example", 403),
    ],
)
def test_another_sites_page_and_a_foreign_host_are_refused(seated, header, status):
    table, phones = seated
    for path in ("/seat.json", "/view.json"):
        lines = [f"GET {path} HTTP/1.1", header, f"Authorization: Bearer {phones['Bo'].token}"]
        assert raw(table, lines).status == status


def test_a_large_body_is_refused_before_it_is_read(seated):
    assert raw(seated[0], ["POST /join HTTP/1.1", "Content-Length: 99999999999"]).status == 413


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)
keys = st.sampled_from(["turn", "choose", "open", "back", "code", "name"])
bodies = st.binary(max_size=20) | st.dictionaries(keys, values).map(
    lambda v: json.dumps(v).encode()
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from(["/join", "/names", "/seat.json"]), bodies)
@example("/names", rb'{"code": "\ud800"}')
def test_no_body_upsets_the_server_or_the_game(seated, path, body):
    table, phones = seated
    before = table.data
    lines = [f"POST {path} HTTP/1.1", f"Authorization: Bearer {phones['Bo'].token}"]
    reply = raw(table, [*lines, f"Content-Length: {len(body)}"], body)
    assert reply.status in (200, 400, 403, 409, 413) and table.data == before


def what_is_served(roles, name, files=None):
    """All that the public and Di, who is innocent, are sent after each request, and when."""
    options = {"scoring": True} if name == "singing-bone" else {"accomplice": True, "witness": True}
    start = (singing_bone if name == "singing-bone" else deception)(7, roles, **options)
    table, phones = with_phones(start, ["Ann", "Bo", "Cy", "Di", "Gus"], files=files)
    poll = client.request_for("/seat.json", token=phones["Di"].token)
    seen = []

    def note(_):
        seat = client.ask(table.handheld, poll).raw
        panel = None if table.private_to else table.glass
        seen.append((table.now_ms, table.refreshes, panel, table.get("/view.json").raw, seat))

    table.watchers.append(note)
    finish_the_night(table, phones)
    place_markers(phones["Ann"], "First clue" if name == "singing-bone" else "Place markers")
    phones["Di"].choose("My role", "Hide it")
    table.wait(12_000)
    return seen


CASTS = {
    "singing-bone": [{"bone": "Ann", "murderer": name} for name in ("Bo", "Cy", "Ed")],
    "deception": [
        dict(zip(("murderer", "accomplice", "witness"), names, strict=True), scientist="Ann")
        for names in (("Bo", "Ed", "Cy"), ("Flo", "Gus", "Bo"))
    ],
}


@pytest.mark.parametrize("name", CASTS)
def test_the_public_and_an_innocent_get_the_same_bytes_at_the_same_times_whoever_is_guilty(name):
    first, *others = [what_is_served(roles, name) for roles in CASTS[name]]
    assert len({each[-1] for each in first}) > 5
    assert all(other == first for other in others)


def test_a_planted_leak_is_caught():
    leak = '"name": self.name + " " * (sitting.match.game.murderer == "Bo") if sitting else "",'
    files = plant("seats/seat.py", '"name": self.name,', leak)()
    one, other = (
        what_is_served(roles, "singing-bone", files) for roles in CASTS["singing-bone"][:2]
    )
    assert one != other


@pytest.mark.parametrize("way_out", ["leave", "freed"])
def test_taking_anothers_seat_reading_their_role_and_going_away_is_listed(way_out):
    table, phones = with_phones(singing_bone(4), ["Cy"])
    table.choose("Begin the night")
    assert phones["Cy"].post(open=True).screen == "role"
    if way_out == "leave":
        table.send({"post": "/leave", "token": phones["Cy"].token})
    else:
        table.menu("Phones", "Cy", "Free the seat", "Close", "Home", "Resume")
    for _ in range(2):
        assert table.handheld.app.match.view["looks"] == ["Cy's role (a phone left)"]
        table.cut_power()


def test_a_phone_that_keeps_being_turned_away_cannot_hold_up_the_game():
    table, _ = with_phones(singing_bone(4), ["Ann"])
    assert [knock(table, name)[0] for name in ("W", "X", "Y", "Z")] == [202] * 4
    table.choose("Turn it away", "Turn it away")
    assert (table.screen, knock(table, "Bo")[0]) == ("study", 409)
    table.wait(21_000)
    assert knock(table, "Bo")[0] == 202


@pytest.mark.parametrize("clues", ["device", "table"])
def test_the_leads_prompt_on_a_phone_closes_when_the_handheld_finishes_that_work(clues):
    table, phones = in_play(deception(4, crime="dealt", clues=clues), ["Ann"])
    table.play_until("desk-confirm")
    phones["Ann"].choose("Place markers")
    phones["Ann"].post(open=True)
    turn = phones["Ann"].turn
    table.choose("Show the table")
    assert phones["Ann"].post(turn=turn, choose=1).status == 409
    assert phones["Ann"].screen == "seat"
