"""What an answer accepts and refuses, as the authors of packs write it."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from games.engine.quiz.typed.gists import essence, gist
from games.engine.quiz.typed.phrases import Phrase, readings
from games.engine.quiz.typed.spelling import has_words, is_russian, split

MAX_VARIANTS = 16

# Only these: «<Битва> при Пуатье» has an optional word, not a tag.
TAG = re.compile(r"</?(?:i|b|u|em|strong|span|a|p|br|su[bp])(?: [^<>]*=[^<>]*)? ?/?>", re.I)
BRACKETS = re.compile(r"(\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>)")
LABEL = re.compile(
    r"""\b(?:
      (?P<refuse>не\ ?зач[её]т|не\ (?:принима|засчитыва)(?:ть|ется|ются)|(?:do\ not|don.t)\ accept)
    | (?P<accept>зач[её]т|(?:принима|засчитыва)(?:ть|ется|ются)|(?:also\ )?accept(?:ed|able)?|also)
    | комментарий|источники?|автор|prompt\ on
    )(?:\ ?:|(?<=зач[её]т)\ [-–—]\ |(?<=prompt\ on))""",
    re.I | re.VERBOSE,
)
# Within brackets no colon is needed.
REFUSAL = re.compile(
    r"(?:(?:but |но |а )?(?:not|не)(?: accept| принимать| засчитывать)?|(?:do not|don.t) accept"
    r"|незач[её]т)[: ]+(.+)|(.+) (?:is |was )?not accept(?:ed|able)",
    re.I,
)
OFFER = re.compile(
    r"(?:or|a\.?k\.?a\.?|(?:also )?(?:accept(?:ed|able)?|known as)|also(?: called)?|formerly"
    r"|или|либо|он[аио]? же|также|иначе|зач[её]т|(?:принима|засчитыва)(?:ть|ется|ются))[: ]+(.+)"
    r"|(.+?)(?: is| was)?(?: also)? (?:accept(?:ed|able)|ok)",
    re.I,
)
SOME_OF = re.compile(r"\((?:any )?(1|one|\d|two|three) of\b[^()]*\)", re.I)
# «Зачёт: по фамилии» speaks to the host.
ADVICE = re.compile(r"по (?:смыслу|фамили|слов|упоминани)|точный ответ|любо[йе] |любая |any ", re.I)
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
TITLE = re.compile(r"^(?:sir|dr|mrs?|king|queen|president|general|captain|lord|pope)\.? ", re.I)
# "A Viking" is one of many.
CAPITALISED = re.compile(r"(?<!\b[Aa] )(?<!\b[Aa]n )\b[A-ZА-ЯЁ]\w+")
INITIAL = re.compile(r"(?<=\w\w) [A-Z]\.$")
# A bare "or" is as often part of the answer: "trick or treat", "To be, or not to be".
PLAIN_OR = re.compile(r", или (?!не )| or (?=an? [a-z])")


class Answer(NamedTuple):
    # A reply that copies the whole answer is right, however odd that is.
    gist: str
    accepted: tuple[Phrase, ...]
    refused: tuple[Phrase, ...]


@lru_cache(maxsize=256)
def read(written: str) -> Answer:
    text = html.unescape(TAG.sub("", written)).replace("\\", "")
    if not has_words(text):
        text = written
    text = " ".join(text.split())
    accepted: list[str] = []
    refused: list[str] = []
    main = _take_labels(_take_brackets(text, accepted, refused), accepted, refused)
    accepted = [*_alternatives(main), *accepted]
    names = frozenset(split(" ".join(_names(text))))
    return Answer(gist(written), _phrases(accepted, names), _phrases(refused, names))


def _take_brackets(text: str, accepted: list[str], refused: list[str]) -> str:
    """The text without its remarks in brackets, such as "(or Burma)" and "(not Mars)"."""
    pieces = BRACKETS.split(text)
    for index in range(1, len(pieces), 2):
        inside = pieces[index][1:-1].strip()
        if refusal := REFUSAL.fullmatch(inside):
            refused += _items(refusal[1] or refusal[2], text)
            pieces[index] = ""
        elif offer := OFFER.fullmatch(inside):
            offered = _take_labels(offer[1] or offer[2], accepted, refused)
            before, after = pieces[index - 1], pieces[index + 1]
            if before.strip() and re.match(r" \w", after) and not LABEL.match(after, 1):
                # "Abraham (or Abe) Lincoln" offers another word, not another answer.
                head, _, word = before.rstrip().rpartition(" ")
                pieces[index - 1 : index + 1] = [f"{head} ", f"[{word}|{offered}]"]
            else:
                accepted += _items(offered, before)
                pieces[index] = ""
    return "".join(pieces)


def _take_labels(text: str, accepted: list[str], refused: list[str]) -> str:
    """The text before «Зачёт:», «Незачёт:» and the like."""
    labels = list(LABEL.finditer(text))
    starts = [*(label.start() for label in labels), len(text)]
    main = text[: starts[0]]
    for label, end in zip(labels, starts[1:], strict=True):
        if label["accept"] or label["refuse"]:
            (accepted if label["accept"] else refused).extend(_items(text[label.end() : end], main))
    return main


def _items(text: str, main: str) -> list[str]:
    # Where the answer has a comma or an "or" of its own, so may its variants.
    marks = [mark for mark in (", ", " or ", " или ") if mark not in main]
    items = re.split("|".join([";", " / ", *marks]), text)
    return [item for item in items if not ADVICE.match(item.strip())]


def _alternatives(text: str) -> list[str]:
    if some := SOME_OF.match(text):
        listed = text[some.end() :]
        is_one_enough = some[1].lower() in ("1", "one")
        return re.split(r",|;|&|/| or | and ", listed) if is_one_enough else [listed]
    # With no spaces it is AC/DC, and between digits a fraction.
    return [text, *re.split(r"(?<!\d) [/|] | [/|] (?!\d)", text), *PLAIN_OR.split(text)]


def _names(text: str) -> list[str]:
    """Russian packs open every answer with a capital, so there it shows nothing."""
    return [
        word[0]
        for word in CAPITALISED.finditer(text)
        if not is_russian(word[0]) or has_words(text[: word.start()])
    ]


def _phrases(texts: Iterable[str], names: frozenset[str]) -> tuple[Phrase, ...]:
    spelled = dict.fromkeys(spelling for text in texts for spelling in _spellings(text))
    essences = dict.fromkeys(essence(one) for one in spelled if has_words(one))
    return tuple(one for text in islice(essences, MAX_VARIANTS) for one in readings(text, names))


def _options(inside: str) -> list[str]:
    """Of "(Sir Isaac) Newton" the title may go, but "(John Quincy) Adams" is not John Adams."""
    options = inside.split("|")
    shorter = [extra.sub("", option) for extra in (TITLE, INITIAL) for option in options]
    return [*dict.fromkeys([*options, *shorter]), ""]


def _spellings(text: str) -> Iterator[str]:
    """With and without each part in brackets; `[a|b]` offers either."""
    choices = [
        _options(piece[1:-1]) if index % 2 else [piece]
        for index, piece in enumerate(BRACKETS.split(text))
    ]
    shortest = [options[-1] for options in choices]
    for pieces in [shortest, *islice(product(*choices), MAX_VARIANTS)]:
        spelling = "".join(pieces)
        yield spelling
        # Only the pack's own small letter tells "Kill a Mockingbird" from "Vitamin A deficiency".
        yield re.sub(r"(?<=\w) a (?=\w)", " ", spelling)
        yield spelling.translate(UMLAUTS)
