"""The awards that spread round a room. The fastest and the comeback are with the log's tests."""

from games.engine.core import Moment, Result
from games.engine.quiz.awards import Award, awards
from tests.engine.quiz.table import ANYA, BORYA, GOSHA, VERA

EVERYONE = (ANYA, BORYA, VERA, GOSHA)


def asked(*right, wrong=(), kind="simple", theme="", points=0, knew=()):
    verdicts = dict.fromkeys(right, True) | dict.fromkeys(wrong, False)
    gains = dict.fromkeys(right, points)
    return Moment(kind=kind, theme=theme, verdicts=verdicts, points=gains, knew=knew)


def awarded(*log, seats=EVERYONE):
    scores = {seat: sum(moment.points.get(seat, 0) for moment in log) for seat in seats}
    return awards(Result(scores, (), log))


def test_a_streak_is_of_questions_in_a_row_whatever_corrections_come_between():
    log = [asked(wrong=[ANYA]), asked(ANYA), Moment(kind="correction"), asked(ANYA), asked(ANYA)]

    assert awarded(*log) == (Award("streak", ANYA, 3),)
    assert awarded(*log[:-1], asked(), asked(ANYA)) == ()


def test_three_right_and_none_wrong_is_flawless():
    log = [asked(ANYA), asked(), asked(ANYA), asked(ANYA)]

    assert awarded(*log) == (Award("flawless", ANYA, 3),)
    assert awarded(*log, asked(wrong=[ANYA])) == ()


def test_the_largest_bet_that_was_won_is_bold():
    bets = [asked(ANYA, kind="auction", points=300), asked(ANYA, kind="final", points=700)]

    assert awarded(*bets) == (Award("bold", ANYA, 700),)
    assert awarded(Moment(kind="simple", price=701), *bets) == ()
    assert awarded(asked(ANYA, kind="final", points=0), asked(ANYA, points=900)) == ()


def test_knowing_alone_takes_two_who_did_not():
    assert awarded(asked(ANYA, wrong=[BORYA, VERA])) == (Award("lone", ANYA, 1),)
    assert awarded(asked(ANYA, wrong=[BORYA]), asked(VERA, GOSHA, wrong=[ANYA, BORYA])) == ()


def test_all_who_got_the_most_of_a_theme_are_its_experts():
    log = [asked(ANYA, BORYA, VERA, theme="Peru"), asked(ANYA, BORYA, theme="Peru")]

    assert awarded(*log) == (Award("expert", ANYA, 2, "Peru"), Award("expert", BORYA, 2, "Peru"))


def test_everyone_s_first_award_comes_before_a_second_and_nobody_has_a_third():
    sweep = [asked(ANYA, theme="Peru", knew=(VERA,))] * 3

    given = awarded(*sweep, asked(knew=(GOSHA,)))

    assert [(award.kind, award.seat) for award in given] == [
        ("knew_it", VERA),
        ("streak", ANYA),
        ("knew_it", GOSHA),
        ("flawless", ANYA),
    ]
