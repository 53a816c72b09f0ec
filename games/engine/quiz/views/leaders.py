"""The players in the order of their scores: on the TV, in the results and on each phone."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse, islice

from msgspec.structs import replace

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.awards import Award, awards
from games.engine.quiz.rounds import in_mid_theme
from games.engine.quiz.sheet import Sheet, sheet
from games.engine.quiz.standings import places, result
from games.engine.quiz.state import FEW, Line, State

AFTER_A_THEME = 5
ON_REQUEST = 20
IN_THE_RESULTS = 12
AWARDS_BESIDE_A_SHEET = 4
# A larger sheet could not be read on a TV. It can still be printed.
MOST_IN_A_SHEET = (12, 24)


class Standing(Part, frozen=True):
    """Before the questions just played it stood in `was_row`, and so many places lower."""

    place: int
    seat: Seat
    score: int
    winner: bool
    was_row: int | None = None
    climb: int = 0


class Standings(Part, frozen=True):
    """There are so many `more` players below these."""

    rows: tuple[Standing, ...]
    more: int


class StandingsCard(Part, frozen=True):
    standings: Standings


class ResultsCard(Part, frozen=True):
    """`won_by` is a code for what parted the winner from an equal score."""

    title: str
    authors: tuple[str, ...]
    standings: tuple[Standing, ...]
    winners: tuple[Seat, ...]
    awards: tuple[Award, ...]
    more: int = 0
    won_by: str = ""
    sheet: Sheet | None = None

    @property
    def awards_in_sight(self) -> tuple[Award, ...]:
        """Each phone has its own."""
        return self.awards[: AWARDS_BESIDE_A_SHEET if self.sheet else FEW]


class Rank(Part, frozen=True):
    """The nearest player `ahead` has so many points more. The leader has that `lead`."""

    place: int
    of: int
    ahead: Seat | None
    gap: int
    lead: int = 0


def standings(
    state: State, most: int, is_recent: Callable[[Line], bool] = lambda line: False
) -> Standings:
    """The rows come from where they stood before the log's recent lines."""
    gains: Counter[Seat] = Counter()
    for line in filter(is_recent, state.log):
        gains.update(dict(line.points))
    players = tuple(replace(one, score=one.score - gains[one.seat]) for one in state.players)
    were = places(replace(state, players=players, log=tuple(filterfalse(is_recent, state.log))))
    order, sharing = list(were), Counter(were.values())
    rows = []
    for seat, place in islice(places(state).items(), most):
        # Those who shared a place have not moved while they stay within its span.
        climb = max(were[seat] - place, min(were[seat] + sharing[were[seat]] - 1 - place, 0))
        rows.append(replace(standing(state, seat), was_row=order.index(seat), climb=climb))
    return Standings(tuple(rows), len(order) - len(rows))


def after_a_round(state: State, most: int) -> Standings:
    """Before a round's first question, that is the round before."""
    latest = max((line.round for line in state.log if line.cell), default=0)
    return standings(state, most, lambda line: line.round >= latest)


def standing(state: State, seat: Seat) -> Standing:
    place, score = places(state)[seat], state.score(seat)
    return Standing(place, seat, score, winner=place == 1 and score > 0)


def after_a_theme(state: State) -> StandingsCard | None:
    is_between = isinstance(state.phase, p.Picking) and state.played and not in_mid_theme(state)
    if not (is_between and state.settings.everyone_answers):
        return None
    theme = (state.round_index, state.played[-1].theme)

    def is_recent(line: Line) -> bool:
        return line.cell is not None and (line.round, line.cell.theme) == theme

    return StandingsCard(standings(state, AFTER_A_THEME, is_recent))


def rank(state: State, seat: Seat, *, idle: bool) -> Rank | None:
    """Between questions and on an `idle` phone, once somebody has scored."""
    phase = state.phase
    waits = idle or isinstance(phase, p.AnswerShown | p.Picking | p.RoundIntro)
    if not waits or isinstance(phase, p.Results) or state.ballot or state.tiebreak:
        return None
    if len(state.players) < 2 or not any(player.score for player in state.players):
        return None
    ranked = places(state)
    place = ranked[seat]
    if place == 1:
        lead = state.score(seat) - state.score(next(islice(ranked, 1, None)))
        return Rank(place, len(ranked), None, 0, lead)
    ahead = next(islice(ranked, place - 2, None))
    return Rank(place, len(ranked), ahead, state.score(ahead) - state.score(seat))


@lru_cache(maxsize=1)
def results_card(state: State) -> ResultsCard:
    """Every screen of a room asks for the same one in turn."""
    outcome, listed = result(state), standings(state, IN_THE_RESULTS)
    assert outcome
    return ResultsCard(
        title=state.script.title,
        authors=state.script.authors,
        standings=listed.rows,
        winners=outcome.winners,
        awards=awards(outcome),
        more=listed.more,
        won_by=_won_by(state, listed.rows),
        sheet=_if_legible(sheet(outcome)) if state.settings.results_as_sheet else None,
    )


def _won_by(state: State, rows: tuple[Standing, ...]) -> str:
    assert isinstance(state.phase, p.Results)
    if len(rows) < 2 or rows[0].score != rows[1].score or rows[1].place == 1:
        return ""
    return "sudden_death" if state.phase.champion == rows[0].seat else "right_answers"


def _if_legible(whole: Sheet) -> Sheet | None:
    players, themes = MOST_IN_A_SHEET
    return whole if len(whole.rows) <= players and 0 < len(whole.columns) <= themes else None
