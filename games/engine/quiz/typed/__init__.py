"""Judging typed replies: right, unsure or wrong, and never right when in doubt.

A reply is reduced to its gist, and only the gist is judged. So equal replies get one ruling.
"""

from games.engine.quiz.typed.gists import gist
from games.engine.quiz.typed.rulings import Ruling, compare, warm_up

__all__ = ["Ruling", "compare", "gist", "warm_up"]
