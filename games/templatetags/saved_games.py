from django import template

from games.models import SavedGame, Slot
from packs.models import Pack, Theme

register = template.Library()


@register.simple_tag
def game_dealt(pack: Pack) -> SavedGame | None:
    """The game that a generated theme was made for, if the pack is that theme alone."""
    themes = Theme.objects.filter(round__pack=pack)
    if themes.count() != 1 or not themes.filter(questions__origin__gt="").exists():
        return None
    slots = Slot.objects.filter(theme__in=themes, game__trashed_at=None).order_by("game")
    return slot.game if (slot := slots.first()) else None
