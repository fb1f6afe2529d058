"""The routes by which a phone joins, reads its own screen and makes its moves."""

from __future__ import annotations

import json

from inquest import words
from inquest.seats.door import BadName, NotNow
from inquest.store import phones
from inquest.table_view.request import json_reply, tagged_reply
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json
    from inquest.seats.code_check import CodeCheck
    from inquest.seats.seat import Seat
    from inquest.seats.seats import Seats
    from inquest.table_view.request import Request

SEAT = "/seat.json"
PATHS = ("/names", "/join", SEAT, "/leave")


class Refused(Exception):
    """Its arguments are a status and a message."""


def answer(request: Request, seats: Seats, codes: CodeCheck, now: int) -> bytes:
    try:
        if request.method != "POST" and (request.method, request.path) != ("GET", SEAT):
            raise Refused(405, "Use POST.")
        if request.path in ("/names", "/join"):
            return _at_the_door(request, seats, codes, now)
        seat = seats.find(request.token)
        if not seat:
            return _no_seat(seats.door.is_waiting(request.token))
        if request.path == "/leave":
            phones.end(seat.player)
            seats.follow()
            return json_reply(200, {})
        if request.method == "GET":
            return tagged_reply(request, seat.tag, seat.body)
        status = _act(seats, seat, _fields(request))
        return tagged_reply(request, seat.tag, seat.body, status=status)
    except Refused as refusal:
        return json_reply(refusal.args[0], {"message": refusal.args[1]})


def _at_the_door(request: Request, seats: Seats, codes: CodeCheck, now: int) -> bytes:
    fields = _fields(request)
    code, name = fields.get("code"), fields.get("name")
    if not codes.admits(request.caller, code if isinstance(code, str) else "", now):
        if codes.guessers.bars(request.caller, now):
            raise Refused(403, say("That was too many wrong codes. Wait a minute, and try again."))
        raise Refused(403, say("That is not this table's code. Scan it again."))
    if request.path == "/names":
        return json_reply(200, {"names": seats.door.free_names(), "language": words.language})
    try:
        token, works = seats.door.join(name if isinstance(name, str) else "", request.caller)
    except BadName as error:
        raise Refused(409 if isinstance(error, NotNow) else 400, str(error))
    seats.follow()
    return json_reply(200 if works else 202, {"token": token})


def _no_seat(waiting: bool) -> bytes:
    message = say("This phone has no seat. Scan the code to join.")
    if waiting:
        message = say("Ask the table to accept your phone on the handheld.")
    return json_reply(401, {"message": message, "waiting": waiting, "language": words.language})


def _act(seats: Seats, seat: Seat, fields: Json) -> int:
    asked = [key for key in ("choose", "open", "back") if key in fields]
    if len(asked) != 1 or type(fields[asked[0]]) is not (int if asked == ["choose"] else bool):
        raise Refused(400, "Send one of choose (an index), open (true or false) and back (true).")
    if fields.get("open") is False:
        seat.drop_cover()
    elif type(fields.get("turn")) is not int:
        raise Refused(400, "Send the turn that the last reply had.")
    elif fields["turn"] != seat.turn:
        return 409
    elif "choose" in fields:
        if not seat.offers(fields["choose"]):
            raise Refused(400, "There is no such choice, or the cover is still on.")
        seats.act(seat, lambda: seat.choose(fields["choose"]))
    elif "open" in fields:
        seats.act(seat, seat.lift_cover)
    elif fields["back"]:
        seats.act(seat, seat.go_back)
    return 200


def _fields(request: Request) -> Json:
    try:
        fields = json.loads(request.body.decode())
    except (ValueError, RuntimeError):
        fields = None
    if not isinstance(fields, dict) or any(map(_is_broken_text, fields.values())):
        raise Refused(400, "The body must be a JSON object.")
    return fields


def _is_broken_text(value: object) -> bool:
    """JSON can spell half a character, which is no text."""
    try:
        if isinstance(value, str):
            value.encode()
    except ValueError:
        return True
    return False
