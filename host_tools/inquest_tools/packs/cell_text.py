"""The text that a spreadsheet shows for a cell that is not text."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

from openpyxl.cell.read_only import ReadOnlyCell

from inquest_tools.packs.pack import SPOILED
from inquest_tools.text.terminal import printable, quoted
from inquest_tools.text.textfile import composed

_TIME_PARTS = re.compile(r'AM/PM|hh?|mm?|ss?|\\.|"[^"]*"|.', re.IGNORECASE | re.DOTALL)


def shown(cell: ReadOnlyCell) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return f"{SPOILED}the formula error {printable(value)}"
    if isinstance(value, str):
        return composed(value.replace("_x000D_", "\n"))  # how Excel stores a carriage return
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime.time):
        return _time(value, cell.number_format)
    # Nothing tells whether 2 January was typed as 1-2, 2/1 or Jan 2.
    return f"{SPOILED}a date or a duration ({str(value).removesuffix(' 00:00:00')})"


def _number(value: float, style: str) -> str:
    general = f"{value:.15g}"  # all the digits that a spreadsheet keeps
    if style in ("General", "@"):
        return general
    plain = re.fullmatch(r"(#,##)?(0+)(?:\.(0+))?(%?)", style)
    if not plain:
        return f"{SPOILED}a number ({general}) in the format {quoted(style)}"
    grouped, whole, decimals, percent = plain.groups("")
    exact = Decimal(general) * (100 if percent else 1)
    with localcontext(rounding=ROUND_HALF_UP):  # Python would round a half to the even side
        digits = f"{abs(exact):{',' if grouped else ''}.{len(decimals)}f}"
    sign = "-" if exact < 0 and digits.strip("0.") else ""
    return sign + digits.zfill(len(whole) + len(decimals) + bool(decimals)) + percent


def _time(value: datetime.time, style: str) -> str:
    parts = _TIME_PARTS.findall(re.sub(r"^\[\$[^]]*]", "", style.split(";")[0]))  # less its locale
    twelve_hours = "AM/PM" in style.upper()
    hour = (value.hour % 12 or 12) if twelve_hours else value.hour
    numbers = {"h": hour, "m": value.minute, "s": value.second}
    text = ""
    for part in parts:
        if part.upper() == "AM/PM":
            text += "AM" if value.hour < 12 else "PM"
        elif part[0].lower() in numbers:
            text += f"{numbers[part[0].lower()]:0{len(part)}}"
        elif part[0] in '\\"':
            text += part[1:].removesuffix('"')
        elif part in ":. ":
            text += part
        else:
            return f"{SPOILED}a time ({value}) in the format {quoted(style)}"
    return text
