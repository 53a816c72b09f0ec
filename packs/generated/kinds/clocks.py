"""A clock to read: with numerals, without, a while later, turned, mirrored, mirrored and later."""

from functools import cache
from random import Random

from packs.generated.drawing import INK, RED, WHITE, circle, letters, line, picture, tag
from packs.generated.kind import LEVELS, Kind, Language, Puzzle
from packs.generated.shapes import BRIGHT, placed

PER_LEVEL, DIAL = 24, 12 * 60
CENTRE = (400, 300)
NUMBERED, LATER, TURNED, MIRRORED = (1, 2), (4, 7), (5,), (6, 7)

HOURS = "час два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать"
OF_HOURS = (
    "первого второго третьего четвёртого пятого шестого "
    "седьмого восьмого девятого десятого одиннадцатого двенадцатого"
)
WITHOUT = {5: "пяти", 10: "десяти", 15: "пятнадцати", 20: "двадцати", 25: "двадцати пяти"}


@cache
def _ladder() -> list[list[str]]:
    """A subject is a level and the minutes since twelve that the clock stands at."""
    # At these the hands lie on each other, or a mirror changes little.
    times = [at for at in range(5, DIAL, 5) if 20 < at * 5.5 % 360 < 340 and 30 < at % 360 < 330]
    rng, awkward = Random(0), [at for at in times if at % 15]
    levels = [range(30, DIAL, 30), *(rng.sample(awkward, PER_LEVEL) for _ in range(LEVELS - 1))]
    return [[f"{level}.{at}" for at in sorted(ats)] for level, ats in enumerate(levels, 1)]


def _ask(subject: str, language: Language) -> Puzzle:
    level, now = map(int, subject.split("."))
    rng = Random(f"clocks {subject}")
    wait = rng.choice((25, 35, 40, 45, 50)) if level in LATER else 0
    turn = rng.randrange(60, 301, 30) if level in TURNED else 0
    ground, then = rng.choice(BRIGHT), (now + wait) % DIAL
    shown = _clock(now, _dial(numerals=level in NUMBERED, turn=turn), turn, level in MIRRORED)
    comment = {"en": f"It was {_digits(now)}.", "ru": f"На часах было {_digits(now)}."}[language]
    return Puzzle(
        text=_text(level, wait, language),
        right=(*_in_figures(then), *{"en": _in_english, "ru": _in_russian}[language](then)),
        wrong=_misread(then) if language == "en" else (),
        picture=picture(shown, ground=ground),
        answer_picture=picture(_clock(then, _dial(numerals=True)), ground=ground),
        comment=comment if wait else "",
    )


def _text(level: int, wait: int, language: Language) -> str:
    lines = [{"en": "What time is it?", "ru": "Который час?"}]
    if wait:
        en, ru = (
            f"What time will it be in {wait} minutes?",
            f"Который час будет через {wait} минут?",
        )
        lines = [{"en": en, "ru": ru}]
    if level in TURNED:
        en, ru = (
            "The clock is turned: the dot marks the top.",
            "Часы повёрнуты: точка — это их верх.",
        )
        lines.append({"en": en, "ru": ru})
    if level in MIRRORED:
        lines.append({"en": "You see the clock in a mirror.", "ru": "Вы видите часы в зеркале."})
    return "\n".join(one[language] for one in lines)


def _dial(*, numerals: bool, turn: int = 0) -> list[str]:
    parts = [circle(CENTRE, 280, WHITE, 14)]
    for hour in range(1, 13):
        tick = [(0, -258), (0, -246 if numerals else -225)]
        parts.append(line(placed(tick, CENTRE, turn=hour * 30), width=10))
        if numerals:
            [place] = placed([(0, -205)], CENTRE, turn=hour * 30)
            parts.append(letters(str(hour), place, 42))
    if turn:
        parts.append(circle(placed([(0, -242)], CENTRE, turn=turn)[0], 26, RED, 6))
    return parts


def _clock(at: int, dial: list[str], turn: int = 0, mirrored: bool = False) -> str:
    def hand(degrees: float, length: int, width: int) -> str:
        angle = turn + (-degrees if mirrored else degrees)
        return line(placed([(0, 0), (0, -length)], CENTRE, turn=angle), width=width)

    hands = hand(at / 2, 108, 26), hand(at * 6, 170, 12)
    return tag("g", *dial, *hands, circle(CENTRE, 20, INK))


def _hour(at: int) -> int:
    return at // 60 % 12 or 12


def _digits(at: int) -> str:
    return f"{_hour(at)}:{at % 60:02}"


def _in_figures(at: int) -> list[str]:
    """The judge itself takes a space or a dash for the colon, and words for the figures."""
    hour, minutes = _hour(at), f"{at % 60:02}"
    hours = dict.fromkeys(f"{one:0{width}}" for width in (1, 2) for one in (hour, (hour + 12) % 24))
    with_colon = [f"{one}:{minutes}" for one in list(hours)[:2]]
    with_point = [f"{one}.{minutes}" for one in hours]
    return with_colon + with_point + [one + minutes for one in hours if not one.startswith("0")]


def _in_english(at: int) -> list[str]:
    hour, minutes = _hour(at), at % 60
    with_half_of_day = [f"{_digits(at)} am", f"{_digits(at)} pm"]
    if minutes == 0:
        return [f"{hour} (o'clock)", f"{hour} am", f"{hour} pm", *with_half_of_day]
    if minutes == 30:
        return [f"half (past) {hour}", *with_half_of_day]
    span, word, near = (
        (minutes, "past", hour) if minutes < 30 else (60 - minutes, "to", hour % 12 + 1)
    )
    quarter = [f"quarter {word} {near}"] * (span == 15)
    american = f"{span} (minutes) {'after' if word == 'past' else 'till'} {near}"
    return [*quarter, f"{span} (minutes) {word} {near}", american, *with_half_of_day]


def _misread(at: int) -> tuple[str, ...]:
    """The judge cannot tell "past" from "to"."""
    hour, minutes = _hour(at), at % 60
    if minutes % 30 == 0:
        return ()
    span, word, near = (
        (minutes, "to", hour) if minutes < 30 else (60 - minutes, "past", hour % 12 + 1)
    )
    return (f"{'quarter' if span == 15 else span} {word} {near}",)


def _in_russian(at: int) -> list[str]:
    hour, minutes = _hour(at), at % 60
    coming, of_coming = HOURS.split()[hour % 12], OF_HOURS.split()[hour % 12]
    unit = "час" if hour == 1 else "часа" if hour < 5 else "часов"
    if minutes == 0:
        return [f"{hour} ({unit})", *["час"] * (hour == 1)]
    if minutes < 30:
        spoken = [f"четверть {of_coming}"] * (minutes == 15) + [f"{minutes} минут {of_coming}"]
    elif minutes == 30:
        spoken = [f"половина {of_coming}", f"пол {of_coming}"]
    else:
        spoken = [f"без четверти {coming}"] * (minutes == 45)
        spoken += [f"без {left} (минут) {coming}" for left in (WITHOUT[60 - minutes], 60 - minutes)]
    return [*spoken, f"{hour} {unit} {minutes} минут", *[f"час {minutes} (минут)"] * (hour == 1)]


KINDS = (
    Kind(
        key="clocks",
        group="eyes",
        name={"en": "Clock faces", "ru": "Циферблаты"},
        titles={
            "en": ("About time", "A show of hands", "Clock-watching", "Face time"),
            "ru": ("Делу время", "Перевод стрелок", "Время покажет", "Битый час"),
        },
        subjects=lambda _language: _ladder(),
        ask=_ask,
    ),
)
