"""What a way to play makes of a pack's questions. The script itself stays as it was written."""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from games.engine.quiz.script import Kind, Place, Question, Round, Script, Theme
from games.engine.quiz.settings import Settings

SPECIALS = ("cat", "auction")
ALOUD = Theme("", (Question(price=0),))


def as_played(script: Script, index: int, settings: Settings, doubles: tuple[Place, ...]) -> Round:
    if settings.specials == "as_written" and not settings.everyone_answers:
        return script.rounds[index]
    return _recast_round(script.rounds[index], index, settings, doubles)


def hide_doubles(script: Script, rng: Random) -> tuple[Place, ...]:
    """For a pack with no cats or auctions: one in the first round and two in each later one."""
    asked = [(at, one) for at, one in script.questions() if not script.rounds[at[0]].final]
    if any(one.kind in SPECIALS and not one.is_gift for _place, one in asked):
        return ()
    taken = {(one.round, one.theme, one.index) for one in script.modifiers}
    hidden: list[Place] = []
    for order, number in enumerate(sorted({place[0] for place, _one in asked})):
        in_round = [(place, one) for place, one in asked if place[0] == number]
        cheapest = min(one.price for _place, one in in_round)
        free = [
            place
            for place, one in in_round
            if one.kind == "simple" and place[2] > 0 and one.price > cheapest and place not in taken
        ]
        themes = sorted({place[1] for place in free})
        for theme in rng.sample(themes, min(2 if order else 1, len(themes))):
            hidden.append(rng.choice([place for place in free if place[1] == theme]))
    return tuple(hidden)


@lru_cache(maxsize=16)
def sudden_death_round(script: Script, spare: tuple[Place, ...]) -> Round:
    """A theme for each spare question, and a last one for what the host asks aloud."""
    themes = []
    for number, row, column in spare:
        theme = script.rounds[number].themes[row]
        question = theme.questions[column]
        assert question
        themes.append(replace(theme, questions=(replace(question, kind="simple", price=0),)))
    return Round("", (*themes, ALOUD))


@lru_cache(maxsize=256)
def _recast_round(
    written: Round, index: int, settings: Settings, doubles: tuple[Place, ...]
) -> Round:
    themes = []
    for row, theme in enumerate(written.themes):
        questions = tuple(
            _recast(question, settings, hides_double=(index, row, column) in doubles)
            if question and (question.keeps_kind or not written.final)
            else question
            for column, question in enumerate(theme.questions)
        )
        themes.append(replace(theme, questions=questions))
    return replace(written, themes=tuple(themes))


def _recast(question: Question, settings: Settings, *, hides_double: bool) -> Question | None:
    """A cat with no question has nothing to ask, and leaves a gap."""
    kind: Kind = question.kind
    if settings.specials != "as_written" and question.is_gift:
        return None
    if settings.specials == "daily_doubles" and (kind in SPECIALS or hides_double):
        kind = "daily_double"
    elif settings.specials == "ordinary" and kind in (*SPECIALS, "no_risk"):
        kind = "simple"
    if settings.everyone_answers and kind in ("simple", "no_risk"):
        kind = "for_all"
    return replace(question, kind=kind)
