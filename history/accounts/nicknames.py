"""What a nickname may be, and when two are the same."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from history import names

SHORTEST, LONGEST = 3, 20
# Folding the case can turn one letter into three.
LONGEST_KEY = 3 * LONGEST

RESERVED = frozenset(
    {"host", "admin", "administrator", "moderator", "root", "system", "bot", "guest", "coach"}
    | {"хост", "ведущий", "ведущая", "админ", "администратор", "модератор"}
    | {"бот", "гость", "тренер"}
)
DOTTED_I = "i\u0307"


def normalised(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def key(nickname: str) -> str:
    """Kept in a column, since SQLite ignores case only in ASCII. Turkish has four I's."""
    return names.key(normalised(nickname).upper()).replace(DOTTED_I, "i")


def checked(typed: str) -> str:
    nickname = normalised(typed)
    if not (SHORTEST <= len(nickname) <= LONGEST and _is_one_word(nickname)):
        raise ValidationError(_("A nickname is 3–20 letters, digits or _, with no spaces."))
    if key(nickname).strip("_") in RESERVED:
        raise ValidationError(_("This nickname is reserved. Choose another."))
    return nickname


def _is_one_word(text: str) -> bool:
    """Hindi and Thai write vowels as marks, so a mark may follow a letter."""
    after_letter = False
    for char in text:
        category = unicodedata.category(char)
        after_letter = char.isalpha() or (after_letter and category in ("Mn", "Mc"))
        if not (after_letter or char.isdecimal() or char == "_"):
            return False
    # Some letters draw nothing, and a pile of marks climbs over the next row.
    return names.clean(text) == text
