from django.db import models
from django.utils import timezone


class Match(models.Model):
    """One finished game. `game` is its code in the catalogue, `title` what the host called it."""

    id = models.CharField(max_length=64, primary_key=True)
    game = models.CharField(max_length=32)
    title = models.TextField(blank=True)
    finished_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-finished_at", "-pk"]
        indexes = [models.Index(fields=["finished_at"])]

    def __str__(self) -> str:
        return self.title or self.id


class Result(models.Model):
    """One person's outcome in one game.

    `name` is as they spelled it that evening; `person` is its `names.key`, which joins evenings.
    """

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="results")
    person = models.TextField()
    name = models.TextField()
    score = models.BigIntegerField()
    winner = models.BooleanField()

    class Meta:
        ordering = ["-winner", "-score", "pk"]
        indexes = [
            # Covers the all-time table, which then reads no rows.
            models.Index(fields=["person", "match", "winner", "score"]),
        ]

    def __str__(self) -> str:
        return f"{self.name}: {self.score}"
