from functools import partial

from games.engine.core import Moment, Result
from games.engine.quiz.sheet import Column, Row, sheet

ANYA, BORYA, VERA = 3, 5, 8

rivers = partial(Moment, kind="simple", round="One", theme="Rivers")
LOG = (
    rivers(price=10, points={BORYA: -10, ANYA: 10}),
    rivers(price=20, points={BORYA: 20}),
    Moment(kind="simple", round="One", theme="Cats", price=10),
    Moment(kind="correction", points={VERA: -5}),
    rivers(round="Two", price=30, points={ANYA: -30, BORYA: -30, VERA: 0}),
    Moment(kind="sudden_death", round="Final", theme="Spare", verdicts={BORYA: True}),
)
SCORES = {ANYA: -20, BORYA: -20, VERA: -5}


def test_each_plus_and_minus_stands_under_its_theme_and_the_rows_add_up():
    drawn = sheet(Result(SCORES, (), LOG, places={VERA: 1, BORYA: 2, ANYA: 3}))

    assert drawn.columns == (
        Column("One", "Rivers"),
        Column("One", "Cats"),
        Column("Two", "Rivers"),
    )
    assert drawn.rows == (
        Row(VERA, 1, ((), (), ()), corrections=-5, total=-5),
        Row(BORYA, 2, ((-10, 20), (), (-30,)), corrections=0, total=-20),
        Row(ANYA, 3, ((10,), (), (-30,)), corrections=0, total=-20),
    )
    assert [row.pluses for row in drawn.rows] == [0, 20, 10]
