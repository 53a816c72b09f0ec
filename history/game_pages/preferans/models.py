from django.db import models

from history.accounts.models import Account
from history.models import Record


class Participant(models.Model):
    """One person in a pool that has ended. `thirds` is their result in thirds of a whist.

    They are their `account`, which has no `name` here; or else their `telegram` id; or else the
    `spelling` of their name. A pool that lapsed is not in the history, and so has no `match`.
    """

    pool = models.CharField(max_length=64)
    seat = models.IntegerField()
    match = models.ForeignKey(Record, null=True, on_delete=models.CASCADE, related_name="+")
    account = models.ForeignKey(Account, null=True, on_delete=models.CASCADE, related_name="+")
    telegram = models.BigIntegerField(null=True)
    name = models.TextField(blank=True)
    spelling = models.TextField(blank=True)
    finished = models.BooleanField()
    thirds = models.BigIntegerField()

    class Meta:
        db_table = "preferans_part"
        constraints = [
            models.UniqueConstraint(fields=["pool", "seat"], name="preferans_once_a_pool"),
        ]

    def __str__(self) -> str:
        return f"{self.pool}: {self.seat}"


class KeptSheet(models.Model):
    """A finished pool's `Ledger` as JSON. It knows the players only by their seats."""

    match = models.OneToOneField(Record, on_delete=models.CASCADE, primary_key=True)
    ledger = models.TextField()

    def __str__(self) -> str:
        return str(self.pk)
