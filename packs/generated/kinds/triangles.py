"""Triangles to count, from three to twenty. The answer shows each of them."""

import math
from collections import Counter
from functools import cache
from random import Random

from msgspec import Struct

from packs.generated import extracts
from packs.generated.drawing import HEIGHT, WHITE, WIDTH, Point, line, picture, polygon, tag
from packs.generated.kind import Kind, Language, Puzzle, numbered
from packs.generated.shapes import BRIGHT

Points = tuple[Point, ...]


class Figure(Struct, frozen=True, array_like=True):
    """Each triangle comes with the number of pieces that it is made of."""

    frame: Points
    lines: tuple[Points, ...]
    triangles: tuple[tuple[int, Points], ...]


@cache
def _figures() -> dict[str, Figure]:
    return extracts.read("triangles.json", dict[str, Figure])


def _ask(subject: str, language: Language) -> Puzzle:
    figure = _figures()[subject]
    lines = [line(one, width=9) for one in figure.lines]
    return Puzzle(
        text={
            "en": "How many triangles, big and small?",
            "ru": "Сколько треугольников, больших и малых?",
        }[language],
        form="number",
        right=(str(len(figure.triangles)),),
        picture=picture(polygon(figure.frame, Random(subject).choice(BRIGHT), 9), *lines),
        answer_picture=_one_by_one(figure, lines),
        comment=_breakdown(figure, language),
    )


def _one_by_one(figure: Figure, lines: list[str]) -> str:
    columns = math.ceil(math.sqrt(len(figure.triangles)))
    top = HEIGHT * (columns - math.ceil(len(figure.triangles) / columns)) / 2
    copies = (
        tag(
            "g",
            polygon(figure.frame, WHITE, 9),
            polygon(corners, BRIGHT[pieces % len(BRIGHT)], 9),
            *lines,
            transform=f"translate({WIDTH * (index % columns)} {top + HEIGHT * (index // columns)})",
        )
        for index, (pieces, corners) in enumerate(figure.triangles)
    )
    return picture(tag("g", *copies, transform=f"scale({1 / columns:.4f})"))


def _breakdown(figure: Figure, language: Language) -> str:
    sizes = Counter(pieces for pieces, _corners in figure.triangles)
    single = {"en": "made of one piece: {count}", "ru": "из одной части: {count}"}[language]
    joined = {"en": "of {pieces} pieces: {count}", "ru": "из {pieces} частей: {count}"}[language]
    parts = (
        (single if pieces == 1 else joined).format(count=count, pieces=pieces)
        for pieces, count in sizes.items()
    )
    return f"{'; '.join(parts).capitalize()}."


KINDS = (
    Kind(
        key="triangles",
        group="eyes",
        name={"en": "Counting triangles", "ru": "Сколько треугольников"},
        titles={
            "en": ("Bermuda triangles", "Try angles", "Love triangles", "Three sides to it"),
            "ru": ("Бермудские треугольники", "Острые углы", "Перепись треугольников"),
        },
        subjects=lambda _language: numbered(30),
        ask=_ask,
    ),
)
