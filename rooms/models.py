from django.conf import settings
from django.db import models


class Room(models.Model):
    """A saved match. `options` is written once; `snapshot` after every step. Both are JSON."""

    code = models.CharField(max_length=8, unique=True)
    match_id = models.CharField(max_length=32, unique=True)
    game = models.CharField(max_length=40)
    title = models.TextField()
    format = models.PositiveSmallIntegerField()
    options = models.TextField()
    snapshot = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    players = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    updated_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.code


class SavedUndoPoint(models.Model):
    room = models.ForeignKey(
        Room, to_field="match_id", on_delete=models.CASCADE, related_name="undo_points"
    )
    revision = models.PositiveIntegerField()
    data = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "revision"], name="one_point_a_revision"),
        ]

    def __str__(self) -> str:
        return f"{self.room_id}@{self.revision}"


class Pairing(models.Model):
    """A one-time code for the host's phone. It names the room by code, which outlasts a game."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    code = models.CharField(max_length=8)
    expires_at = models.DateTimeField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.code
