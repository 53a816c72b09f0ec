"""Which games a season has."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, QuerySet

from history import standings
from history.models import Record, Result, Season, SeasonGame


def games(season: Season) -> QuerySet[Record]:
    """Newest first. One that is withdrawn or in the trash is missing until it comes back."""
    return countable().filter(pk__in=_chosen(season))


def candidates(season: Season) -> QuerySet[Record]:
    return countable().exclude(pk__in=_chosen(season))


def countable() -> QuerySet[Record]:
    return Record.objects.exclude(pk__in=standings.against_bots(Result.objects.all()))


def seasons_for(record: Record) -> QuerySet[Season]:
    """Every season, with whether it `has_game`."""
    own = SeasonGame.objects.filter(season=OuterRef("pk"), match_id=record.pk, is_in=True)
    return Season.objects.annotate(has_game=Exists(own))


def choose(season: Season, records: Iterable[Record], *, is_in: bool) -> None:
    SeasonGame.objects.bulk_create(
        (SeasonGame(season=season, match_id=record.pk, is_in=is_in) for record in records),
        update_conflicts=True,
        update_fields=["is_in"],
        unique_fields=["season", "match_id"],
    )


def offer(record: Record) -> None:
    """Puts a new quiz in the seasons that take them all, unless the host has taken it out."""
    seasons = Season.objects.filter(takes_new=True)
    choices = (SeasonGame(season=season, match_id=record.pk) for season in seasons)
    SeasonGame.objects.bulk_create(choices, ignore_conflicts=True)


def _chosen(season: Season) -> QuerySet[SeasonGame, str]:
    return season.choices.filter(is_in=True).values_list("match_id", flat=True)
