"""The end of a deal, when it is written down, and the end of the pool."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import json
from msgspec.structs import replace

from games.engine.core import Cue, Result, Step
from games.engine.preferans import scoring
from games.engine.preferans.aid import with_aid
from games.engine.preferans.codes import line
from games.engine.preferans.ledger import Outcome, ScoredDeal
from games.engine.preferans.settlement import rounded
from games.engine.preferans.sheet import sheet_of
from games.engine.preferans.state import Over, Scored, State
from games.engine.preferans.transcript import Ending, Transcript


def after_play(state: State, won: scoring.Won) -> Step[State]:
    return score(state, scoring.outcome_of_play(state.deal, won), won)


def end_pool(state: State, ending: Ending) -> Step[State]:
    cues = [line("pool_ended", None, ending, len(state.ledger.deals))]
    if ending != "lapsed":
        for side in sorted(sheet_of(state.ledger).sides, key=lambda side: -side.thirds):
            cues.append(line("final", side.seat, f"{side.balance:+}" if side.thirds else "0.00"))
    return Step(replace(state, phase=Over(ending, state.trick)), tuple(cues))


def result(state: State) -> Result | None:
    if not isinstance(state.phase, Over):
        return None
    if (ending := state.phase.ending) is None:
        return Result({}, ())
    thirds = {side.seat: side.thirds for side in sheet_of(state.ledger).sides}
    first, second, third = thirds.values()
    # The results sum to 0, so a best of 0 is a draw of all three.
    best = tuple(seat for seat in thirds if thirds[seat] == max(thirds.values()) > 0)
    kept = Transcript(ending, (first, second, third), len(state.ledger.deals), state.ledger)
    whole = rounded([Fraction(value, 3) for value in thirds.values()], places=0)
    return Result(
        scores=dict(zip(thirds, map(int, whole), strict=True)),
        winners=() if ending == "lapsed" else best,
        transcript=json.encode(kept).decode(),
        values={seat: value / 3 for seat, value in thirds.items()},
        void=ending == "lapsed",
    )


def score(state: State, outcome: Outcome, won: scoring.Won) -> Step[State]:
    """With no play, `won` is empty."""
    deal, ledger, trick = state.deal, state.ledger, state.trick
    scored = ScoredDeal(
        number=deal.number,
        outcome=outcome,
        declarer=deal.declarer,
        contract=deal.contract,
        stances=tuple(map(deal.stance, ledger.seats)),
        tricks=tuple(won[seat] for seat in ledger.seats if won),
        entries=tuple(with_aid(ledger, scoring.earnings(state, outcome, won))),
    )
    state = replace(
        state,
        ledger=replace(ledger, deals=(*ledger.deals, scored)),
        phase=Scored(trick if trick and trick.plays else None),
        streak=scoring.next_streak(state.streak, outcome),
    )
    cues = (*_verdict(scored, {seat: won.get(seat, 0) for seat in ledger.seats}), *_entries(scored))
    if any(side.pool.total < ledger.size for side in sheet_of(state.ledger).sides):
        return Step(state, cues)
    closed = end_pool(state, "closed")
    return Step(closed.state, cues + closed.cues)


def _verdict(scored: ScoredDeal, won: scoring.Won) -> list[Cue]:
    declarer, contract, outcome = scored.declarer, scored.contract, scored.outcome
    if declarer is None or contract is None:
        return [line("all_pass_tricks", seat, tricks) for seat, tricks in won.items()]
    short = scoring.tricks_short(contract, won[declarer]) if scored.tricks else 0
    details = (outcome, contract, won[declarer], short)
    failed = outcome in scoring.FAILURES
    return [line("scored", declarer, *details, tone="blow" if failed else "relief")]


def _entries(scored: ScoredDeal) -> Iterator[Cue]:
    for one in scored.entries:
        details = (one.reason, one.column, one.amount, one.rate, one.count)
        yield line("entry", one.seat, *details, other=one.other)
