"""Written replies are judged in groups of equal ones, and the host confirms them all at once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any

from msgspec.structs import replace

from games.engine.core import IGNORED, Cue, Refused, Seat, Step
from games.engine.quiz import clocks, replies
from games.engine.quiz.phases import Checking, Play, Revealing, Slip, Writing
from games.engine.quiz.reveal import score_slip
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.script import Question
from games.engine.quiz.state import FEW, State, undoable
from games.engine.quiz.typed import Ruling

MOST_REVEALED = 5


def begin(state: State, phase: Writing) -> State:
    """A small final is not checked beforehand: the host judges each reply as it is revealed."""
    play, question = phase.play, state.question(phase.play.cell)
    tidy = (replace(one, text=replies.tidied(question, one.text.strip())) for one in phase.slips)
    slips = _grouped(question, tidy)
    if state.round.final and len(slips) <= FEW and not state.settings.everyone_answers:
        return replace(state, phase=Revealing(play, _lowest_first(state, slips)))
    rulings = _rulings(state, question, slips)
    ruled = tuple(
        replace(
            slip,
            ruling=rulings[slip.seat],
            worth=_worth(state, play, slip),
            # No host will look at these before they reach the TV.
            hidden=_is_stray(question, slip.text),
        )
        for slip in slips
    )
    return replace(state, phase=Checking(play, ruled))


def groups(phase: Checking) -> list[list[Slip]]:
    """The largest first, and those with no reply last."""
    members = defaultdict(list)
    for slip in phase.slips:
        members[slip.group].append(slip)
    return sorted(members.values(), key=lambda group: (not group[0].text, -len(group)))


def needs_host(state: State, phase: Checking) -> bool:
    question = state.question(phase.play.cell)
    typed = (slip.text and replies.is_in_words(question, slip.text) for slip in phase.slips)
    return question.form == "words" or any(typed)


def mark(state: State, phase: Checking, seat: Seat, correct: bool) -> Step[State]:
    return _alter_group(state, phase, seat, "marked", ruling="right" if correct else "wrong")


def hide(state: State, phase: Checking, seat: Seat, hidden: bool) -> Step[State]:
    return _alter_group(state, phase, seat, "hidden", hidden=hidden)


def confirm(state: State, phase: Checking, now: int) -> Step[State]:
    """What is still unsure does not count. A final keeps its leaders back for the reveal."""
    play, slips = phase.play, _lowest_first(state, phase.slips)
    kept = 0 if not state.round.final else len(slips) if len(slips) <= FEW else MOST_REVEALED
    judged, to_reveal = slips[: len(slips) - kept], slips[len(slips) - kept :]
    for slip in judged:
        state, play = score_slip(state, play, slip, slip.ruling or "wrong")
    if to_reveal:
        state = replace(state, phase=Revealing(play, to_reveal, settled=judged))
    else:
        state = show_answer(_with_turn(state, judged), play, "revealed", now)
    right = tuple(slip.seat for slip in judged if slip.ruling == "right")
    wrong = tuple(slip.seat for slip in judged if slip.ruling != "right")
    told = (Cue("you_are_right", to=right), Cue("you_are_wrong", to=wrong))
    return Step(state, (Cue("confirmed"), *told), undo_point=True)


def _grouped(question: Question, slips: Iterable[Slip]) -> tuple[Slip, ...]:
    """Among a few, each empty slip stands alone: its owner may have written on paper."""
    listed = list(slips)
    firsts: dict[Hashable, Seat] = {}
    grouped = []
    for slip in listed:
        stands_alone = not slip.text and len(listed) <= FEW
        meaning = slip.seat if stands_alone else replies.meaning(question, slip.text)
        grouped.append(replace(slip, group=firsts.setdefault(meaning, slip.seat)))
    return tuple(grouped)


def _rulings(state: State, question: Question, slips: tuple[Slip, ...]) -> dict[Seat, Ruling]:
    firsts = {slip.seat: slip.text for slip in slips if slip.group == slip.seat}
    ruled = {group: replies.ruling(question, text) for group, text in firsts.items()}
    if question.form == "number" and "right" not in ruled.values():
        off_by = {group: replies.distance(question, text) for group, text in firsts.items()}
        closest = min((distance for distance in off_by.values() if distance), default=0)
        ruled = {group: "right" if off_by[group] == closest else "wrong" for group in firsts}
    rulings = {slip.seat: ruled[slip.group] for slip in slips if slip.group is not None}
    for seat, knows in state.pilot.guesses if state.pilot else ():
        rulings[seat] = "right" if knows else "wrong"
    return rulings


def _worth(state: State, play: Play, slip: Slip) -> int | None:
    """From the whole price at once down to half at the last moment, when a draft counts too.

    Time that the host adds changes the worth of no reply.
    """
    clock, settings = clocks.running(state), state.settings
    if slip.bet is not None or not (clock and settings.everyone_answers and settings.speed_bonus):
        return None
    span_ms = clock.until - clock.since - clock.added_ms
    used_ms = span_ms if slip.after_ms is None else min(slip.after_ms, span_ms)
    return play.price - play.price * used_ms // (2 * span_ms)


def _is_stray(question: Question, text: str) -> bool:
    """Words, where a number, an option or a point was asked for."""
    return bool(text) and not (
        replies.is_readable(question, text) or replies.is_in_words(question, text)
    )


def _lowest_first(state: State, slips: tuple[Slip, ...]) -> tuple[Slip, ...]:
    return tuple(sorted(slips, key=lambda slip: state.score(slip.seat)))


def _with_turn(state: State, slips: tuple[Slip, ...]) -> State:
    """Where everyone answers, the quickest right answer takes the turn."""
    right = [slip for slip in slips if slip.ruling == "right" and slip.handed_in]
    if not (right and state.settings.everyone_answers):
        return state
    return replace(state, turn=min(right, key=lambda slip: slip.after_ms or 0).seat)


def _alter_group(
    state: State, phase: Checking, seat: Seat, name: str, **changes: Any
) -> Step[State]:
    named = next((slip for slip in phase.slips if slip.seat == seat), None)
    if named is None:
        raise Refused("out_of_this_question")
    slips = tuple(
        replace(slip, **changes) if slip.group == named.group else slip for slip in phase.slips
    )
    if slips == phase.slips:
        raise Refused(IGNORED)
    return undoable(replace(state, phase=replace(phase, slips=slips), verdict_at=None), name)
