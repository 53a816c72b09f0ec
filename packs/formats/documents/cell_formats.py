"""A cell's value as Excel shows it, with the marks of the site's language.

Excel's number formats are close enough to CLDR's patterns for Babel to do the work.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from babel.dates import format_datetime
from babel.numbers import format_decimal, get_decimal_symbol
from django.utils import formats
from django.utils.translation import get_language
from django.utils.translation import gettext as _

# Excel's default dates, whose look depends on the reader's country.
SHORT_DATES = ("mm-dd-yy", "m/d/yy", "General")
TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|e\+|.', re.I | re.S)
DATE_PARTS = {"ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}
FRACTION = re.compile(r"\?/([?\d]+)")


def show(value: object, number_format: str) -> str:
    section = number_format[:255].partition(";")[0]
    try:
        match value:
            case bool():
                return _("TRUE") if value else _("FALSE")
            case int() | float():
                return _number(Decimal(f"{value:.15g}"), section).strip()
            case timedelta():
                minutes, seconds = divmod(round(value.total_seconds()), 60)
                return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
            case date() if section in SHORT_DATES:
                return formats.date_format(value, "SHORT_DATE_FORMAT")
            case date() | time():
                moment = datetime.combine(date.min, value) if isinstance(value, time) else value
                return format_datetime(moment, _date_pattern(section), locale=_locale()).strip()
    except (ArithmeticError, LookupError, ValueError):
        pass
    return str(value)


def _locale() -> str:
    return (get_language() or "en")[:2]


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in '"\\':
        return token[1:].removesuffix('"')
    return "" if token[0] in "[*_" else token


def _date_pattern(section: str) -> str:
    pattern = ""
    for token in TOKEN.findall(section):
        if (code := token.lower())[0] in "ymdhs" or code in DATE_PARTS:
            pattern += DATE_PARTS.get(code, code.replace("m", "M"))
        else:
            pattern += re.sub(r"[A-Za-z]+", r"'\g<0>'", _literal(token).replace("'", "’"))
    # Beside hours or seconds, m stands for minutes.
    pattern = re.sub(r"(?<=h:)M+|M+(?=:s)", lambda found: found[0].lower(), pattern)
    return pattern if "am/pm" in section.lower() else pattern.replace("h", "H")


def _number(value: Decimal, section: str) -> str:
    if parts := FRACTION.search(section):
        most = int(parts[1].replace("?", "9"))
        whole, rest = divmod(Fraction(abs(value)).limit_denominator(most), 1)
        return f"{'-' * (value < 0)}{whole or ''} {rest}" if rest else str(int(value))
    tokens = TOKEN.findall(section)
    digits = [index for index, token in enumerate(tokens) if token in "#0"]
    if not digits:
        return str(value).replace(".", get_decimal_symbol(_locale()))
    start, end = digits[0], digits[-1] + 1
    mask = "".join(token for token in tokens[start:end] if token.upper() in "#0,.E+").upper()
    with localcontext(rounding=ROUND_HALF_UP):
        shown = format_decimal(value * 100 ** tokens.count("%"), mask, locale=_locale())
    return "".join([*map(_literal, tokens[:start]), shown, *map(_literal, tokens[end:])])
