"""The puzzles of a kind, for tests to solve by another route."""

from random import Random

from packs.generated.catalogue import all_kinds
from packs.generated.kind import LANGUAGES


def puzzles(key, languages=LANGUAGES, per_level=None):
    """Each as (language, level, subject, puzzle). With `per_level`, a seeded sample."""
    kind = all_kinds()[key]
    for language in languages:
        for level, subjects in enumerate(kind.subjects(language), 1):
            count = min(per_level or len(subjects), len(subjects))
            for subject in Random(level).sample(list(subjects), count):
                yield language, level, subject, kind.ask(subject, language)
