"""Types on the firmware's own typing pad from a real keyboard. The pad still judges and saves."""

from inquest_sim.frontends.browser import names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from inquest.ui.typing_pad import TypingPad
    from inquest_sim.handheld import Handheld


def typed_name(handheld: "Handheld") -> "str | None":
    """What is on the pad, or None when no pad is open."""
    pad = _pad(handheld)
    return pad.typed if pad else None


def type_name(handheld: "Handheld", text: str) -> "names.Problem | None":
    """Puts as much of `text` on the pad as it can hold, and says what was wrong with the rest."""
    app, pad = handheld.app, _pad(handheld)
    if not pad:
        return None
    longest = names.most_letters(handheld, text)
    lacking = names.lacking(handheld, text)
    pad.set_text("".join([each for each in text if each not in lacking])[:longest])
    app.show()
    app.display.point_at(done_at(app.display.page.labels, handheld.runtime.module))
    return names.problem_with(handheld, text)


def done_at(labels: "list[str]", module: "Callable[[str], ModuleType]") -> "int | None":
    """Which of the pad's labels finishes the name. None does while a row of keys is open."""
    done = module("inquest.words").say("Done")
    return labels.index(done) if done in labels else None


def _pad(handheld: "Handheld") -> "TypingPad | None":
    # Between an error and its notice there is no page.
    page = handheld.app and getattr(handheld.app.display, "page", None)
    return page.screen.pad if page else None
