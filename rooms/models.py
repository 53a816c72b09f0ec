from django.conf import settings
from django.db import models


class OpenRooms(models.Manager["Room"]):
    def get_queryset(self) -> models.QuerySet["Room"]:
        return super().get_queryset().filter(closed_at=None)


class Room(models.Model):
    """A saved match. Its `snapshot` is JSON, written after every step.

    With a `closed_at` it is in the trash: its code is free, and `chat_binding` holds the fields of
    its TelegramTable. Idle days do not count before `restored_at`.
    """

    code = models.CharField(max_length=8)
    match_id = models.CharField(max_length=32, unique=True)
    game = models.CharField(max_length=40)
    title = models.TextField()
    format = models.PositiveSmallIntegerField()
    snapshot = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    players = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    updated_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)
    restored_at = models.DateTimeField(null=True)
    chat_binding = models.JSONField(null=True)

    objects = OpenRooms()
    including_closed = models.Manager["Room"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=models.Q(closed_at=None), name="one_open_room_a_code"
            ),
        ]

    def __str__(self) -> str:
        return self.code


class RoomOptions(models.Model):
    """JSON that is written once. It holds a quiz's whole pack, so it stays out of the busy row."""

    room = models.OneToOneField(
        Room, to_field="match_id", primary_key=True, on_delete=models.CASCADE, related_name="+"
    )
    data = models.TextField()

    def __str__(self) -> str:
        return self.room_id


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


class LastEvening(models.Model):
    """One row: the evening that the host last changed, as JSON. A new room starts with it."""

    data = models.TextField()

    def __str__(self) -> str:
        return "last evening"


class Pairing(models.Model):
    """A one-time code for the host's phone. It names the room by code, which outlasts a game."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    code = models.CharField(max_length=8)
    expires_at = models.DateTimeField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.code


class TelegramBot(models.Model):
    """`offset` is the first update that has not been handled."""

    number = models.BigIntegerField(unique=True)
    offset = models.BigIntegerField(null=True)
    offset_at = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.number)


class TelegramChat(models.Model):
    """A group, or a private chat with the bot. Its `number` changes if it becomes a supergroup.

    The times of its latest messages are kept here, so that its limits outlast a process.
    """

    number = models.BigIntegerField(unique=True)
    title = models.TextField(default="")
    language = models.CharField(max_length=10, default="en")
    reachable = models.BooleanField(default=True)
    in_call = models.BooleanField(default=False)
    call_link = models.TextField(default="")
    sent_at = models.JSONField(default=list)
    quiet_until = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return self.title or str(self.number)

    @property
    def is_group(self) -> bool:
        return self.number < 0


class TelegramTable(models.Model):
    """Binds a chat to the room at `code`, for as long as the table there holds the same `key`.

    `asked_in` is the message that opened it. The rest says how much the chat has been told.
    """

    key = models.CharField(max_length=32, unique=True)
    code = models.CharField(max_length=8)
    chat = models.ForeignKey(TelegramChat, on_delete=models.CASCADE, related_name="tables")
    thread = models.BigIntegerField(null=True)
    asked_in = models.BigIntegerField()
    told_version = models.CharField(max_length=60, default="")
    told_line = models.PositiveIntegerField(default=0)
    told_start_of = models.CharField(max_length=32, default="")

    def __str__(self) -> str:
        return self.code


class TelegramPost(models.Model):
    """A message that waits for its turn. `buttons` are rows of an inline keyboard."""

    chat = models.ForeignKey(TelegramChat, on_delete=models.CASCADE, related_name="posts")
    thread = models.BigIntegerField(null=True)
    text = models.TextField()
    buttons = models.JSONField(default=list)
    queued_at = models.BigIntegerField()
    taken_at = models.BigIntegerField(null=True)

    def __str__(self) -> str:
        return self.text
