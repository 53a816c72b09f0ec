"""The bot's answers to its commands, in the active language."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from games import words
from games.engine.catalog import TABLE_GAMES
from history import names
from rooms.invites import public_url
from rooms.models import TelegramChat
from rooms.storage.codes import CannotOpen
from rooms.telegram import bindings, outbox, table_words

TABLE_PREFIX = "t_"
GAME_PREFIX = "newgame:"


def menu() -> dict[str, str]:
    return {
        "newgame": _("Open a table"),
        "score": _("The score at this chat's table"),
        "help": _("How to play here"),
    }


@dataclass(frozen=True)
class Asked:
    """Where a command was given, and to which `bot`."""

    bot: str
    chat: TelegramChat
    thread: int | None
    message: int

    def answer(self, text: str, *buttons: outbox.Button) -> None:
        outbox.add(self.chat, text, self.thread, buttons)


def obey(asked: Asked, command: str, argument: str) -> None:
    if command == "newgame":
        new_game(asked, argument)
    elif command == "score":
        _score(asked)
    elif command == "start" and argument.startswith(TABLE_PREFIX):
        _lead_to_table(asked, argument.removeprefix(TABLE_PREFIX))
    elif command in ("start", "help"):
        _explain(asked)


def new_game(asked: Asked, wanted: str) -> None:
    game = _game_called(wanted)
    if game is None:
        buttons = ({"text": _title(one), "callback_data": GAME_PREFIX + one} for one in TABLE_GAMES)
        asked.answer(_("What shall we play?"), *buttons)
        return
    # Two people may press the same menu at once.
    for earlier in bindings.of_chat(asked.chat):
        if earlier.binding.asked_in == asked.message and earlier.match.game_key == game:
            return
    try:
        bound = bindings.open_table(asked.chat, game, asked.thread, asked.message)
    except CannotOpen as error:
        asked.answer(str(error))
        return
    TelegramChat.objects.filter(pk=asked.chat.pk).update(language=translation.get_language())
    _invite(asked, bound)


def _game_called(wanted: str) -> str | None:
    """By its key, or by its title in any language."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for game in TABLE_GAMES:
                if names.key(wanted) in (game, names.key(_title(game))):
                    return game
    return None


def _invite(asked: Asked, bound: bindings.Bound) -> None:
    text = _("%(game)s: the table is ready. The first to come play, and the rest watch.")
    button = {"text": _("Play"), **_way_to(asked, bound.binding.key)}
    asked.answer(text % {"game": _title(bound.match.game_key)}, button)


def _way_to(asked: Asked, key: str) -> outbox.Button:
    """A `web_app` button works only in a private chat."""
    if not asked.chat.is_group:
        return {"web_app": {"url": f"{_app_url()}?table={key}"}}
    if settings.TELEGRAM_APP_NAME:
        return {"url": f"https://t.me/{asked.bot}/{settings.TELEGRAM_APP_NAME}?startapp={key}"}
    return {"url": f"https://t.me/{asked.bot}?start={TABLE_PREFIX}{key}"}


def _lead_to_table(asked: Asked, key: str) -> None:
    if bound := bindings.by_key(key):
        _invite(asked, bound)
    else:
        asked.answer(_("This table has closed. Send /newgame for another."))


def _score(asked: Asked) -> None:
    if bound := next(bindings.of_chat(asked.chat), None):
        asked.answer(table_words.score(bound.binding.code, bound.match))
    else:
        asked.answer(_("There is no table yet. Send /newgame to open one."))


def _explain(asked: Asked) -> None:
    lines = [
        _("I lay tables for games. Add me to a group, send /newgame there, and press Play."),
        _("The table and the group share one chat, and I post the results."),
        "",
        *(f"{_title(game)}: {words.of(game).tagline}" for game in TABLE_GAMES),
        "",
        *(f"/{command} — {meaning}" for command, meaning in menu().items()),
    ]
    button = {"text": _("Open the app"), "web_app": {"url": _app_url()}}
    asked.answer("\n".join(lines), *([] if asked.chat.is_group else [button]))


def _title(game: str) -> str:
    return str(words.of(game).title)


def _app_url() -> str:
    return public_url.clean(settings.PUBLIC_URL) + reverse("telegram")
