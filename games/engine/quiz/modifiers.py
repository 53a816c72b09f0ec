"""Cells that hold a surprise instead of a question. The opener keeps the turn."""

from msgspec.structs import replace

from games.engine.core import Cue, Refused, Seat, Step
from games.engine.quiz.phases import Cell, Shift, Surprise, Swapping
from games.engine.quiz.rounds import leave_question
from games.engine.quiz.scoring import affordable
from games.engine.quiz.script import Modifier, ModifierKind
from games.engine.quiz.state import State, undoable

JACKPOT = 2000
STOLEN = 500
GIVEN = 500


def lying_on(state: State, cell: Cell) -> Modifier | None:
    """A modifier works once: a cell that the host restores holds its question."""
    place = (state.round_index, cell.theme, cell.index)
    found = (m for m in state.script.modifiers if (m.round, m.theme, m.index) == place)
    return next((modifier for modifier in found if modifier not in state.spent), None)


def spring(state: State, modifier: Modifier, opener: Seat, now: int) -> Step[State]:
    state = replace(state, spent=(*state.spent, modifier))
    cell, kind = Cell(modifier.theme, modifier.index), modifier.kind
    if kind == "swap" and len(state.players) > 1:
        state = replace(state, phase=Swapping(cell, opener))
    else:
        if kind == "hint":
            state = _with_hints(state, opener, +1)
        state = _show(state, cell, kind, opener, _new_scores(state, kind, opener), now)
    return Step(state, (Cue("cell_opened"), Cue(kind, opener)), undo_point=True)


def swap(state: State, phase: Swapping, by: Seat, other: Seat, now: int) -> Step[State]:
    if by != phase.seat:
        raise Refused("not_your_move")
    if other == by or other not in state.seats:
        raise Refused("swap_with_another")
    scores = {by: state.score(other), other: state.score(by)}
    return undoable(_show(state, phase.cell, "swap", by, scores, now), "swapped", by)


def spend_hint(state: State, seat: Seat) -> Step[State]:
    if not any(player.seat == seat and player.hints for player in state.players):
        raise Refused("no_hint")
    return undoable(_with_hints(state, seat, -1), "hint_spent", seat)


def go_on_without(state: State, phase: Surprise | Swapping, seat: Seat, now: int) -> State:
    if seat == phase.seat:
        return leave_question(state)
    if isinstance(phase, Surprise):
        shifts = tuple(shift for shift in phase.shifts if shift.seat != seat)
        return replace(state, phase=replace(phase, shifts=shifts))
    if len(state.players) > 1:
        return state
    return _show(state, phase.cell, "swap", phase.seat, {}, now)


def _new_scores(state: State, kind: ModifierKind, opener: Seat) -> dict[Seat, int]:
    score = state.score(opener)
    others = {player.seat: player.score for player in state.players if player.seat != opener}
    match kind:
        case "flip":
            return {opener: -score}
        case "jackpot":
            return {opener: score + JACKPOT}
        case "double":
            return {opener: score * 2}
        case "robbery" if others:
            # Of equals, max takes the first: the earliest to join.
            victim = max(others, key=others.__getitem__)
            stolen = affordable(state, victim, STOLEN)
            return {opener: score + stolen, victim: others[victim] - stolen}
        case "generosity" if others:
            given = affordable(state, opener, GIVEN)
            return {opener: score - given} | {seat: was + given for seat, was in others.items()}
    return {}


def _show(
    state: State, cell: Cell, kind: ModifierKind, opener: Seat, scores: dict[Seat, int], now: int
) -> State:
    shifts = []
    for seat, score in scores.items():
        was = state.score(seat)
        as_is = state.settings.allow_negative or kind == "swap"
        becomes = score if as_is else max(score, min(was, 0))
        shifts.append(Shift(seat, was, becomes))
        state = state.with_score(seat, becomes)
    stay_ms = state.settings.modifier_ms
    until = now + stay_ms if stay_ms else None
    return replace(state, phase=Surprise(cell, opener, kind, tuple(shifts), until))


def _with_hints(state: State, seat: Seat, more: int) -> State:
    players = (replace(p, hints=p.hints + more) if p.seat == seat else p for p in state.players)
    return replace(state, players=tuple(players))
