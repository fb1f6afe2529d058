"""The round's account of its secrets: each opening either ends in its step, or is listed.

An opening is saved before its secret is drawn, so one that is still open at a boot was cut short.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Cause, Round

_OF_THE_ROLE = ("role", "reminder")


def times_opened(round_: Round, owner: str, secret: str) -> int:
    return round_["looks"].get(owner, {}).get(secret, 0)


def times_shown(round_: Round, owner: str, secret: str) -> int:
    """A role and its reminders share a count, or a reminder lap could pass for the night."""
    if secret.split()[0] not in _OF_THE_ROLE:
        return times_opened(round_, owner, secret)
    counts = round_["looks"].get(owner, {})
    return sum([counts[name] for name in counts if name.split()[0] in _OF_THE_ROLE])


def begin(round_: Round, owner: str, secret: str) -> None:
    round_["looks"].setdefault(owner, {})[secret] = times_opened(round_, owner, secret) + 1
    round_["open"] = [owner, secret]


def complete(round_: Round) -> None:
    round_["open"] = None


def cut_short(round_: Round, cause: Cause) -> bool:
    """Lists the opening under way, and says whether there was one."""
    if not round_["open"]:
        return False
    owner, secret = round_["open"]
    kind, round_["open"] = secret.split()[0], None
    if kind == "reminder" and cause == "closed":
        cause = "reminder"
    note(round_, owner, kind, cause)
    return True


def note(round_: Round, owner: str, kind: str, cause: Cause) -> None:
    entry = [owner, kind, cause, 1]
    for earlier in round_["listed"]:
        if earlier[:3] == entry[:3]:
            entry[3] += earlier[3]
            round_["listed"].remove(earlier)
            break
    round_["listed"].append(entry)


def night_has_begun(round_: Round) -> bool:
    return round_["step"] != 0 or bool(round_["done"])


def follow_phones(round_: Round, phones: list[str]) -> None:
    """A phone that leaves may have been anyone's, and may have read its player's role."""
    for name in round_.get("phones", ()):
        if name not in phones and night_has_begun(round_):
            note(round_, name, "role", "left")
    if phones or "phones" in round_:
        round_["phones"] = phones[:]
