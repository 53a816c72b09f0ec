"""From text to words, numbers and signs, without case, accents or punctuation."""

import re
import unicodedata

Words = tuple[str, ...]

# Stands between the items of a list.
BREAK = "/"
OVER = "÷"
DECADE = "'s"

SPELLINGS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("'`´‘’ʼ™®©\ufe0e\ufe0f", "")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "♯": "#", "№": " ", "⁄": "/"}
    | {"&": " and ", "º": "°"}
)
# Marks on other letters make new letters: й is not и, nor が か.
ACCENTS = re.compile(r"(?<=[a-zα-ω])[\u0300-\u036f]+|(?<=е)\u0308|[\u0300\u0301]")
POWER = re.compile(r"[⁻⁰¹²³⁴-⁹]+")
FRACTION = re.compile(r"[¼-¾⅐-⅞]")
CYRILLIC = re.compile(r"[а-я]")

# One comma or dot before three digits may be a decimal point, unless the digits are zeros.
THOUSANDS = re.compile(
    r"(?<![\d.,])[1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3}){2,}|(?:\.\d{3}){2,}|[.,]000|,\d{3}(?=\.\d))"
    r"(?!\d)"
)
DATE = re.compile(r"(?<!\d)\d+([./])\d+(?:\1\d+)+")
DECADES = re.compile(r"(?<=\d0)s\b|(?:(?<=\d{3}0)|(?<=\b[4-9]0))-?ы?[ех]\b")
ORDINAL_ENDING = re.compile(
    r"(?<=\d)(?:st|nd|rd|th|-?(?:[оыи]?й|а?я|[ое]?го)|-(?:о?е|[оы]?м|о?му|у?ю|[уе]?х|[тм]и))\b"
)
INITIALS = re.compile(r"\b[^\W\d_](?:\. ?[^\W\d_]\b)+")
COMMA = re.compile(r"(?<!\d),|,(?!\d)")
TOKEN = re.compile(
    r"""
    (?:(?<![\w-])-)? (?:\d+(?:[.,]\d+)? | (?<![\w.])\.\d+)   # a number, perhaps below zero
    | \b[a-z]{1,2}-$                                         # a grade or a blood group
    | 's
    | [^\W\d_]+ (?:[+\#]+(?![\w+\#]))?                       # a word, perhaps C++ or F#
    | \S
    """,
    re.VERBOSE,
)
GROUPED = re.compile(r"-?[1-9]\d{0,2},\d{3}")
NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
# Unicode files these under punctuation, yet they change an answer.
SIGNS = frozenset({"#", "%", "‰", "@", BREAK, DECADE})
OPERATORS = {"/": OVER, "*": "×"}


def bare(text: str) -> str:
    """In lower case, with single spaces and nothing invisible."""
    if not text.isprintable():
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(text.casefold().split())


def split(text: str) -> Words:
    text = _mark_lists(_tidy_numbers(_fold(text)))
    text = INITIALS.sub(lambda letters: re.sub("[. ]", "", letters[0]), text)
    words = [_decimal(token) for token in TOKEN.findall(text) if not _is_punctuation(token)]
    return tuple(" ".join(words).strip(f" {BREAK}").split())


def joined(words: Words) -> str:
    """Spaces count only around numbers: Spider-Man is Spiderman, but 3:2 is not 32."""
    return "".join(f" {word} " if word[-1].isdigit() else word for word in words)


def is_number(word: str) -> bool:
    return bool(NUMBER.fullmatch(word))


def is_russian(text: str) -> bool:
    return bool(CYRILLIC.search(text))


def has_words(text: str) -> bool:
    return any(char.isalnum() for char in text)


def _fold(text: str) -> str:
    text = POWER.sub(r"^\g<0>", re.sub(r"(?<=\w)['’]n['’](?=\w)", " and ", bare(text)))
    text = FRACTION.sub(r" \g<0>", text).translate(SPELLINGS)
    text = unicodedata.normalize("NFKD", text).casefold().translate(SPELLINGS)
    return unicodedata.normalize("NFC", ACCENTS.sub("", text))


def _tidy_numbers(text: str) -> str:
    text = re.sub(r"(?<=\d) ?([-/*]) ?(?=\d)", r"\1", text)
    text = re.sub(r"^- (?=\d)", "-", text)
    text = THOUSANDS.sub(lambda number: re.sub("[ ,.]", "", number[0]), text)
    text = DATE.sub(lambda date: date[0].replace(date[1], " "), text)
    text = re.sub(r"(?<=\d)[/*](?=\d)", lambda sign: OPERATORS[sign[0]], text)
    return ORDINAL_ENDING.sub("", DECADES.sub(f" {DECADE}", text))


def _mark_lists(text: str) -> str:
    # One comma makes no list: "Paris, France".
    if len(COMMA.findall(text.strip(",.!? "))) > 1:
        text = COMMA.sub(BREAK, text)
    return re.sub(r"[?;|/]+", BREAK, text)


def _is_punctuation(token: str) -> bool:
    return len(token) == 1 and token not in SIGNS and unicodedata.category(token)[0] == "P"


def _decimal(token: str) -> str:
    if not token[-1].isdigit() or GROUPED.fullmatch(token):
        return token
    return re.sub(r"^(-?)\.", r"\g<1>0.", token.replace(",", "."))
