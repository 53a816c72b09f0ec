"""From a kind and a seed to a theme. Pure: media comes back as bytes."""

import hashlib
from collections.abc import Container, Iterable
from random import Random
from string import ascii_uppercase
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from packs import draft
from packs.generated.kind import Kind, Language, Puzzle

Audience = Literal["family", "grown_up"]
Files = dict[str, bytes]

RUNGS: dict[Audience, tuple[int, ...]] = {"family": (1, 2, 3, 4, 5), "grown_up": (3, 4, 5, 6, 7)}
# A final is written down with time to think, by everyone: it must not be out of their reach.
FINAL_RUNG: dict[Audience, int] = {"family": 4, "grown_up": 6}
WARNING_MS = 5000


class Made(Struct, frozen=True):
    """Its questions have no prices yet. An item's `file` is a key of `files`."""

    theme: draft.Theme
    files: Files


def origin(kind: Kind, subject: str) -> str:
    return f"{kind.key}:{subject}"


def split_origin(its_origin: str) -> tuple[str, str]:
    """Its kind's key, and its subject."""
    key, _colon, subject = its_origin.partition(":")
    return key, subject


def pick_subjects(
    kind: Kind,
    language: Language,
    levels: Iterable[int],
    rng: Random,
    *,
    played: Container[str] = (),
    taken: Container[str] = (),
) -> list[str] | None:
    """One of each level, or None if a level has run out.

    `played` holds origins, and `taken` the subjects that this game has already.
    """
    ladder, subjects = kind.subjects(language), []
    for level in levels:
        left = [
            one for one in ladder[level - 1] if one not in taken and origin(kind, one) not in played
        ]
        if not left:
            return None
        subjects.append(rng.choice(left))
    return subjects


def make_theme(kind: Kind, language: Language, subjects: Iterable[str], rng: Random) -> Made:
    files: Files = {}
    questions = tuple(
        _question(kind.ask(subject, language), origin(kind, subject), files) for subject in subjects
    )
    title = rng.choice(kind.titles[language])
    info = draft.Info(sources=kind.credits)
    return Made(draft.Theme(name=title, questions=questions, info=info), files)


def _question(puzzle: Puzzle, its_origin: str, files: Files) -> draft.Question:
    options = tuple(
        draft.Option(label=label, content=(draft.Item(text=text),))
        for label, text in zip(ascii_uppercase, puzzle.options, strict=False)
    )
    right = (ascii_uppercase[puzzle.options.index(puzzle.right[0])],) if options else puzzle.right
    # An answer with no picture of its own repeats the whole question, and the options crowd it.
    answer_picture = puzzle.answer_picture or (puzzle.picture if options else "")
    return draft.Question(
        content=_content(puzzle, files),
        right=right,
        wrong=puzzle.wrong,
        answer_content=_media(answer_picture, puzzle.answer_sound, files),
        answer_kind="select" if options else puzzle.form,
        options=options,
        deviation=puzzle.deviation,
        info=draft.Info(comment=puzzle.comment),
        origin=its_origin,
    )


def _content(puzzle: Puzzle, files: Files) -> tuple[draft.Item, ...]:
    media = _media(puzzle.picture, puzzle.sound, files, puzzle.glimpse_ms)
    if puzzle.glimpse_ms:
        # The words come first and alone, or guests would spend the glimpse reading them.
        warning = draft.Item(text=puzzle.text, duration_ms=WARNING_MS)
        # One line stays, which leaves the picture more of the screen.
        heading = draft.Item(text=puzzle.text.splitlines()[0], with_next=True)
        return (warning, heading, *media, draft.Item(text=puzzle.text))
    return (draft.Item(text=puzzle.text, with_next=bool(media)), *media)


def _media(
    picture: str, sound: bytes, files: Files, duration_ms: int = 0
) -> tuple[draft.Item, ...]:
    items = []
    if picture:
        name = _keep(picture.encode(), "svg", files)
        image = draft.Item(kind="image", file=name, name=name, duration_ms=duration_ms)
        items.append(replace(image, with_next=bool(sound)))
    if sound:
        name = _keep(sound, "wav", files)
        items.append(draft.Item(kind="audio", file=name, name=name))
    return tuple(items)


def _keep(content: bytes, extension: str, files: Files) -> str:
    """An export shows this name, so it must tell nothing."""
    name = f"{hashlib.sha256(content).hexdigest()[:16]}.{extension}"
    files[name] = content
    return name
