"""Says why the device could not show a card or a name; each answer finishes a sentence on it."""

from inquest_tools import lettering
from inquest_tools.terminal import control_problem, listed, printable

_MOST_NAMED = 8


def font_problem(text: str) -> str | None:
    if problem := control_problem(text):
        return problem
    missing = lettering.missing_characters("".join(dict.fromkeys(text)))
    if not missing:
        return None
    named = [printable(lettering.name_character(ch)) for ch in missing[:_MOST_NAMED]]
    if len(missing) > _MOST_NAMED:
        named.append(f"{len(missing) - _MOST_NAMED} more")
    return f"holds {listed(named)}, which the device's font lacks; spell it another way"


def width_problem(text: str) -> str | None:
    fitting = text[: lettering.WIDEST_CARD]  # no character is narrower than a pixel
    while lettering.text_width(fitting) > lettering.WIDEST_CARD:
        fitting = fitting[: min(len(fitting) - 1, _estimate(fitting))]
    if fitting == text:
        return None
    return (
        f"is too long for the screen; shorten it from {len(text)} to about {len(fitting)} letters"
    )


def _estimate(text: str) -> int:
    return len(text) * lettering.WIDEST_CARD // lettering.text_width(text)
