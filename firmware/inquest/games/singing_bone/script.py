"""The order of the night, and what the Bone reads aloud in a narrated one."""

from __future__ import annotations

from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.night import Step
    from inquest.match.rulebook import Json

LINES = (
    phrase("Night falls. Everyone, close your eyes."),
    phrase("Murderer, open your eyes and look at me."),
    phrase("I know you now. Close your eyes."),
    phrase("Morning comes. Open your eyes. I speak no more."),
)


def steps(options: Json, whole_lap: list[str]) -> list[Step]:
    script = [("script", say(line)) for line in LINES] if options["night"] == "narrated" else []
    return [("study", "")] + [("role", name) for name in whole_lap] + script
