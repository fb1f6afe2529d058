"""What a player may be called, in a roster or in a record."""

from collections.abc import Iterator

from inquest.names import LONGEST
from inquest_tools.text.terminal import control_problem, quoted


def name_problems(names: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each place whose name cannot be used, and why. The names are in NFC, by place."""
    first_places: dict[str, str] = {}
    for place, name in names.items():
        first = first_places.setdefault(name.casefold(), place)
        if not name.strip():
            yield place, f"the name is blank; give it 1 to {LONGEST} characters"
        elif problem := control_problem(name):
            yield place, f"{quoted(name)} {problem}"
        elif len(name) > LONGEST:
            advice = f"shorten it to {LONGEST}"
            yield place, f"{quoted(name)} is too long: {len(name)} characters; {advice}"
        elif first != place:
            advice = "names must differ by more than letter case, so add an initial"
            yield place, f"{quoted(name)} is a duplicate of {first}; {advice}"
