"""How templates name the table games, and find their pieces."""

from datetime import UTC, datetime

from django import template
from django.urls import reverse

from games import words
from games.engine.catalog import TABLE_GAMES
from rooms import telegram
from rooms.screens.live_templates import piece
from rooms.tables import returning
from rooms.tables.listing import Listed

register = template.Library()
register.filter(piece)
register.simple_tag(telegram.is_on, name="telegram_is_on")


@register.simple_tag
def table_games() -> list[str]:
    return list(TABLE_GAMES)


@register.filter
def game_title(game: str) -> str:
    return str(words.of(game).title)


@register.filter
def tagline(game: str) -> str:
    return str(words.of(game).tagline)


@register.filter
def front_page(game: str) -> str:
    """The address of the game's own page, if it has one."""
    page = words.of(game).page
    return reverse(page) if page else ""


@register.filter
def player_range(game: str) -> str:
    players = TABLE_GAMES[game].players
    return str(players[0]) if len(players) == 1 else f"{players[0]}–{players[-1]}"


@register.filter
def chat_length(game: str) -> int:
    return TABLE_GAMES[game].chat_length


@register.inclusion_tag("rooms/tables/way_back.html", takes_context=True)
def way_back(context: template.Context, game: str = "") -> dict[str, list[Listed]]:
    return {"tables": own_tables(context, game)}


@register.simple_tag(takes_context=True)
def own_tables(context: template.Context, game: str = "") -> list[Listed]:
    return returning.tables_of(context["request"], game)


@register.simple_tag(takes_context=True)
def cost_of_leaving(context: template.Context, table: Listed) -> int | None:
    return returning.cost_of_leaving(context["request"], table)


@register.filter
def has_stand_ins(game: str) -> bool:
    return bool(TABLE_GAMES[game].stand_in_level)


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def moment(calendar_ms: int) -> datetime:
    return datetime.fromtimestamp(calendar_ms / 1000, UTC)
