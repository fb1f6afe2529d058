"""The firmware's art as SVG symbols, from the same outlines as the device's bitmaps."""

from inquest_tools.card_pictures import SIDE, catalogue
from inquest_tools.fonts.art import ART


def art_symbols() -> str:
    """A hidden sheet. Each is called `art-N`, after its slot in inquest/ui/icons.py."""
    symbols = []
    for slot, name in ART.items():
        _, rule, outlines = catalogue()[name]
        paths = "".join(f'<path fill-rule="{rule}" d="{outline}"/>' for outline in outlines)
        symbols.append(f'<symbol id="art-{slot}" viewBox="0 0 {SIDE} {SIDE}">{paths}</symbol>')
    return f"<svg hidden>{''.join(symbols)}</svg>"
