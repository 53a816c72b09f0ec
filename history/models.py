from functools import cached_property

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from history import places
from history.accounts.models import Account
from history.kinds import Kind

# The `person` of a bot or a deleted account. No name has this key, so nobody is joined with one.
NOBODY = ""
NAMELESS = {"account": None, "name": "", "spelling": NOBODY, "person": NOBODY}


class Side(Struct, frozen=True):
    """Whoever held one seat: a person, a bot, or a team with its `members`."""

    seat: int
    place: int
    name: str
    score: int
    winner: bool
    results: list["Result"]

    @property
    def members(self) -> list["Result"]:
        return self.results if self.results[0].team else []

    @property
    def bot(self) -> bool:
        return self.results[0].bot and not self.members

    @property
    def has_page(self) -> bool:
        return bool(self.results[0].person) and not self.members


class Record(models.Model):
    """A finished match. `game` is its key in the catalogue, `title` its room's name for it.

    It has the match's `id`, so the rows that hang on it point at it with a field called `match`.
    """

    id = models.CharField(max_length=64, primary_key=True)
    game = models.CharField(max_length=32)
    title = models.TextField(blank=True)
    finished_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "history_match"
        ordering = ["-finished_at", "-pk"]
        indexes = [models.Index(fields=["game", "finished_at"])]

    def __str__(self) -> str:
        return self.title or self.id

    @property
    def kind(self) -> Kind:
        return Kind(self.game)

    @property
    def drawn(self) -> bool:
        return not self.kind.scored and not any(side.winner for side in self.sides)

    @cached_property
    def sides(self) -> list[Side]:
        """Best first."""
        seats: dict[int, list[Result]] = {}
        for one in self.results.all():
            seats.setdefault(one.seat, []).append(one)
        firsts = [results[0] for results in seats.values()]
        ranks = places.shared(one.place or (one.winner, one.score) for one in firsts)
        return [
            Side(
                one.seat, place, one.team or one.shown_name, one.score, one.winner, seats[one.seat]
            )
            for one, place in zip(firsts, ranks, strict=True)
        ]

    @property
    def team_count(self) -> int:
        return sum(bool(side.members) for side in self.sides)

    @cached_property
    def player_count(self) -> int:
        return sum(len(side.members) or 1 for side in self.sides)


class Log(models.Model):
    """A game's `Moment`s as JSON. Apart from the record, so that lists of games never read it."""

    match = models.OneToOneField(Record, on_delete=models.CASCADE, primary_key=True)
    moments = models.TextField()

    def __str__(self) -> str:
        return str(self.pk)


class Result(models.Model):
    """One person's outcome in one game.

    `name` is as they typed it that evening, and `spelling` is its `names.key`. `person`, which
    joins evenings, is that spelling or the one that the host has merged it into.

    `account` is the one they played under. Once it is deleted, the result is `NAMELESS`.

    The members of a `team` share its seat, score and win, and have no verdicts or reactions.

    `place` is 0 where the rules gave none. `Record.sides` then works it out from the scores.

    `game` and `drawn` (nobody won) repeat what the record knows, to spare the tables a join.
    """

    match = models.ForeignKey(Record, on_delete=models.CASCADE, related_name="results")
    game = models.CharField(max_length=32)
    seat = models.IntegerField()
    person = models.TextField()
    spelling = models.TextField()
    name = models.TextField()
    account = models.ForeignKey(Account, null=True, on_delete=models.SET_NULL, related_name="+")
    team = models.TextField(blank=True, default="")
    bot = models.BooleanField(default=False)
    score = models.BigIntegerField()
    winner = models.BooleanField()
    place = models.IntegerField(default=0)
    drawn = models.BooleanField(default=False)
    right = models.IntegerField(default=0)
    wrong = models.IntegerField(default=0)
    reactions_ms = models.JSONField(default=list)

    class Meta:
        ordering = ["place", "-winner", "-score", "pk"]
        indexes = [
            # These cover a game's all-time table and a person's figures, which then read no rows.
            models.Index(fields=["game", "person", "match", "winner", "drawn", "score"]),
            models.Index(
                fields=["person", "game", "match", "winner", "drawn", "score", "spelling"]
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name}: {self.score}"

    @property
    def shown_name(self) -> str:
        return self.name or _("Deleted account")


class TrashedRecord(models.Model):
    """A game that the host has deleted. `rows` are all that it was made of, as a JSON fixture."""

    id = models.CharField(max_length=64, primary_key=True)
    game = models.CharField(max_length=32)
    title = models.TextField(blank=True)
    finished_at = models.DateTimeField()
    trashed_at = models.DateTimeField(default=timezone.now)
    rows = models.TextField()

    class Meta:
        db_table = "history_trashedmatch"
        ordering = ["-trashed_at"]

    def __str__(self) -> str:
        return self.title or self.id

    @property
    def kind(self) -> Kind:
        return Kind(self.game)


class Merge(models.Model):
    """The host's word that `spelling` means the person `into`, who may be merged in turn."""

    spelling = models.TextField(unique=True)
    into = models.TextField()
    name = models.TextField()
    into_name = models.TextField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.name} → {self.into_name}"


def usual_points() -> list[int]:
    return [10, 7, 5, 3, 2, 1]


class Season(models.Model):
    """A run of games with one table. `points` are for first place, second and so on."""

    name = models.CharField(max_length=60)
    points = models.JSONField(default=usual_points)
    best_games = models.PositiveIntegerField(null=True, blank=True)
    takes_new = models.BooleanField(default=False)
    ranks_teams = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


class SeasonGame(models.Model):
    """The host's word on whether a game is in a season.

    `match_id` is no foreign key, since the word must outlast an undo and a stay in the trash.
    """

    season = models.ForeignKey(Season, on_delete=models.CASCADE, related_name="choices")
    match_id = models.CharField(max_length=64)
    is_in = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "match_id"], name="season_game")]

    def __str__(self) -> str:
        return f"{self.season}: {self.match_id}"
