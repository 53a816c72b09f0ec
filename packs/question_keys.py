"""What a question is known by once it is played: the same for every copy, at any price."""

import hashlib
from collections.abc import Iterable

from packs.draft import Item, Question

LONGEST = 200
"""A file may state any origin, and PostgreSQL cannot index a long one."""
HALF = 12


def key_of(question: Question) -> str:
    """Its origin, or else a digest of what is asked and then one of the answer."""
    if question.origin:
        return question.origin[:LONGEST]
    options = _words(item for option in question.options for item in option.content)
    answer = question.right[:1] or _words(question.answer_content)
    return _digest(_words(question.content)) + _digest([*options, *answer])


def is_amended(key: str, earlier: str) -> bool:
    """With its wording or its answer as before, a question is still the same one."""
    return key[:HALF] == earlier[:HALF] or key[HALF:] == earlier[HALF:]


def _words(items: Iterable[Item]) -> list[str]:
    return [item.text or item.name or item.url for item in items]


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(" ".join(parts).split()).encode()).hexdigest()[:HALF]
