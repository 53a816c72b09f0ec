"""People's names: one rule for joining a room and for matching across evenings."""

import re
import unicodedata
from functools import lru_cache

MAX_LENGTH = 20

# Enough for Vietnamese, Thai and keycaps; more than this climbs over the neighbouring rows.
MAX_MARKS = 2

# Letters, symbols and marks by category, yet they draw nothing.
BLANKS = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0e\uffa0"
    r"\ufdd0-\ufdef\ufff0-\ufffc\ufffe\uffff\U0001d159\U000e0000-\U000e0fff]"
)
HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Co", "Cs"})

JOINER = "\u200d"
EMOJI_STYLE = "\ufe0f"
PICTURE = r"[©®‼⁉™ℹ\u2194-\u21aa\u231a-\u27bf\u2934\u2935\u2b05-\u2b55〰〽\U0001f000-\U0001faff]"
# The only places where invisible characters do visible work.
EMOJI = re.compile(
    r"(🏴[\U000e0061-\U000e007a]{5}\U000e007f"
    rf"|[0-9#*]{EMOJI_STYLE}\u20e3"
    rf"|{PICTURE}{EMOJI_STYLE}?(?:{JOINER}{PICTURE}{EMOJI_STYLE}?)*)"
)


def clean(raw: str) -> str:
    """The name as it is shown. It may come out empty or longer than MAX_LENGTH."""
    pieces = EMOJI.split(raw)
    pieces[::2] = [_visible(piece) for piece in pieces[::2]]
    composed = unicodedata.normalize("NFC", "".join(pieces))
    return " ".join(_without_stray_marks(composed).split())


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Equal for two spellings of one person's name."""
    plain = unicodedata.normalize("NFKC", _visible(clean(name)))
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return " ".join(folded.replace("ё", "е").split())


def _visible(text: str) -> str:
    return "".join(
        char
        for char in BLANKS.sub("", text).replace(EMOJI_STYLE, "")
        if char.isspace() or unicodedata.category(char) not in HIDDEN_CATEGORIES
    )


def _without_stray_marks(text: str) -> str:
    kept = []
    room = 0
    for char in text:
        if unicodedata.category(char) not in ("Mn", "Me"):
            room = 0 if char.isspace() else MAX_MARKS
            kept.append(char)
        elif room:
            room -= 1
            kept.append(char)
    return "".join(kept)
