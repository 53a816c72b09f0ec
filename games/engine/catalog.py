from typing import Any

from games.engine.core import Game
from games.engine.quiz.game import QUIZ

GAMES: dict[str, Game[Any, Any]] = {"quiz": QUIZ}
