from typing import Any

from games.engine.core import Game
from games.engine.quiz.game import QUIZ

GAMES: dict[str, Game[Any, Any]] = {
    "quiz": QUIZ,
}

TABLE_GAMES = {key: game for key, game in GAMES.items() if game.players}
