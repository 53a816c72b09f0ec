"""What a host would read out."""

import re

from games.engine.quiz import buzzer, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.state import State

# Up to five words, or fewer where a mark ends them.
PHRASE = re.compile(r"(?:\S*[^\s,.;:!?…]\s+){0,4}\S+")


def words(state: State) -> tuple[str, ...]:
    """Only what is on the stage, and of that only what the slide before did not have."""
    phase = state.phase
    if isinstance(phase, p.RoundIntro):
        themes = (theme.name for theme in state.round.themes)
        return _worded(state.round.name, state.round.comment, *themes)
    if not isinstance(phase, (*slideshow.ASKING, p.AnswerShown)):
        return ()
    question, number = state.question(phase.play.cell), state.reel.slide
    shown = slideshow.sequence(state)
    repeated = number > 0 and shown[number].texts == shown[number - 1].texts
    fresh = (*slideshow.lines(state), *(() if repeated else shown[number].texts))
    if isinstance(phase, p.AnswerShown):
        answer = question.answer if number == 0 and phase.ending != "gift" else ""
        return _worded(answer, *fresh)
    theme = state.round.themes[phase.play.cell.theme]
    own_theme = not question.cat or question.cat.theme == theme.name
    options = (
        f"{option.label}: {item.value}"
        for option in (() if slideshow.has_more(state) else question.options)
        for item in option.content
        if item.kind == "text"
    )
    return _worded(theme.comment if own_theme and number == 0 else "", *fresh, *options)


def phrases(state: State) -> list[str]:
    """The steps in which a hidden question comes out, when no host reads it."""
    return [phrase for text in words(state) for phrase in PHRASE.findall(text)]


def being_read(state: State) -> tuple[str, ...]:
    if isinstance(state.phase, p.Open) and state.phase.reading:
        return tuple(phrases(state)[state.reel.phrase :][:1])
    return words(state)


def has_more_phrases(state: State) -> bool:
    return buzzer.reads_on(state.phase) and state.reel.phrase + 1 < len(phrases(state))


def is_mostly_read(state: State) -> bool:
    """Whether two thirds of a hidden question are out. One with media has to be seen through."""
    if slideshow.has_more(state) or slideshow.current(state).media:
        return False
    lengths = [len(phrase) for phrase in phrases(state)]
    return 3 * sum(lengths[: state.reel.phrase]) >= 2 * sum(lengths)


def _worded(*texts: str) -> tuple[str, ...]:
    return tuple(text for text in texts if text)
