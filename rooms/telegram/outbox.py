"""Messages on their way to Telegram. Any process may add one; only the poller's sends them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db import transaction

from rooms.clock import calendar_ms
from rooms.models import TelegramChat, TelegramPost

LONGEST_TEXT = 4096
CHAT_GAP_MS = 1000
MINUTE_MS = 60_000
GROUP_MESSAGES_A_MINUTE = 20
# Longer than any request lasts, so whoever took such a post has died.
ABANDONED_MS = MINUTE_MS
OUTDATED_MS = 60 * MINUTE_MS

Button = dict[str, Any]


class Letter(NamedTuple):
    """One message, made of one or more posts."""

    chat: int
    chat_number: int
    thread: int | None
    text: str
    buttons: list[list[Button]]
    posts: list[int]


def add(
    chat: TelegramChat, text: str, thread: int | None = None, buttons: Sequence[Button] = ()
) -> None:
    if not chat.reachable:
        return
    pieces = list(split(text))
    for number, piece in enumerate(pieces, 1):
        rows = [[button] for button in buttons] if number == len(pieces) else []
        chat.posts.create(thread=thread, text=piece, buttons=rows, queued_at=calendar_ms())


def length(text: str) -> int:
    """As Telegram counts, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def split(text: str) -> Iterator[str]:
    """Between lines where it can, or else between words."""
    while length(text := text.strip()) > LONGEST_TEXT:
        head = text.encode("utf-16-le")[: 2 * LONGEST_TEXT].decode("utf-16-le", "ignore")
        head = head.rpartition("\n")[0] or head.rpartition(" ")[0] or head
        yield head
        text = text[len(head) :]
    if text:
        yield text


def take(now: int, most: int) -> list[Letter]:
    """The next message of each chat that may have one. No post is handed out twice."""
    if not TelegramPost.objects.exists():
        return []
    abandoned = TelegramPost.objects.filter(taken_at__lt=now - ABANDONED_MS)
    unwanted = abandoned | TelegramPost.objects.filter(queued_at__lt=now - OUTDATED_MS)
    if unwanted.exists():
        unwanted.delete()
    waiting = TelegramChat.objects.filter(pk__in=TelegramPost.objects.values("chat"))
    due = sorted((chat for chat in waiting if _free_at(chat) <= now), key=_free_at)
    return [letter for chat in due[:most] if (letter := _take_from(chat.pk, now))]


def finish(letter: Letter, now: int) -> None:
    """For one that was sent, or may have been, or never can be."""
    _release(letter, now + CHAT_GAP_MS, now)
    TelegramPost.objects.filter(pk__in=letter.posts).delete()


def put_back(letter: Letter, now: int, wait_ms: int) -> None:
    _release(letter, now + max(wait_ms, CHAT_GAP_MS), now)
    TelegramPost.objects.filter(pk__in=letter.posts).update(taken_at=None)


def _release(letter: Letter, quiet_until: int, now: int) -> None:
    """Telegram counted the message at some moment up to now."""
    for chat in TelegramChat.objects.filter(pk=letter.chat):
        chat.sent_at, chat.quiet_until = [*chat.sent_at[:-1], now], quiet_until
        chat.save(update_fields=["sent_at", "quiet_until"])


def _free_at(chat: TelegramChat) -> int:
    if chat.is_group and len(chat.sent_at) >= GROUP_MESSAGES_A_MINUTE:
        return max(chat.quiet_until, int(chat.sent_at[0]) + MINUTE_MS)
    return chat.quiet_until


@transaction.atomic
def _take_from(pk: int, now: int) -> Letter | None:
    chat = TelegramChat.objects.select_for_update().filter(pk=pk).first()
    if chat is None or _free_at(chat) > now:
        return None
    letter = _merged(chat, list(chat.posts.filter(taken_at=None).order_by("pk")))
    if letter:
        chat.posts.filter(pk__in=letter.posts).update(taken_at=now)
        chat.sent_at = [*chat.sent_at, now][-GROUP_MESSAGES_A_MINUTE:]
        chat.quiet_until = now + ABANDONED_MS
        chat.save(update_fields=["sent_at", "quiet_until"])
    return letter


def _merged(chat: TelegramChat, posts: list[TelegramPost]) -> Letter | None:
    if not posts:
        return None
    first, *rest = posts
    text, taken = first.text, [first.pk]
    for post in rest:
        longer = f"{text}\n{post.text}"
        stands_apart = first.buttons or post.buttons or post.thread != first.thread
        if stands_apart or length(longer) > LONGEST_TEXT:
            break
        text = longer
        taken.append(post.pk)
    return Letter(chat.pk, chat.number, first.thread, text, first.buttons, taken)
