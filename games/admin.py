from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.builder import saved_games, trash
from games.builder.forms import ChoicesForm
from games.models import SavedGame, Slot
from packs.admin.merging import MergingAdmin


class SlotInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Slot
    raw_id_fields = ["theme"]
    readonly_fields = ["round", "position"]
    extra = 0

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Places come from the game's size."""
        return False


@admin.register(SavedGame)
class SavedGameAdmin(MergingAdmin):
    form = ChoicesForm
    fields = ["name", *ChoicesForm.Meta.fields]
    inlines = [SlotInline]
    list_display = ["__str__", "rounds", "themes_per_round", "lost_themes", "created_at"]
    search_fields = ["name"]
    actions = ["redeal", "repair"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedGame]:
        return saved_games.counted(super().get_queryset(request))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        form.refill()

    def delete_model(self, request: HttpRequest, obj: SavedGame) -> None:
        trash.throw_away(obj.pk)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[SavedGame]) -> None:
        for game in queryset:
            trash.throw_away(game.pk)

    @admin.display(description=_("Lost themes"), ordering="lost")
    def lost_themes(self, game: Any) -> int:
        return int(game.lost)

    @admin.action(description=_("Deal again"), permissions=["change"])
    def redeal(self, request: HttpRequest, games: QuerySet[SavedGame]) -> None:
        for game in games:
            saved_games.redeal(game)

    @admin.action(description=_("Replace lost themes"), permissions=["change"])
    def repair(self, request: HttpRequest, games: QuerySet[SavedGame]) -> None:
        for game in games:
            saved_games.repair(game)
