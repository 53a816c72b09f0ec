"""The chats that the bot is in."""

from django.db import transaction

from rooms.models import TelegramChat

SUPERGROUP_PREFIX = "-100"


@transaction.atomic
def migrate(old: int, new: int) -> None:
    """A group has become a supergroup, from which updates may have come already."""
    chat = TelegramChat.objects.filter(number=old).first()
    if chat is None or old == new:
        return
    for double in TelegramChat.objects.filter(number=new):
        double.tables.update(chat=chat)
        double.posts.update(chat=chat)
        double.delete()
    TelegramChat.objects.filter(pk=chat.pk).update(number=new, reachable=True)


@transaction.atomic
def lose(number: int) -> None:
    """The bot was removed or blocked. The chat's tables play on without it."""
    for chat in TelegramChat.objects.filter(number=number):
        chat.posts.all().delete()
        chat.reachable = chat.in_call = False
        chat.save(update_fields=["reachable", "in_call"])


def link_to(number: int, username: str | None, message: int) -> str:
    """A basic group has none."""
    if username:
        return f"https://t.me/{username}"
    if number < -(10**12):
        return f"https://t.me/c/{str(number).removeprefix(SUPERGROUP_PREFIX)}/{message}"
    return ""
