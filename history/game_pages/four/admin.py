"""Players. Ratings are only ever earned; the host may correct a balance of coins."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.words.four.rewards import ITEM_NAMES
from history.game_pages.four.models import Player
from packs.admin.merging import MergingAdmin


@admin.register(Player)
class PlayerAdmin(MergingAdmin):
    list_display = ["nickname", "against_bots", "against_people", "coins"]
    fields = ["nickname", "against_bots", "against_people", "coins", "bought"]
    readonly_fields = ["nickname", "against_bots", "against_people", "bought"]
    list_select_related = ["account"]
    search_fields = ["account__nickname"]
    ordering = ["account__nickname"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        """Saving the whole row could undo a game that has just been paid."""
        obj.save(update_fields=form.changed_data)

    @admin.display(description=_("Nickname"), ordering="account__nickname")
    def nickname(self, player: Player) -> str:
        return player.account.nickname

    @admin.display(description=_("Against bots"), ordering="pve")
    def against_bots(self, player: Player) -> int | None:
        return player.pve if player.pve_games else None

    @admin.display(description=_("Against people"), ordering="pvp")
    def against_people(self, player: Player) -> int | None:
        return player.pvp if player.pvp_games else None

    @admin.display(description=_("Purchases"))
    def bought(self, player: Player) -> str:
        items = set(player.purchases.values_list("item", flat=True))
        return ", ".join(str(name) for item, name in ITEM_NAMES.items() if item in items)
