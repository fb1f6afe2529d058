"""Where a line may break in Chinese and Japanese, which unlike Korean have no spaces."""

from __future__ import annotations

from inquest.render.font import code_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SPACE = 32
_NEVER_FIRST = list(
    code_points(
        "、。，．：；！？）］｝〉》」』】〕〗％・～〜ー々ゝゞヽヾ”’…—·,.:;!?)]%\xa0"
        "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
    )
)
_NEVER_LAST = list(code_points("（［｛〈《「『【〔〖“‘([\xa0"))


def may_part(before: int, after: int) -> bool:
    """Whether a line may end between two characters that have no space between them."""
    return (
        (_is_spaceless(before) or _is_spaceless(after))
        and before not in _NEVER_LAST
        and after not in _NEVER_FIRST
        and not 48 <= before <= 57  # A number stays with what it counts.
    )


def last_break(codes: Sequence[int], start: int, stop: int) -> int:
    """The last place up to `stop` where a line from `start` may end, or else `start`."""
    while stop > start and not (codes[stop] == _SPACE or _parts_at(codes, stop)):
        stop -= 1
    return stop


def _parts_at(codes: Sequence[int], at: int) -> bool:
    return codes[at - 1] != _SPACE and may_part(codes[at - 1], codes[at])


def _is_spaceless(code: int) -> bool:
    is_hangul = 0x3130 <= code < 0x3190
    return (0x2E80 <= code < 0xA4D0 and not is_hangul) or 0xF900 <= code < 0xFFA0 or code >= 0x20000
