"""What each update from Telegram does. It is handled in one transaction with its offset."""

import logging
import re
from typing import NamedTuple

from aiogram.types import CallbackQuery, Chat, ChatMemberUpdated, Message, Update, User
from django.conf import settings
from django.db import OperationalError, transaction
from django.utils import translation

from history import names
from rooms.access.visitors import short_name
from rooms.match.roster import Roster
from rooms.models import TelegramBot, TelegramChat
from rooms.protocol import LONGEST_RELAYED, GroupCall, GroupSays
from rooms.screens.words import language_of
from rooms.telegram import bindings, chats, replies

logger = logging.getLogger(__name__)

KINDS = ["message", "my_chat_member", "callback_query"]
COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
# After a week of silence Telegram picks the next id at random. It repeats none after a day.
OFFSET_KEPT_MS = 6 * 24 * 3_600_000


class RoomCommand(NamedTuple):
    """For a running room, which only a server's process can reach."""

    code: str
    command: GroupSays | GroupCall


def offset(bot: int, now: int) -> int | None:
    fresh = TelegramBot.objects.filter(number=bot, offset_at__gt=now - OFFSET_KEPT_MS)
    return fresh.values_list("offset", flat=True).first()


@transaction.atomic
def handle(me: User, number: int, update: Update | None, now: int) -> list[RoomCommand]:
    """One that is unreadable or fails is passed over, or it would hold up all that follow."""
    bot, _created = TelegramBot.objects.select_for_update().get_or_create(number=me.id)
    if number < (offset(me.id, now) or 0):
        return []
    bot.offset, bot.offset_at = number + 1, now
    bot.save()
    try:
        with transaction.atomic():
            return _dispatch(me.username or "", update) if update else []
    except OperationalError:
        raise
    except Exception:
        logger.exception("Could not handle Telegram's update %d", number)
        return []


def _dispatch(bot: str, update: Update) -> list[RoomCommand]:
    if update.my_chat_member:
        return _take_membership(update.my_chat_member)
    if update.callback_query:
        _take_press(bot, update.callback_query)
    elif update.message:
        return _take_message(bot, update.message)
    return []


def _take_membership(change: ChatMemberUpdated) -> list[RoomCommand]:
    if change.chat.type == "channel":
        return []
    chat, member = _note(change.chat, change.from_user), change.new_chat_member
    if member.status not in ("left", "kicked") and getattr(member, "is_member", True):
        return []
    chats.lose(chat.number)
    return _set_call(chat, False, "")


def _take_press(bot: str, press: CallbackQuery) -> None:
    menu, data = press.message, press.data or ""
    if isinstance(menu, Message) and data.startswith(replies.GAME_PREFIX):
        chat = _note(menu.chat, press.from_user)
        with translation.override(_language(press.from_user, chat.language)):
            replies.new_game(_asked(bot, chat, menu), data.removeprefix(replies.GAME_PREFIX))


def _take_message(bot: str, message: Message) -> list[RoomCommand]:
    if message.migrate_to_chat_id:
        chats.migrate(message.chat.id, message.migrate_to_chat_id)
        return []
    if message.migrate_from_chat_id:
        chats.migrate(message.migrate_from_chat_id, message.chat.id)
    if message.left_chat_member and message.left_chat_member.username == bot:
        return []
    chat, text = _note(message.chat, message.from_user), message.text or ""
    if message.video_chat_started is not None:
        link = chats.link_to(chat.number, message.chat.username, message.message_id)
        return _set_call(chat, True, link)
    if message.video_chat_ended is not None:
        return _set_call(chat, False, "")
    if not text.startswith("/"):
        return _relay(chat, message)
    command = COMMAND.fullmatch(text)
    if command and (command[2] or bot).lower() == bot.lower():
        with translation.override(_language(message.from_user, chat.language)):
            replies.obey(_asked(bot, chat, message), command[1].lower(), command[3] or "")
    return []


def _relay(chat: TelegramChat, message: Message) -> list[RoomCommand]:
    text = names.clean(message.text or "")[:LONGEST_RELAYED]
    if not text:
        return []
    current = next(bindings.of_chat(chat), None)
    # Talk in the group must not keep an empty table open.
    if current is None or not current.match.roster.with_phones:
        return []
    binding = current.binding
    name = _author(message, current.match.roster)
    if name is None or binding.thread != _thread(message):
        return []
    return [RoomCommand(binding.code, GroupSays(binding.key, name, text))]


def _author(message: Message, roster: Roster) -> str | None:
    """None for a bot. An anonymous admin or a channel writes as a chat, with a bot as `from`."""
    if chat := message.sender_chat:
        spellings = (message.author_signature or "", chat.title or "", str(chat.id))
        return next(filter(None, map(short_name, spellings)))
    user = message.from_user
    if user is None or user.is_bot:
        return None
    at_table = (one.name for one in roster.people if one.visitor == user.id)
    return next(at_table, None) or short_name(user.full_name) or str(user.id)


def _set_call(chat: TelegramChat, in_call: bool, link: str) -> list[RoomCommand]:
    TelegramChat.objects.filter(pk=chat.pk).update(in_call=in_call, call_link=link)
    tables = (bound.binding for bound in bindings.of_chat(chat))
    return [RoomCommand(table.code, GroupCall(table.key, in_call, link)) for table in tables]


def _note(seen: Chat, by: User | None) -> TelegramChat:
    """Hearing from a chat shows that the bot is in it."""
    known = {"title": names.clean(seen.title or ""), "reachable": True}
    first = {**known, "language": _language(by, settings.LANGUAGE_CODE)}
    return TelegramChat.objects.update_or_create(known, first, number=seen.id)[0]


def _language(user: User | None, otherwise: str) -> str:
    return language_of(user.language_code if user else None, otherwise)


def _asked(bot: str, chat: TelegramChat, message: Message) -> replies.Asked:
    return replies.Asked(bot, chat, _thread(message), message.message_id)


def _thread(message: Message) -> int | None:
    """Outside a forum a reply has a thread too, but nothing can be sent to it."""
    return message.message_thread_id if message.is_topic_message else None
