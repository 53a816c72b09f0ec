"""A game on one device. Each rule returns the next game, or raises `Refused`."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Refused
from games.engine.four import bots, exact
from games.engine.four.position import Illegal, Position, Side, parse


class Solo(Struct, frozen=True, kw_only=True):
    """The player has a `side` against the bot of a `level`. With no level, two people play."""

    level: str = ""
    side: Side = "yellow"
    position: Position = Position()
    rated: bool = False

    @property
    def bots_turn(self) -> bool:
        return bool(self.level) and self.position.turn != self.side and not self.position.over

    @property
    def players_turn(self) -> bool:
        return not (self.position.over or self.bots_turn)

    @property
    def won(self) -> bool:
        """By a person."""
        winner = self.position.winner
        return winner is not None and (not self.level or winner == self.side)

    @property
    def can_undo(self) -> bool:
        """A bot's opening move is not the player's to take back."""
        return len(self.position.moves) > (1 if self.level and self.side == "red" else 0)


def begin(level: str, side: Side, *, signed_in: bool) -> Solo:
    if not level:
        return Solo()
    _check_level(level)
    return Solo(level=level, side=side, rated=signed_in)


def drop(game: Solo, column: int) -> Solo:
    if game.bots_turn:
        raise Refused("not_your_turn")
    try:
        return replace(game, position=game.position.after(column))
    except Illegal as illegal:
        raise Refused(illegal.fault) from None


def check_bot_can_answer(game: Solo) -> None:
    if not game.bots_turn:
        raise Refused("not_bots_turn")
    _check_level(game.level)


def answer(game: Solo, seed: str) -> Solo | None:
    """The bot's move. It searches, and with one seed always meets a position the same way.

    None if the bot needs the coach extra, and that turns out to be broken.
    """
    check_bot_can_answer(game)
    try:
        column = bots.choose(game.level, game.position, Random(f"{seed}:{game.position.moves}"))
    except exact.Unavailable:
        return None
    return replace(game, position=game.position.after(column))


def undo(game: Solo) -> Solo:
    if not game.can_undo:
        raise Refused("nothing_to_undo")
    plies = 2 if game.level and game.position.last_mover != game.side else 1
    return replace(game, position=parse(game.position.moves[:-plies]), rated=False)


def take_hint(game: Solo) -> Solo:
    if not game.players_turn:
        raise Refused("game_over" if game.position.over else "not_your_turn")
    return replace(game, rated=False)


def change_level(game: Solo, level: str) -> Solo:
    if not game.level:
        raise Refused("no_bot")
    if game.position.over:
        raise Refused("game_over")
    _check_level(level)
    return game if level == game.level else replace(game, level=level, rated=False)


def _check_level(level: str) -> None:
    if level not in bots.LEVELS:
        raise Refused("no_such_level")
    if bots.missing_extra(level):
        raise Refused("needs_coach")
