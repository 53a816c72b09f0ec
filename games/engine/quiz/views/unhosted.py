"""The screens of a game with no host. Its opener sees nothing that the TV does not show."""

from msgspec.structs import replace

from games.engine.core import Member, Part, Role, Seat, View
from games.engine.quiz import buzzer, clocks, narration, sudden_death
from games.engine.quiz import phases as p
from games.engine.quiz.actions import MAX_REPLY_LENGTH
from games.engine.quiz.reveal import reply_on_stage
from games.engine.quiz.script import Item
from games.engine.quiz.state import Ballot, Notice, State
from games.engine.quiz.unhosted import answering, auto_host, ballots, beats, notices
from games.engine.quiz.views import desk, phone, playback, prompts, stage, status
from games.engine.quiz.views.cards import BoardCell
from games.engine.quiz.views.questions import pictures_in, question_card, reply_in_words
from games.engine.quiz.views.status import Countdown


class Speech(Part, frozen=True):
    """`line` tells one thing to read from the next, even if their words are the same.

    A screen reports on the `beat`, and `with_clip` also on the stage's clip.
    """

    line: str
    texts: tuple[str, ...]
    language: str
    beat: int | None = None
    with_clip: bool = False


class BallotCard(Part, frozen=True):
    """So many `others` gave an equal reply."""

    seat: Seat
    reply: str
    appeal: bool
    question: tuple[str, ...]
    answer: str
    media: tuple[Item, ...]
    alone: bool = False
    others: int = 0


class ReplyStatus(Part, frozen=True):
    seat: Seat
    reply: str


class OpenTheme(Part, frozen=True):
    name: str
    cells: tuple[BoardCell, ...]


class PickPrompt(prompts.Prompt, frozen=True):
    themes: tuple[OpenTheme, ...]


class AnswerPrompt(prompts.Prompt, frozen=True):
    texts: tuple[str, ...]
    draft: prompts.Draft
    may_take_hint: bool
    clue: str
    max_length: int = MAX_REPLY_LENGTH


class VotePrompt(prompts.Prompt, frozen=True):
    ballot: BallotCard


class Notices(Part, frozen=True):
    notices: tuple[Notice, ...]


class Opener(Part, frozen=True):
    phase: str
    may_start: bool
    may_skip: bool
    timer: Countdown | None
    may_settle_tie: bool


def view(state: State, role: Role, member: Member) -> View:
    timer = _countdown(state)
    told = Notices(posted) if (posted := notices.current(state)) else None
    if isinstance(role, Seat):
        return {
            "me": phone.me(state, role, member),
            "stage": _phone_stage(state, role, member),
            "timer": timer,
            "notices": told,
        }
    on_stage = stage.tv_stage(state)
    shown = {
        "stage": _ballot_card(state, state.ballot) if state.ballot else on_stage,
        "status": _status(state),
        "playback": None if state.ballot else playback.playback(state),
        "speech": _speech(state),
    }
    if role == "tv":
        return {**shown, "scores": status.strip(state), "timer": timer, "notices": told}
    scores, phase = status.players(state), type(state.phase).__name__
    may_start = isinstance(state.phase, p.Lobby) and bool(state.players)
    may_skip, is_tied = auto_host.may_skip(state), sudden_death.is_possible(state)
    return {
        **shown,
        "controls": Opener(phase, may_start, may_skip, timer, is_tied),
        # Players spend their own hints, so the opener gets no button for it.
        "players": replace(scores, rows=tuple(replace(row, hints=0) for row in scores.rows)),
        "tools": desk.tools(state),
        "settings": desk.HouseRules(state.settings),
    }


def _countdown(state: State) -> Countdown | None:
    assert state.pilot
    since, until = state.pilot.since, state.pilot.until
    if until is None or (reply_on_stage(state) and not state.ballot):
        return None
    if isinstance(state.phase, p.Open | p.Checking):
        return None
    counts = isinstance(state.phase, p.Written) and bool(clocks.length_ms(state))
    return Countdown(since, until, isinstance(state.phase, p.Answering), counts)


def _speech(state: State) -> Speech | None:
    texts, beat = narration.being_read(state), beats.number(state)
    match phase := state.phase:
        case p.Open(reading=True, presses=()):
            pass
        case p.Open() if phase.presses or not phase.first:
            return None
        case p.Answering() | p.Checking() | p.Revealing():
            return None
    if (not texts and beat is None) or reply_on_stage(state):
        return None
    answered = isinstance(phase, p.AnswerShown)
    line = f"{state.round_index} {len(state.played)} {answered:d} {state.reel.slide}"
    if isinstance(phase, p.Open) and phase.reading:
        line += f" {state.reel.phrase} {len(phase.play.changes)}"
    return Speech(line, texts, state.script.language, beat, beats.waits_for_clip(state))


def _status(state: State) -> Part | None:
    phase = state.phase
    if state.ballot:
        return status.Caption("voting")
    if isinstance(phase, p.Answering | p.Alone) and phase.reply is not None:
        return ReplyStatus(phase.seat, reply_in_words(state.question(phase.play.cell), phase.reply))
    return status.status(state)


def _ballot_card(state: State, ballot: Ballot) -> BallotCard:
    assert isinstance(state.phase, p.InPlay)
    question = state.question(state.phase.play.cell)
    pictures = tuple(item for item in question.answer_content if item.kind == "image")
    return BallotCard(
        seat=ballot.seat,
        reply=ballot.reply,
        appeal=not any(one.unsure for one in state.phase.play.changes if one.seat == ballot.seat),
        question=tuple(item.value for item in question.content if item.kind in ("text", "say")),
        answer=question.answer or " ".join(question.accepted),
        media=pictures_in(question) if question.answer else pictures[:1],
        alone=ballot.alone,
        others=len(ballot.equal),
    )


def _phone_stage(state: State, seat: Seat, member: Member) -> Part:
    if member.waits:
        return phone.screen(state, seat, member)
    if prompt := _prompt(state, seat, member):
        decides = member.leads if state.ballot else buzzer.speaks(state, member)
        return prompt if decides else phone.Following(prompt)
    if state.ballot:
        return phone.Idle(status.Caption("voting"), portrait=state.ballot.seat)
    if played := prompts.played_game(state, seat, own=not member.took_over):
        return played
    phase = state.phase
    if isinstance(phase, p.Answering | p.Alone) and phase.seat == seat and phase.reply is not None:
        given = reply_in_words(state.question(phase.play.cell), phase.reply)
        return phone.Idle(status.caption(state), "handed_in", seat, given)
    usual = phone.screen(state, seat, member)
    if isinstance(usual, phone.Outcome) and member.leads:
        return replace(usual, may_appeal=ballots.may_appeal(state, seat))
    if isinstance(usual, phone.Button) and buzzer.is_being_read(phase):
        return replace(usual, early=not narration.is_mostly_read(state))
    return usual


def _prompt(state: State, seat: Seat, member: Member) -> prompts.Prompt | None:
    if state.ballot:
        votes = seat in ballots.voters(state)
        return VotePrompt(seat, _ballot_card(state, state.ballot)) if votes else None
    match phase := state.phase:
        case p.Picking() if state.turn == seat and not state.settings.in_order:
            themes = (
                OpenTheme(row.name, tuple(cell for cell in row.cells if cell and not cell.played))
                for row in stage.board(state).rows
            )
            return PickPrompt(seat, tuple(theme for theme in themes if theme.cells))
        case p.Answering() | p.Alone() if phase.seat == seat and phase.reply is None:
            # A press in mid-reading may come before there are any options to pick from.
            if not prompts.awaits(state, seat):
                texts = question_card(state, phase.play).texts
                may_take_hint, clue = answering.may_take_hint(state, seat), answering.clue(state)
                draft = prompts.draft(state, seat, own=not member.took_over)
                return AnswerPrompt(seat, texts, draft, may_take_hint, clue)
    return None
