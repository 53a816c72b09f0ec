"""Famous tunes: played straight, played backwards, and tapped out."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from random import Random
from statistics import median

from msgspec import Struct

from packs.generated import extracts
from packs.generated.kind import LEVELS, Kind, Ladder, Language, Puzzle
from packs.generated.notes import chords
from packs.generated.synthesis import PIANO, WOOD, Note, played, wav

OPTIONS = 4
KNOCK_HERTZ = 620
# Rhythms are told apart by this many of their first steps, of which so many must differ.
OPENING, FEWEST_DIFFERENCES = 12, 5
# A tune that keeps to one length of note for more than this share has no rhythm to know it by.
EVENEST = 0.8


class Known(Struct, frozen=True):
    """`level` says how well the guests of one language know a tune."""

    level: int
    titles: tuple[str, ...]
    comment: str


class Tune(Struct, frozen=True):
    beat_ms: int
    notes: str
    known: dict[Language, Known] = {}
    demo: bool = False

    @property
    def melody(self) -> list[Note]:
        written = chords(self.beat_ms, self.notes)
        return [(max(pitches, default=0), held_ms) for _start, held_ms, pitches in written]


@cache
def all_tunes() -> dict[str, Tune]:
    return extracts.read("tunes.toml", dict[str, Tune])


def _known_tunes(language: Language) -> Ladder:
    known = _known(language)
    return [[key for key in known if known[key].level == level] for level in range(1, LEVELS + 1)]


def _rhythmic_tunes(language: Language) -> Ladder:
    return [list(filter(_has_a_rhythm, level)) for level in _known_tunes(language)]


def _ask_straight(key: str, language: Language) -> Puzzle:
    known = _known(language)[key]
    return Puzzle(
        text={"en": "Name this tune.", "ru": "Что это за мелодия?"}[language],
        sound=wav(played(all_tunes()[key].melody, PIANO)),
        right=known.titles,
        comment=known.comment,
    )


def _ask_backwards(key: str, language: Language) -> Puzzle:
    text = {
        "en": "Which tune is being played backwards?",
        "ru": "Какая мелодия звучит задом наперёд?",
    }[language]
    sound = wav(played(all_tunes()[key].melody, PIANO)[::-1])
    return _choice(text, sound, key, _known(language), language)


def _ask_rhythm(key: str, language: Language) -> Puzzle:
    text = {
        "en": "Which tune is being tapped out?",
        "ru": "Ритм какой мелодии мы выстукиваем?",
    }[language]
    knocks = [(pitch and KNOCK_HERTZ, held_ms) for pitch, held_ms in all_tunes()[key].melody]
    unlike = (other for other in _known(language) if _rhythms_differ(key, other))
    return _choice(text, wav(played(knocks, WOOD)), key, unlike, language)


def _choice(text: str, sound: bytes, key: str, rivals: Iterable[str], language: Language) -> Puzzle:
    """The wrong options are about as well known as the right one, so that it does not stand out."""
    known, rng = _known(language), Random(f"{text} {key}")
    others = [other for other in rivals if other != key]
    others.sort(key=lambda other: abs(known[other].level - known[key].level) + 2 * rng.random())
    options = [key, *others[: OPTIONS - 1]]
    rng.shuffle(options)
    return Puzzle(
        text=text,
        sound=sound,
        options=tuple(known[option].titles[0] for option in options),
        right=known[key].titles[:1],
        answer_sound=wav(played(all_tunes()[key].melody, PIANO)),
        comment=known[key].comment,
    )


def _known(language: Language) -> dict[str, Known]:
    tunes = all_tunes().items()
    return {key: tune.known[language] for key, tune in tunes if language in tune.known}


@cache
def _steps(key: str) -> list[int]:
    """The times from the start of each note to the start of the next."""
    tune = all_tunes()[key]
    starts = [start_ms for start_ms, _held, pitches in chords(tune.beat_ms, tune.notes) if pitches]
    return [later - earlier for earlier, later in pairwise(starts)]


def _has_a_rhythm(key: str) -> bool:
    return max(Counter(_steps(key)).values()) <= EVENEST * len(_steps(key))


def _rhythms_differ(key: str, other: str) -> bool:
    """At any tempo, since a guest does not know how fast we would play the other."""
    ratios = [a / b for a, b in zip(_steps(key)[:OPENING], _steps(other), strict=False)]
    tempo = median(ratios)
    return sum(not 0.8 < ratio / tempo < 1.25 for ratio in ratios) >= FEWEST_DIFFERENCES


KINDS = (
    Kind(
        key="tunes",
        group="sounds",
        name={"en": "Name the tune", "ru": "Узнайте мелодию"},
        titles={
            "en": ("Name that tune", "Earworms", "One-finger piano", "That rings a bell"),
            "ru": ("Одним пальцем", "Знакомый мотив", "Маэстро, музыку!", "С трёх нот"),
        },
        subjects=_known_tunes,
        ask=_ask_straight,
        suits_a_final=False,
    ),
    Kind(
        key="tunes_backwards",
        group="sounds",
        name={"en": "Tunes backwards", "ru": "Мелодии задом наперёд"},
        titles={
            "en": ("Bach to front", "Be kind, rewind", "Decomposing", "Tunes in reverse"),
            "ru": ("Музыка задом наперёд", "Обратная перемотка", "Си-ля-соль-фа-ми-ре-до"),
        },
        subjects=_known_tunes,
        ask=_ask_backwards,
        suits_a_final=False,
    ),
    Kind(
        key="rhythms",
        group="sounds",
        name={"en": "Tunes by their rhythm", "ru": "Мелодии по ритму"},
        titles={
            "en": ("I got rhythm", "Knock, knock", "Tunes on tap", "Beats me"),
            "ru": ("Чувство ритма", "Тук-тук, кто там?", "Концерт для дятла", "Сосед стучит"),
        },
        subjects=_rhythmic_tunes,
        ask=_ask_rhythm,
        suits_a_final=False,
    ),
)
