"""What a reader has to say about a line. The words stay apart from their blanks, to translate."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Remark:
    def __init__(self, message: str, place: str = "", **blanks: object) -> None:
        self.message, self.place, self.blanks = message, place, blanks

    def in_english(self, cite: "Callable[[object], str]" = str) -> str:
        """`cite` makes the text of a blank fit to print."""
        blanks = {name: cite(value) for name, value in self.blanks.items()}
        said = self.message.format(**blanks) if blanks else self.message
        return f"{self.place}: {said}" if self.place else said


class Problem(Remark):
    """The list cannot be used until this is mended."""


class Note(Remark):
    """The list is good, but its writer should know how this was read."""


def nearest(word: str, known: "Sequence[str]") -> "str | None":
    """The known word that this one may be a slip for: four in five of their letters are shared."""

    def likeness(other: str) -> int:
        shared = sum(min(word.count(letter), other.count(letter)) for letter in set(other))
        return 200 * shared // (len(word) + len(other))

    best = max(known, key=likeness)
    return best if likeness(best) >= 80 else None
