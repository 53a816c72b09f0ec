"""The small values that people type into a cell or a line."""

import re
import unicodedata
from collections.abc import Iterable

from packs.draft import LARGEST_NUMBER
from packs.formats.blocks import MARK, tidy
from packs.line_lists import join_lines, split_lines

FORMULA = re.compile(r"'*[=+\-@]")
"""What a spreadsheet would run, and what would be taken for its guarded form."""

UNIT = r"(?:руб\w*|р|грн|очк\w*|балл\w*|points?|pts?|usd|eur|rub|gbp)\.?"
PRICE = re.compile(
    rf"([-+]?)(\d+|[1-9]\d{{0,2}}(?:[.,'’]\d{{2,3}})*[.,'’]\d{{3}})(?:[.,]0{{0,2}})??(?:{UNIT})?"
)
RESPONSE = re.compile(r"^\(?(?i:what|who|where)( is| are| was| were|['’]s) ")
"""An answer put as a question, as the American show has it."""

YES = {"true", "yes", "y", "1", "x", "+", "да", "истина"}
NO = {"", "false", "no", "n", "0", "-", "нет", "ложь"}


def guard(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def fold(text: str) -> str:
    """A word as it is looked up: without case, ё, spaces or punctuation."""
    plain = unicodedata.normalize("NFKC", text[:80]).casefold().replace("ё", "е")
    return "".join(filter(str.isalnum, plain))


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or Unicode form are one name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def excerpt(text: str) -> str:
    return " ".join(MARK.sub("🖼", text[:60]).split()) + ("…" if len(text) > 60 else "")


def read_price(text: str) -> int | None:
    """Prices are whole, so the mark in 1,000 and in 1.000 can only part thousands."""
    if len(text) > 40:
        return None
    signs = (char for char in text if unicodedata.category(char) not in ("Sc", "Zs", "Cf"))
    match = PRICE.fullmatch("".join(signs).casefold().replace("−", "-"))
    if not match:
        return None
    price = int(match[1] + re.sub(r"\D", "", match[2]))
    return price if abs(price) <= LARGEST_NUMBER else None


def read_flag(text: str) -> bool | None:
    word = text.casefold()
    return True if word in YES else False if word in NO else None


def read_list(text: str) -> tuple[str, ...]:
    return split_lines(re.sub(r"(?<!\\);", "\n", text).replace("\\;", ";")) if text else ()


def write_list(entries: Iterable[str]) -> str:
    return join_lines(filter(None, map(tidy, entries))).replace(";", "\\;")
