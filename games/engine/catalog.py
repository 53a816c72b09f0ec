"""Every game, in the order of the menus. A game's files are all found by its key."""

from importlib import import_module
from typing import Any

from games.engine.core import Game, QuizGame, TableGame

KEYS = (
    "quiz",
    "stack-tac-toe",
    "kittens",
    "four",
    "preferans",
)


def package_of(key: str) -> str:
    """The name that a game's Python packages and modules bear."""
    return key.replace("-", "_")


GAMES: dict[str, Game[Any, Any]] = {
    key: import_module(f"games.engine.{package_of(key)}.game").GAME for key in KEYS
}
QUIZ_GAMES = {key: game for key, game in GAMES.items() if isinstance(game, QuizGame)}
TABLE_GAMES = {key: game for key, game in GAMES.items() if isinstance(game, TableGame)}
