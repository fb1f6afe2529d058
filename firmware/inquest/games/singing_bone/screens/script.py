"""What the Bone reads aloud in a narrated night."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json


def script_steps(options: Json) -> list[tuple[str, str]]:
    lines = (
        say("Night falls. Everyone, close your eyes."),
        say("Murderer, open your eyes and look at me."),
        say("I know you now. Close your eyes."),
        say("Morning comes. Open your eyes. I speak no more."),
    )
    return [("script", line) for line in lines]
