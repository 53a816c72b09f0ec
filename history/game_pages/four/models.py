from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.words.four import WORDS
from history.accounts.models import Account


class Player(models.Model):
    """What an account has earned. `mine`, `theirs` and `board` are the ids of the items worn."""

    account = models.OneToOneField(Account, on_delete=models.CASCADE, primary_key=True)
    pve = models.IntegerField(default=0)
    pvp = models.IntegerField(default=0)
    pve_games = models.PositiveIntegerField(default=0)
    pvp_games = models.PositiveIntegerField(default=0)
    coins = models.PositiveIntegerField(_("Coins"), default=0)
    mine = models.CharField(max_length=32, default="disc-amber")
    theirs = models.CharField(max_length=32, default="disc-rose")
    board = models.CharField(max_length=32, default="board-classic")
    puzzles = models.JSONField(default=dict)

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return str(self.account)


class Purchase(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="purchases")
    item = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "item"], name="four_bought_once")]

    def __str__(self) -> str:
        return self.item


class Solo(models.Model):
    """The game on one device: against the bot of a `level`, or with no level two people's.

    Whoever knows its `id` may play it. `revision` grows with each change, so that a repeated
    request counts once.
    """

    id = models.CharField(max_length=32, primary_key=True)
    account = models.ForeignKey(Account, null=True, on_delete=models.CASCADE)
    level = models.CharField(max_length=16, blank=True)
    side = models.CharField(max_length=8, default="yellow")
    seed = models.CharField(max_length=32)
    moves = models.CharField(max_length=42, blank=True)
    rated = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.moves


class Game(models.Model):
    """A finished game. Its row is written once, and that is when it pays.

    `unrated` is empty for a rated game, and otherwise a `finished_games.Reason`.
    """

    id = models.CharField(max_length=64, primary_key=True)
    mode = models.CharField(max_length=8)
    moves = models.CharField(max_length=42, blank=True)
    winner = models.CharField(max_length=8, blank=True)
    unrated = models.CharField(max_length=16, blank=True)
    finished_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.moves

    @property
    def review_url(self) -> str:
        moves = self.moves
        return reverse("four_review", args=[moves], query={"game": self.pk}) if moves else ""


class Participant(models.Model):
    """One side of a finished game. With no `change` of rating, the game was unrated for it.

    Only a guest has a `name`. An account is shown under its nickname, for as long as it exists.
    """

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="participants")
    side = models.CharField(max_length=8)
    account = models.ForeignKey(Account, null=True, on_delete=models.SET_NULL)
    name = models.TextField(blank=True)
    level = models.CharField(max_length=16, blank=True)
    change = models.IntegerField(null=True)
    coins = models.PositiveIntegerField(default=0)

    class Meta:
        db_table = "four_part"
        constraints = [models.UniqueConstraint(fields=["game", "side"], name="four_one_a_side")]

    def __str__(self) -> str:
        return str(self.account or "") or str(WORDS.bot_levels.get(self.level, self.name))
