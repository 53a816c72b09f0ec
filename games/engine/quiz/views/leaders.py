"""The players in the order of their scores: on the TV, in the results and on each phone."""

from itertools import islice

from games.engine.core import Part, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.awards import Award, awards
from games.engine.quiz.rounds import in_mid_theme
from games.engine.quiz.sheet import Sheet, sheet
from games.engine.quiz.standings import places, result
from games.engine.quiz.state import FEW, State

AFTER_A_THEME = 5
ON_REQUEST = 20
IN_THE_RESULTS = 40
# A larger sheet could not be read on a TV. It can still be printed.
MOST_IN_A_SHEET = (12, 24)


class Standing(Part, frozen=True):
    place: int
    seat: Seat
    score: int
    winner: bool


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


class Rank(Part, frozen=True):
    """The nearest player `ahead` has so many points more."""

    place: int
    of: int
    ahead: Seat | None
    gap: int


def standings(state: State, most: int) -> Standings:
    ranked = places(state)
    rows = tuple(standing(state, seat) for seat in islice(ranked, most))
    return Standings(rows, len(ranked) - len(rows))


def standing(state: State, seat: Seat) -> Standing:
    place, score = places(state)[seat], state.score(seat)
    return Standing(place, seat, score, winner=place == 1 and score > 0)


def after_a_theme(state: State) -> StandingsCard | None:
    is_between = isinstance(state.phase, p.Picking) and state.played and not in_mid_theme(state)
    if not (is_between and state.settings.everyone_answers):
        return None
    return StandingsCard(standings(state, AFTER_A_THEME))


def rank(state: State, seat: Seat) -> Rank | None:
    """Between questions, for players who may not find themselves on the TV."""
    is_crowd = state.settings.everyone_answers or len(state.players) > FEW
    is_between = isinstance(state.phase, p.AnswerShown | p.Picking | p.RoundIntro)
    if not (is_crowd and is_between) or state.ballot or state.tiebreak:
        return None
    ranked = places(state)
    place = ranked[seat]
    ahead = next(islice(ranked, place - 2, None)) if place > 1 else None
    gap = 0 if ahead is None else state.score(ahead) - state.score(seat)
    return Rank(place, len(ranked), ahead, gap)


def results_card(state: State) -> ResultsCard:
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
