"""A stored number as a spreadsheet shows it, with the marks of the site's language."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from django.utils import dateformat, formats

SHORT_DATE = "[short date]"
"""Excel's default date, whose look depends on the reader's country."""

TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|[#0?][#0?,.]*(?:e[+-]0+)?|\.[#0]+|.',
    re.IGNORECASE | re.DOTALL,
)
DATE_PARTS = {
    "y": ("y", "y", "Y"),
    "m": ("n", "m", "M", "F"),
    "d": ("j", "d", "D", "l"),
    "h": ("G", "H"),
    "s": ("s",),
}
LONGEST_FORMAT = 255


def show(stored: str, number_format: str, from_1904: bool = False) -> str:
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        value = float(stored)
    except ValueError:
        try:
            value = (datetime.fromisoformat(stored).replace(tzinfo=None) - epoch) / timedelta(1)
        except ValueError:
            return stored.strip()
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(number_format[:LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    try:
        if any(_is_date_part(token.lower()) for token in sections[0]):
            # Excel counts a 29 February 1900 that never was.
            early = not from_1904 and 1 <= value < 60
            return _date(value, epoch + timedelta(early), sections[0]).strip()
        if value < 0 and len(sections) > 1:
            return _number(-value, sections[1]).strip() or _general(value)
        return ("-" if value < 0 else "") + _number(abs(value), sections[0]).strip()
    except (ArithmeticError, ValueError):
        return _general(value)


def _is_date_part(token: str) -> bool:
    return token[0] in DATE_PARTS or token in (SHORT_DATE, "[h]", "[hh]", "[m]", "[mm]")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in '"\\':
        return token[1:].removesuffix('"')
    return "" if token[0] in "[*" else " " if token[0] == "_" else token


def _general(value: float) -> str:
    return f"{value:.15g}".upper().replace(".", formats.get_format("DECIMAL_SEPARATOR"))


def _date(value: float, epoch: datetime, tokens: list[str]) -> str:
    seconds = round(value * 86_400)
    moment = epoch + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens]
    parts = [code.lstrip("[")[0] for code in codes if _is_date_part(code)]
    shown, index = [], 0
    for token, code in zip(tokens, codes, strict=True):
        if not _is_date_part(code):
            half = "AM" if moment.hour < 12 else "PM"
            shown.append(half if code == "am/pm" else _literal(token))
            continue
        beside_time = parts[index - 1 : index] == ["h"] or parts[index + 1 : index + 2] == ["s"]
        index += 1
        if code == SHORT_DATE:
            shown.append(formats.date_format(moment, "SHORT_DATE_FORMAT"))
        elif code[0] == "[":
            shown.append(str(seconds // (3600 if code[1] == "h" else 60)).zfill(len(code) - 2))
        elif code in ("m", "mm") and beside_time:
            shown.append(str(moment.minute).zfill(len(code)))
        else:
            choices = ("g", "h") if code[0] == "h" and "am/pm" in codes else DATE_PARTS[code[0]]
            letter = choices[min(len(code), len(choices)) - 1]
            # After a day, Russian puts the month in the genitive.
            shown.append(
                dateformat.format(moment, "E" if letter == "F" and "d" in parts else letter)
            )
    return "".join(shown)


def _number(value: float, tokens: list[str]) -> str:
    masks = [token for token in tokens if re.match(r"\.?[#0?]", token)]
    if masks and "/" in tokens:
        return _fraction(value, tokens, masks)
    value *= 100 ** tokens.count("%")
    if len(masks) > 1:
        return _spread(value, tokens, masks)
    shown = [
        _digits(value, token)
        if token in masks
        else _general(value)
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    ]
    return "".join(shown) if tokens else _general(value)


def _digits(value: float, mask: str) -> str:
    mask, scientific, _exponent = mask.lower().partition("e")
    whole_mask, _point, decimals = mask.replace(",", "").partition(".")
    point: str = formats.get_format("DECIMAL_SEPARATOR")
    if scientific:
        return f"{value:.{len(decimals)}E}".replace(".", point)
    value /= 1000 ** (len(mask) - len(mask.rstrip(",")))
    rounded = Decimal(f"{value:.15g}").quantize(
        Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=60)
    )
    whole, _point, fraction = f"{rounded:f}".partition(".")
    if "," in mask.rstrip(","):
        whole = f"{int(whole):,}".replace(",", formats.get_format("THOUSAND_SEPARATOR"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return whole.zfill(whole_mask.count("0")) + (point + fraction if fraction else "")


def _spread(value: float, tokens: list[str], masks: list[str]) -> str:
    """Digits dealt from the right into a pattern such as 000-00-00."""
    digits = str(round(value))
    shown = []
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        if token not in masks:
            shown.append(_literal(token))
            continue
        width = len(digits) + 1 if index == tokens.index(masks[0]) else len(token)
        shown.append(digits[-width:].zfill(token.count("0")))
        digits = digits[:-width]
    return "".join(reversed(shown))


def _fraction(value: float, tokens: list[str], masks: list[str]) -> str:
    slash = tokens.index("/")
    below = "".join(tokens[slash + 1 :]).strip()
    whole = int(value) if sum(token in masks for token in tokens[:slash]) > 1 else 0
    if below.isdecimal() and int(below):
        top, bottom = round((value - whole) * int(below)), int(below)
    else:
        nearest = Fraction(value - whole).limit_denominator(10 ** len(masks[-1]) - 1)
        top, bottom = nearest.as_integer_ratio()
    if top % bottom == 0:
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}"
