"""Writing a finished game down, and paying for it once."""

from hashlib import sha256
from typing import Literal

from django.db import transaction
from django.db.models import BigAutoField, F
from msgspec import Struct

from games.engine.four import rating
from games.engine.four.position import Illegal, Position, Side, parse
from history.entries import Contestant
from history.game_pages.four import players
from history.game_pages.four.models import Game, Participant, Player

Mode = Literal["local", "bot", "online"]
Reason = Literal["local", "guest", "same_account", "helped", "friendly", "too_short", "unfinished"]

ID_LENGTH, MODE_LENGTH, LEVEL_LENGTH = 64, 8, 16
FEWEST_MOVES = 2


class Seated(Struct, frozen=True):
    """A contestant with its locked row, if its account still exists."""

    side: Side
    contestant: Contestant
    player: Player | None

    @property
    def is_bot(self) -> bool:
        return self.contestant.level in rating.BOT_RATINGS


@transaction.atomic
def settle(
    game_id: str,
    mode: Mode,
    moves: str,
    winner: Side | None,
    yellow: Contestant,
    red: Contestant,
    rated: bool,
) -> Game:
    """A second call with the same id changes nothing, and returns the first one's game.

    `winner` matters when a game was given up; a finished board speaks for itself. Odd input is
    stored as far as it can be, since an error here would undo a live room's save.
    """
    position = _legal_start(moves)
    if position.over:
        winner = position.winner
    written = {
        "mode": _storable(mode)[:MODE_LENGTH],
        "moves": position.moves,
        "winner": winner if winner in ("yellow", "red") else "",
    }
    game, is_new = Game.objects.get_or_create(id=game_key(game_id), defaults=written)
    if not is_new:
        return game

    first, second = _seated(yellow, red)
    finished = position.moves == moves and bool(position.over or game.winner)
    if reason := _why_unrated(game, first, second, rated=rated, finished=finished):
        game.unrated = reason
        game.save(update_fields=["unrated"])
    Participant.objects.bulk_create([_pay(game, first, second), _pay(game, second, first)])
    return game


def game_key(game_id: str) -> str:
    """The id itself, unless the column could not hold it."""
    if len(game_id) <= ID_LENGTH and _storable(game_id) == game_id:
        return game_id
    return sha256(game_id.encode(errors="surrogatepass")).hexdigest()


def _storable(text: str) -> str:
    """PostgreSQL refuses a NUL, and both databases half of a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()


def _guest_name(contestant: Contestant) -> str:
    """An account's name must go with the account, and a browser may have filled in an address."""
    return "" if contestant.account or "@" in contestant.name else _storable(contestant.name)


def _legal_start(moves: str) -> Position:
    try:
        return parse(moves)
    except Illegal as illegal:
        return parse(moves[: illegal.number - 1])


def _seated(yellow: Contestant, red: Contestant) -> tuple[Seated, Seated]:
    keys = [None if each.level else each.account for each in (yellow, red)]
    # In one order for everybody, or two games of the same pair could wait for each other.
    in_order = sorted({key for key in keys if key and 0 < key <= BigAutoField.MAX_BIGINT})
    rows = {key: players.locked(key) for key in in_order}
    first, second = (rows.get(key) if key else None for key in keys)
    return Seated("yellow", yellow, first), Seated("red", red, second)


def _why_unrated(
    game: Game, first: Seated, second: Seated, *, rated: bool, finished: bool
) -> Reason | None:
    if game.mode == "local":
        return "local"
    if not all(one.player or one.contestant.level for one in (first, second)):
        return "guest"
    if first.player and first.player == second.player:
        return "same_account"
    if not finished:
        return "unfinished"
    if len(game.moves) < FEWEST_MOVES:
        return "too_short"
    if not rated:
        return "helped" if game.mode == "bot" else "friendly"
    is_pve = (first.player and second.is_bot) or (second.player and first.is_bot)
    is_pvp = first.player and second.player and game.mode == "online"
    return None if is_pve or is_pvp else "friendly"


def _pay(game: Game, own: Seated, other: Seated) -> Participant:
    """Leaves the rows in memory as they were, so both sides are rated from before the game."""
    player, contestant = own.player, own.contestant
    participant = Participant(
        game=game,
        side=own.side,
        account_id=player.pk if player else None,
        name=_guest_name(contestant),
        level=_storable(contestant.level)[:LEVEL_LENGTH],
    )
    if game.unrated or player is None:
        return participant
    if other.player:
        kind, before, opponent = "pvp", player.pvp, other.player.pvp
    else:
        kind, before, opponent = "pve", player.pve, rating.BOT_RATINGS[other.contestant.level]
    outcome = rating.outcome(own.side, game.winner)
    participant.change, participant.coins = (
        rating.change(before, opponent, outcome),
        rating.COINS[outcome],
    )
    Player.objects.filter(pk=player.pk).update(
        coins=F("coins") + participant.coins,
        **{kind: F(kind) + participant.change, f"{kind}_games": F(f"{kind}_games") + 1},
    )
    return participant
