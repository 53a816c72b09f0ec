"""A question on the stage: while it is asked, while the replies are revealed, and its answer."""

from msgspec.structs import replace

from games.engine.quiz import narration, replies, slideshow
from games.engine.quiz import phases as p
from games.engine.quiz.buzzer import is_being_read
from games.engine.quiz.scoring import stakes
from games.engine.quiz.script import Item, Question
from games.engine.quiz.slides import slides
from games.engine.quiz.state import FEW, State
from games.engine.quiz.views import cards as c
from games.engine.quiz.views.spread import spread


def theme_name(state: State, play: p.Play) -> str:
    cat = state.question(play.cell).cat
    return cat.theme if cat else state.round.themes[play.cell.theme].name


def question_card(state: State, play: p.Play) -> c.QuestionCard:
    card = whole_question_card(state, play)
    return _as_far_as_read(state, card) if is_being_read(state.phase) else card


def whole_question_card(state: State, play: p.Play) -> c.QuestionCard:
    question = state.question(play.cell)
    theme = state.round.themes[play.cell.theme]
    name = theme_name(state, play)
    slide, last = slideshow.current(state), not slideshow.has_more(state)
    picks = _picks(state, play)
    picture = replies.picture(question) if question.form == "point" else None
    media = slideshow.in_sight(state)
    is_usual = state.settings.everyone_answers and question.kind == "for_all"
    return c.QuestionCard(
        theme=name,
        price=None if state.is_for_bets(play.cell) or state.tiebreak else stakes(state, play)[0],
        kind="simple" if is_usual else question.kind,
        prompt=theme.comment if name == theme.name else "",
        texts=(*slideshow.lines(state), *slide.texts),
        media=media,
        below=slide.below,
        options=choices(state, play) if last else (),
        wordless=not any(item.kind in ("text", "say") for item in question.content),
        slide=state.reel.slide,
        spots=_spots(picks) if picture in media else (),
        uncovering=uncovering(state),
        row=play.cell.theme,
    )


def choices(state: State, play: p.Play) -> tuple[c.Choice, ...]:
    return _choices(state.question(play.cell), _picks(state, play))


def answer_card(state: State, phase: p.AnswerShown) -> c.AnswerCard:
    play, question = phase.play, state.question(phase.play.cell)
    slide, picks = slideshow.current(state), _picks(state, play)
    # Each reply of a small final has been shown already.
    is_summed_up = phase.ending == "revealed" and (len(play.seats) > FEW or not state.round.final)
    summary = spread(question, play.changes) if is_summed_up else None
    shows_taps = phase.ending == "revealed" and question.form == "point"
    has_own_picture = any(item.kind != "audio" for item in slide.media)
    kept = () if (has_own_picture or summary) and not shows_taps else pictures_in(question)
    has_own_media = any(not (item.goes_on and item.kind == "audio") for item in slide.media)
    return c.AnswerCard(
        theme=theme_name(state, play),
        question=() if has_own_media else _texts(question.content),
        answer=question.answer,
        texts=(*slideshow.lines(state), *slide.texts),
        media=(*slide.media, *kept),
        below=slide.below,
        comment=question.comment,
        options=() if has_own_media or summary else _choices(question, picks, question.target),
        slide=state.reel.slide,
        spots=(*target(question), *_spots(picks)) if kept and question.form == "point" else (),
        spread=summary,
        row=play.cell.theme,
    )


def reveal_card(state: State, phase: p.Revealing) -> c.RevealCard:
    question = state.question(phase.play.cell)
    changes = {change.seat: change for change in phase.play.changes}
    rows, picks = [], []
    for slip in phase.slips:
        change = changes.get(slip.seat)
        text = None
        if change or slip.seat == phase.shown:
            text = "" if slip.hidden else reply_in_words(question, slip.text.strip())
            picks.append(c.Pick(slip.seat, slip.text, wrong=bool(change and not change.correct)))
        hidden = slip.hidden and text is not None
        rows.append(c.RevealRow(slip.seat, text, slip.bet if change else None, change, hidden))
    return c.RevealCard(
        theme=theme_name(state, phase.play),
        question=_texts(question.content),
        rows=tuple(rows),
        media=pictures_in(question),
        spots=_spots(tuple(picks)) if question.form == "point" else (),
        uncovering=uncovering(state),
    )


def uncovering(state: State) -> c.Uncovering:
    veil = state.veil
    return c.Uncovering(veil.shown, veil.since, veil.until) if veil else c.Uncovering()


def pictures_in(question: Question) -> tuple[Item, ...]:
    """Those that the question showed last. They stay up while its answer is discussed."""
    for slide in reversed(slides(question.content)):
        if pictures := tuple(item for item in slide.media if item.kind == "image"):
            return pictures
    return ()


def reply_in_words(question: Question, reply: str) -> str:
    """An option is named in full; a point means nothing without its picture."""
    if question.form == "point" and replies.point(reply):
        return "●"
    if replies.is_verdict(question, reply):
        return "✓" if reply == replies.WON else "✗"
    for option in question.options:
        if option.label == reply and (words := _texts(option.content)):
            return f"{reply}: {' '.join(words)}"
    return reply


def target(question: Question) -> tuple[c.Spot, ...]:
    spot = replies.point(question.target) if question.form == "point" else None
    return (c.Spot(spot[0], spot[1], radius=replies.radius(question)),) if spot else ()


def _as_far_as_read(state: State, card: c.QuestionCard) -> c.QuestionCard:
    """With no host to read it out, the question comes up phrase by phrase."""
    if not state.pilot:
        return replace(card, texts=(), options=(), below=0)
    read = " ".join(narration.phrases(state)[: state.reel.phrase + 1])
    return replace(card, prompt="", texts=(read,) if read else (), options=(), below=0)


def _picks(state: State, play: p.Play) -> tuple[c.Pick, ...]:
    """The replies that everyone has seen."""
    picks = [c.Pick(one.seat, one.reply, not one.correct) for one in play.changes if one.reply]
    if isinstance(state.phase, p.Answering | p.Alone) and state.phase.reply:
        picks.append(c.Pick(state.phase.seat, state.phase.reply, wrong=False))
    return tuple(picks)


def _choices(
    question: Question, picks: tuple[c.Pick, ...], right: str | None = None
) -> tuple[c.Choice, ...]:
    return tuple(
        c.Choice(
            label=option.label,
            content=tuple(item for item in option.content if item.kind != "say"),
            picked_by=tuple(pick.seat for pick in picks if pick.reply == option.label),
            wrong=any(pick.wrong for pick in picks if pick.reply == option.label),
            right=option.label == right,
        )
        for option in question.options
    )


def _spots(picks: tuple[c.Pick, ...]) -> tuple[c.Spot, ...]:
    spots = []
    for pick in picks:
        if place := replies.point(pick.reply):
            seat = pick.seat if len(picks) <= FEW else None
            spots.append(c.Spot(place[0], place[1], seat, right=seat is None and not pick.wrong))
    return tuple(spots)


def _texts(content: tuple[Item, ...]) -> tuple[str, ...]:
    return tuple(item.value for item in content if item.kind == "text")
