"""Anagrams, missing vowels and grids from nouns.toml and phrases.toml.

A puzzle is kept only if the dictionary has no second answer to it, and it spells nothing rude.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise, product
from random import Random

from dictionaries import is_rude, plain, words_of
from files import DATA, write

Entry = tuple[str, int, str, list[str]]
"""The answer, its level, its clue, and the lines of letters that guests see."""
Step = tuple[int, int]

ATTEMPTS = 400
VOWELS = re.compile("[aeiouаеёиоуыэюя]")
ANAGRAM_LEVELS = {4: 1, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 7}
# A word whose share of vowels is this high has lost most of its look.
VOWEL_HEAVY = 0.42
# Columns, rows, the lengths of the word, and the steps by which it may run.
GRIDS: dict[int, tuple[int, int, tuple[int, ...], tuple[Step, ...]]] = {
    1: (6, 3, (4,), ((1, 0),)),
    2: (5, 5, (4, 5), ((0, 1),)),
    3: (7, 6, (5, 6), ((1, 0), (0, 1))),
    4: (6, 6, (5, 6), ((-1, 0), (0, -1))),
    5: (6, 6, (5,), ((1, 1), (1, -1))),
    6: (8, 6, (5, 6), ((1, 1), (1, -1))),
    7: (8, 6, (5, 6), ((-1, 1), (-1, -1))),
}
GRIDS_A_LEVEL = 30
SHORTEST_RIVAL = 4


def extract() -> None:
    makers = {"anagrams": _anagrams, "vowels": _vowels, "grids": _grids}
    for name, make in makers.items():
        for language in ("en", "ru"):
            entries = sorted(make(language), key=lambda entry: (entry[1], entry[0]))
            write(f"{name}.{language}.json", {answer: rest for answer, *rest in entries})


def _clues(table: str, language: str, split: Callable[[str], list[str]]) -> dict[str, str]:
    categories = tomllib.loads((DATA / table).read_text(encoding="utf-8")).values()
    return {word: one["clue"][language] for one in categories for word in split(one[language])}


@cache
def _nouns(language: str) -> dict[str, str]:
    """Without those that the dictionary lacks, so that no misspelling gets through."""
    clues = _clues("nouns.toml", language, str.split)
    return {word: clue for word, clue in clues.items() if plain(word) in words_of(language)}


def _anagrams(language: str) -> Iterator[Entry]:
    spellings = Counter("".join(sorted(word)) for word in words_of(language))
    for word, clue in _nouns(language).items():
        if len(word) in ANAGRAM_LEVELS and spellings["".join(sorted(plain(word)))] == 1:
            rng = Random(word)
            scrambles = ("".join(rng.sample(word, len(word))) for _attempt in range(ATTEMPTS))
            # On a ring of tiles a scramble can be read from any letter, and both ways.
            rings = {one: f"{one * 2} {one[::-1] * 2}" for one in scrambles}
            clean = [one for one, ring in rings.items() if not is_rude(ring, language)]
            if clean:
                scramble = min(clean, key=lambda one: _left_in_order(one, word))
                yield word, ANAGRAM_LEVELS[len(word)], clue, [scramble]


def _left_in_order(scramble: str, word: str) -> int:
    neighbours = sum(one + other in f"{word} {word[::-1]}" for one, other in pairwise(scramble))
    return neighbours + sum(one == other for one, other in zip(scramble, word, strict=True))


def _vowels(language: str) -> Iterator[Entry]:
    for entry in (*_words_without_vowels(language), *_phrases_without_vowels(language)):
        if not is_rude("".join(entry[3]).replace(" ", ""), language):
            yield entry


def _words_without_vowels(language: str) -> Iterator[Entry]:
    """Gaps show where the vowels were on the first two levels, and nothing does on the others."""
    fitting = defaultdict(set)
    for word in words_of(language):
        fitting[VOWELS.sub("_", word)].add(word)
        fitting[VOWELS.sub("", word)].add(word)
    for word, clue in _nouns(language).items():
        pattern, skeleton = VOWELS.sub("_", word), VOWELS.sub("", word)
        # A Russian plural differs by a vowel alone, and is the same answer.
        own = {plain(word), *(plain(word).rstrip("ая") + ending for ending in "ыи")}
        can_close_up = len(word) > 5 and fitting[skeleton] <= own
        if can_close_up and _vowel_share(word) >= VOWEL_HEAVY:
            yield word, 5, clue, [skeleton]
        elif can_close_up and len(skeleton) <= 5:
            yield word, 3, clue, [skeleton]
        elif 4 <= len(word) <= 9 and fitting[pattern] <= own:
            yield word, 1 if len(word) <= 6 else 2, clue, [pattern]


def _phrases_without_vowels(language: str) -> Iterator[Entry]:
    """The third with the fewest vowels keep their spaces. The rest get false ones."""
    clues = _clues("phrases.toml", language, str.splitlines)
    for place, phrase in enumerate(sorted(clues, key=_vowel_share)):
        level = (4, 6, 7)[3 * place // len(clues)]
        words = re.findall(r"\w+", VOWELS.sub("", phrase.lower()))
        yield phrase, level, clues[phrase], words if level == 4 else _respaced(words, phrase)


def _vowel_share(text: str) -> float:
    return len(VOWELS.findall(text.lower())) / sum(map(str.isalpha, text))


def _respaced(words: list[str], seed: str) -> list[str]:
    rng, letters = Random(seed), "".join(words)
    true_cuts = {len("".join(words[:count])) for count in range(1, len(words))}
    cuts = [0]
    while len(letters) - cuts[-1] > 4:
        places = range(cuts[-1] + 2, cuts[-1] + 5)
        cuts.append(rng.choice([cut for cut in places if cut not in true_cuts] or places))
    return [letters[start:end] for start, end in pairwise([*cuts, len(letters)])]


def _grids(language: str) -> Iterator[Entry]:
    unused = [word for word in _shuffled_nouns(language) if not is_rude(word, language)]
    for level, (_columns, _rows, lengths, _steps) in GRIDS.items():
        fitting = (word for word in list(unused) if len(word) in lengths)
        grids = ((word, grid) for word in fitting if (grid := _grid(word, level, language)))
        for _count, (word, grid) in zip(range(GRIDS_A_LEVEL), grids, strict=False):
            unused.remove(word)
            yield word, level, _nouns(language)[word], grid


def _grid(word: str, level: int, language: str) -> list[str] | None:
    columns, rows, _lengths, steps = GRIDS[level]
    rng, alphabet = Random(word), plain("".join(_nouns(language)))
    for _attempt in range(ATTEMPTS):
        cells = {(x, y): rng.choice(alphabet) for y in range(rows) for x in range(columns)}
        dx, dy = rng.choice(steps)
        runs = ([(x + dx * n, y + dy * n) for n in range(len(word))] for x, y in cells)
        run = rng.choice([one for one in runs if one[-1] in cells])
        cells.update(zip(run, word, strict=True))
        if _hides_only(run, cells, language):
            return ["".join(cells[x, y] for x in range(columns)) for y in range(rows)]
    return None


def _hides_only(run: list[Step], cells: dict[Step, str], language: str) -> bool:
    """A shorter word may lie within the hidden one, since guests are told its length."""
    for (x, y), dx, dy in product(cells, (-1, 0, 1), (-1, 0, 1)):
        ray = [(x + dx * n, y + dy * n) for n in range(8 if dx or dy else 1)]
        letters = plain("".join(cells.get(cell, "") for cell in ray))
        if is_rude(letters, language):
            return False
        for length in range(SHORTEST_RIVAL, len(letters) + 1):
            is_ours = ray[:length] == run or set(ray[:length]) < set(run)
            if letters[:length] in words_of(language) and not is_ours:
                return False
    return True


def _shuffled_nouns(language: str) -> list[str]:
    """Seeded word by word, so that a new noun moves few of the others."""
    return sorted(_nouns(language), key=lambda word: Random(f"grids{word}").random())
