"""Which table belongs to which chat."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from rooms.access.visitors import short_name
from rooms.match.table import MAX_NAME_LENGTH, Group, Table, TableMatch, any_title
from rooms.models import Room, TelegramChat, TelegramTable
from rooms.storage import store
from rooms.storage.codes import CannotOpen
from rooms.tables import listing

# Or one chat could take every table on the site.
TABLES_A_CHAT = 5


class Bound(NamedTuple):
    binding: TelegramTable
    match: TableMatch


@transaction.atomic
def open_table(chat: TelegramChat, game: str, thread: int | None, asked_in: int) -> Bound:
    if settings.HOST_OPENS_TABLES:
        raise CannotOpen(_("On this site only the host opens tables."))
    listing.close_idle_tables()
    if len(list(of_chat(chat))) >= TABLES_A_CHAT:
        message = _("This chat has too many open tables: the limit is %(limit)d.")
        raise CannotOpen(message % {"limit": TABLES_A_CHAT})
    group = Group(secrets.token_hex(16), in_call=chat.in_call, call_link=chat.call_link)
    title = short_name(chat.title, MAX_NAME_LENGTH) or any_title()
    match = TableMatch.empty(game, title, Table(private=True, group=group))
    code = listing.save_new(match)
    binding = chat.tables.create(key=group.key, code=code, thread=thread, asked_in=asked_in)
    return Bound(binding, match)


def by_key(key: str) -> Bound | None:
    if not (key.isascii() and key.isalnum()):
        return None
    return next(_standing(TelegramTable.objects.filter(key=key)), None)


def of_chat(chat: TelegramChat) -> Iterator[Bound]:
    """The newest, which is the chat's current one, comes first."""
    return _standing(chat.tables.all())


def of_user(user: int) -> Bound | None:
    """The newest table at which they have a place, or which they opened in private."""
    rosters = store.rosters(Room.objects.filter(code__in=TelegramTable.objects.values("code")))
    codes = [code for code, roster in rosters if user in (one.visitor for one in roster.present)]
    theirs = TelegramTable.objects.filter(Q(code__in=codes) | Q(chat__number=user))
    return next(_standing(theirs), None)


def match_of(binding: TelegramTable) -> TableMatch | None:
    """None once the table is gone, whatever has its code now. May raise `store.Unreadable`."""
    room = Room.objects.filter(code=binding.code).first()
    match = store.glance(room) if room else None
    if isinstance(match, TableMatch) and match.table.group and match.table.group.key == binding.key:
        return match
    return None


def _standing(bindings: QuerySet[TelegramTable]) -> Iterator[Bound]:
    for binding in bindings.select_related("chat").order_by("-pk"):
        try:
            if match := match_of(binding):
                yield Bound(binding, match)
        except store.Unreadable:
            continue
