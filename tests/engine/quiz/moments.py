"""A short way into each phase of play. Wherever a player is awaited, Anya is."""

from games.engine.quiz import phases as p
from games.engine.quiz.actions import CallOn, DontWait, GiveCat, Next, OpenCell, ShowAnswer
from games.engine.quiz.script import Modifier, Prices
from tests.engine.quiz.table import ANYA, BORYA, VERA, Quiz, auction, board, cat, final, question

SCORES = {ANYA: 1000, BORYA: 2000, VERA: 3000}
OPEN = OpenCell(0, 0)
NO_RISK = question(kind="no_risk")

MOMENTS = {
    p.RoundIntro: ({"lobby": True}, [Next()]),
    p.Picking: ({}, []),
    p.Reading: ({}, [OPEN]),
    p.Open: ({}, [OPEN, Next()]),
    p.Answering: ({}, [OPEN, CallOn(ANYA)]),
    p.AnswerShown: ({}, [OPEN, ShowAnswer()]),
    p.CatOffered: ({"cells": [cat()]}, [OPEN]),
    p.CatPricing: (
        {"cells": [cat(prices=Prices(100, 500), may_keep=True)]},
        [OPEN, GiveCat(ANYA)],
    ),
    p.Bidding: ({"cells": [auction()]}, [OPEN]),
    p.Announced: ({"cells": [NO_RISK]}, [OPEN]),
    p.Alone: ({"cells": [NO_RISK]}, [OPEN, Next()]),
    p.Swapping: ({"modifiers": [Modifier(0, 0, 0, "swap")]}, [OPEN]),
    p.Surprise: ({"modifiers": [Modifier(0, 0, 0, "dud")]}, [OPEN]),
    p.NoFinalists: ({"rounds": [final("Art"), board([question()])], "scores": {}}, []),
    p.Striking: ({"rounds": [final("Art", "Birds", "Cars")]}, []),
    p.Betting: ({"rounds": [final("Art")]}, []),
    p.Writing: ({"rounds": [final("Art")]}, [DontWait()]),
    p.Checking: ({"cells": [question(kind="for_all")]}, [OPEN, DontWait()]),
    p.Revealing: ({"rounds": [final("Art")]}, [DontWait(), DontWait(), Next()]),
}


def reach(phase, **changes):
    setup, moves = MOMENTS[phase]
    quiz = Quiz(**{"scores": SCORES, **setup, **changes})
    for move in moves:
        quiz.send(ANYA if isinstance(move, GiveCat) else "host", move)
    assert quiz.phase is phase
    return quiz
