from typing import Any

from games.engine.core import Game
from games.engine.four.game import FOUR
from games.engine.kittens.game import KITTENS
from games.engine.preferans.game import PREFERANS
from games.engine.quiz.game import QUIZ
from games.engine.stack_tac_toe.game import STACK_TAC_TOE

GAMES: dict[str, Game[Any, Any]] = {
    "quiz": QUIZ,
    "stack-tac-toe": STACK_TAC_TOE,
    "kittens": KITTENS,
    "four": FOUR,
    "preferans": PREFERANS,
}

TABLE_GAMES = {key: game for key, game in GAMES.items() if game.players}
