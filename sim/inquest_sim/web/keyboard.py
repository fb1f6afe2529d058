"""Types on the firmware's own typing pad from a real keyboard. The pad still judges and saves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld


def typed_name(handheld: "Handheld") -> "str | None":
    """What is on the pad, or None when no pad is open."""
    pad = _pad(handheld)
    return pad.typed if pad else None


def type_name(handheld: "Handheld", text: str) -> str:
    """Puts as much of `text` on the pad as it can hold, and says what was wrong with the rest."""
    app, pad = handheld.app, _pad(handheld)
    if not pad:
        return ""
    longest = handheld.runtime.module("inquest.store.roster").LONGEST_NAME
    lacking = _lacking(app.display.canvas.small, text)
    pad.typed = "".join([each for each in text if each not in lacking])[:longest]
    app.display.place.cursor = 0  # Done, so that Enter finishes the name
    app.show()
    if lacking:
        first = lacking[0]
        return "The font has no “%s” (U+%04X). Spell it another way." % (first, ord(first))
    return "A name has at most %d letters." % longest if len(text.rstrip()) > longest else ""


def _pad(handheld: "Handheld") -> "Any":
    # Between an error and its notice there is no page.
    page = handheld.app and getattr(handheld.app.display, "page", None)
    return page and page.screen.pad


def _lacking(face: "Any", text: str) -> "list[str]":
    """The characters that the face would draw as its empty box, which is slot 0."""
    with open(face.path, "rb") as file:
        box = face.bitmap(file, 0)
        return [each for each in text if face.bitmap(file, face.slots(each)[0]) == box]
