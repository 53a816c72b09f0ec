"""A player's row: locking it, and what the shop does to it."""

from collections.abc import Callable

from django.db import transaction

from games.engine.core import Refused
from games.engine.four.shop import Outfit, Slot, Wardrobe
from history.accounts.models import Account
from history.game_pages.four.models import Player, Purchase

Deal = Callable[[Wardrobe, Slot, str], Wardrobe]


def locked(account_id: int) -> Player | None:
    """The account's row, held until the transaction ends. None if the account is gone.

    Deleting an account takes the player before the account, so the same order is kept here.
    SQLite ignores row locks, but there a transaction holds the whole database from its start.
    """
    players = Player.objects.select_for_update()
    if player := players.filter(pk=account_id).first():
        return player
    if Account.objects.select_for_update(no_key=True).filter(pk=account_id).first():
        return players.get_or_create(account_id=account_id)[0]
    return None


def player_of(account: Account | None) -> Player:
    """For reading. Whoever has no row yet gets an unsaved one, as a newcomer's would be."""
    found = Player.objects.filter(account=account).first() if account else None
    return found or Player()


def outfit_of(player: Player) -> Outfit:
    return Outfit(player.mine, player.theirs, player.board)


def wardrobe_of(player: Player) -> Wardrobe:
    bought = player.purchases.values_list("item", flat=True) if player.pk else ()
    return Wardrobe(player.coins, frozenset(bought), outfit_of(player))


@transaction.atomic
def apply(account: Account, deal: Deal, slot: Slot, item_id: str) -> None:
    """Runs `shop.buy` or `shop.wear` on the locked row, so that no coin is spent twice."""
    player = locked(account.pk)
    if player is None:
        raise Refused("no_account")
    before = wardrobe_of(player)
    after = deal(before, slot, item_id)
    for item in after.bought - before.bought:
        Purchase.objects.create(player=player, item=item)
    worn = after.outfit
    Player.objects.filter(pk=player.pk).update(
        coins=after.coins, mine=worn.mine, theirs=worn.theirs, board=worn.board
    )
