"""The tour's pack and guests, in either language, with short or very long text."""

import json
from typing import NamedTuple, get_args

from msgspec.structs import replace

from games.engine.quiz.script import Modifier, ModifierKind
from games.engine.quiz.settings import Settings
from packs import draft


class Words(NamedTuple):
    title: str
    round: str
    themes: list[str]
    question: str
    answer: str
    options: list[str]
    comment: str
    names: list[str]


SHORT = {
    "en": Words(
        "Friday quiz",
        "Warm-up",
        ["Birds", "Rivers", "Cinema", "Space", "Kitchen", "Music"],
        "Which bird can turn its head almost all the way round?",
        "The owl",
        ["Owl", "Duck", "Heron", "Swift"],
        "Name the bird",
        ["Anna", "Boris", "Vera", "Greg", "Dasha", "Eugene", "Zoe", "Ivan", "Kate", "Leo"],
    ),
    "ru": Words(
        "Пятничная игра",
        "Разминка",
        ["Птицы", "Реки", "Кино", "Космос", "Кухня", "Музыка"],
        "Какая птица умеет поворачивать голову почти на полный оборот?",
        "Сова",
        ["Сова", "Утка", "Цапля", "Стриж"],
        "Назовите птицу",
        ["Аня", "Боря", "Вера", "Гриша", "Даша", "Женя", "Зоя", "Иван", "Катя", "Лёва"],
    ),
}
PADDING = {
    "en": "as the internationally acknowledged encyclopaedias of the nineteenth century put it",
    "ru": "как писали достопочтенные энциклопедисты девятнадцатого столетия в своих сочинениях",
}
SURNAME = {"en": "Wolfeschlegelsteinhausen", "ru": "Широкощёково-Жемчужникова"}
LONGEST_NAME = 20

PLAIN, MISSED, UNANSWERED, CLUES, PICTURE = ((0, index) for index in range(5))
CAT, PRICED_CAT, GIFT, AUCTION, NO_RISK = ((1, index) for index in range(5))
OPTIONS, NUMBER, POINT, FOR_ALL, STAKE_ALL = ((2, index) for index in range(5))
SOUND, PICTURE_OPTIONS, MINIGAME, SPOKEN, COVERED = ((3, index) for index in range(5))
FINAL_THEMES = 6


def modifier_cells():
    kinds = get_args(ModifierKind)
    return {kind: (4 + place // 5, place % 5) for place, kind in enumerate(kinds)}


def words_for(language, long):
    short = SHORT[language]
    if not long:
        return short

    def pad(text, length):
        return " ".join([text, *[PADDING[language]] * 9])[:length].rsplit(" ", 1)[0]

    return Words(
        title=pad(short.title, 90),
        round=pad(short.round, 60),
        themes=[pad(theme, 70) for theme in short.themes],
        question=pad(short.question, 600),
        answer=pad(short.answer, 160),
        options=[pad(option, 80) for option in short.options],
        comment=pad(short.comment, 200),
        names=[f"{name} {SURNAME[language]}" for name in short.names],
    )


def names_for(words, count):
    names = []
    for seat in range(count):
        lap, place = divmod(seat, len(words.names))
        suffix = f" {lap + 1}" if lap else ""
        names.append(words.names[place][: LONGEST_NAME - len(suffix)] + suffix)
    return names


def _text(text, **fields):
    return draft.Item(text=text, **fields)


def _file(kind, name):
    return draft.Item(kind=kind, file=name, name=name)


def _options(contents):
    return tuple(
        draft.Option(label=label, content=(content,))
        for label, content in zip("ABCD", contents, strict=True)
    )


def _special_cells(words):
    captioned = _text(words.question, with_next=True)
    flags = [_file("image", f"flag-{country}.svg") for country in ("se", "fi", "dk", "no")]
    covered = replace(_file("image", "sight-tower.svg"), reveal="tiles", with_next=True)
    choice = {"answer_kind": "select", "right": ("A",)}
    return {
        PLAIN: {"info": draft.Info(comment=words.comment, host_comment=words.comment)},
        CLUES: {"content": (_text(words.comment), _text(words.question))},
        PICTURE: {
            "content": (captioned, _file("image", "ladybirds.svg")),
            "answer_content": (_file("image", "ladybirds-answer.svg"),),
        },
        CAT: {"kind": "cat", "cat": draft.Cat(theme=words.themes[3], minimum=500, maximum=500)},
        PRICED_CAT: {"kind": "cat", "cat": draft.Cat(minimum=100, maximum=900, step=200)},
        GIFT: {"kind": "cat", "cat": draft.Cat(minimum=300, maximum=300, told="no_question")},
        AUCTION: {"kind": "auction"},
        NO_RISK: {"kind": "no_risk"},
        OPTIONS: {**choice, "options": _options(map(_text, words.options))},
        NUMBER: {"answer_kind": "number", "right": ("270",), "deviation": 10},
        POINT: {
            "content": (_file("image", "sky-orion.svg"),),
            "answer_kind": "point",
            "right": ("0.3,0.3",),
            "deviation": 0.1,
        },
        FOR_ALL: {"kind": "for_all"},
        STAKE_ALL: {"kind": "stake_all"},
        SOUND: {"content": (captioned, _file("audio", "elise.mp3"))},
        PICTURE_OPTIONS: {**choice, "options": _options(flags)},
        MINIGAME: {"content": (captioned, _file("html", "lamps.html")), "answer_kind": "client"},
        COVERED: {"content": (covered, _text(words.question))},
        SPOKEN: {"content": (_text(words.question, kind="say"),)},
    }


def pack_for(words):
    special = _special_cells(words)

    def question(price, **fields):
        plain = {"content": (_text(words.question),), "right": (words.answer,)}
        return draft.Question(price=price, **{**plain, **fields})

    def theme(row, name):
        cells = (question(100 * (n + 1), **special.get((row, n), {})) for n in range(5))
        info = draft.Info(comment=words.comment if row == 0 else "")
        return draft.Theme(name=name, questions=tuple(cells), info=info)

    board = tuple(theme(row, name) for row, name in enumerate(words.themes))
    last = tuple(draft.Theme(name=name, questions=(question(0),)) for name in words.themes)
    return draft.Pack(
        title=words.title,
        info=draft.Info(authors=tuple(words.names[:2])),
        rounds=(
            draft.Round(name=words.round, themes=board),
            draft.Round(name=words.round, final=True, themes=last),
        ),
    )


def set_up(language, long, hosted):
    """Runs in the server's shell, since no page lays a modifier on a chosen cell."""
    # These need Django, which the screenshot script does not load.
    from games.quiz_setup.to_script import make_lineup
    from packs.demo import MEDIA
    from packs.importing import store
    from packs.rows_to_draft import to_draft
    from rooms.quiz.opening import open_room

    pack = replace(pack_for(words_for(language, long)), language=language)
    row = store(pack, open_file=lambda name: (MEDIA / name).open("rb"))
    laid = tuple(Modifier(0, *cell, kind) for kind, cell in modifier_cells().items())
    unhurried = Settings(
        buzz_open_ms=120_000, false_start_lock_ms=30_000, answer_reveal_ms=0, modifier_ms=0
    )
    if not hosted:
        unhurried = replace(unhurried, pick_ms=120_000, type_ms=120_000, vote_ms=120_000)

    def lineup(keep_media):
        plain = make_lineup(to_draft(row), unhurried, keep_media, hosted=hosted)
        script = replace(plain.options.script, modifiers=laid)
        return replace(plain, options=replace(plain.options, script=script))

    print(json.dumps({"pack": row.pk, "code": open_room(lineup)}))
