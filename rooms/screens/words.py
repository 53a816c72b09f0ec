"""The room's refusals, in words."""

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _

from games import words
from games.engine.catalog import TABLE_GAMES
from games.engine.core import IGNORED, TableGame
from history import names
from rooms.match.evening import LONGEST_TITLE

ROOM_REFUSALS = {
    "address_gone": _("This computer no longer has that address."),
    "address_is_local": _("That address works only on this computer. Use the tunnel's public one."),
    "bad_message": _("That is not a value the game can take."),
    "between_questions": _("With no host, a player can be removed only between questions."),
    "bot_not_installed": _("That bot is not installed on this server."),
    "captain_needs_phone": _("A captain needs a phone."),
    "chat_too_fast": _("Wait a moment before the next message."),
    "chat_too_long": _("That message is too long: the limit is %(chat_length)d characters."),
    "failed": _("That did not work, and nothing has changed. Try again."),
    "file_gone": _("The uploaded file is no longer on the server. Send it again."),
    "game_dealt": _("Wait for the next game: this one has already been dealt."),
    "in_the_results": _("The game is over, and this player stays in its results."),
    "is_admin": _("An administrator cannot be removed."),
    "key_taken": _("Another player already has that key."),
    "last_in_team": _("That would leave a team with nobody in it."),
    "lobby_only": _("Teams are formed before the game starts."),
    "no_tunnel_address": _("The tunnel's own address is not in that text. Copy just the address."),
    "several_addresses": _("That text has several addresses. Paste only the tunnel's newest."),
    "team_empty": _("Wait until every team has a player."),
    "name_empty": _("Type a name first."),
    "name_taken": _("Someone here already has that name. Pick another."),
    "name_too_long": _("That name is too long: the limit is %(name_length)d."),
    "next_question": _("A newcomer to a team plays from the next question."),
    "no_phones": _("A table game needs someone with a phone."),
    "no_room": _("This room is closed."),
    "no_such_player": _("That player has left the room."),
    "no_such_team": _("That team is not in the game."),
    "not_absent": _(
        "A bot can take that seat only once its owner has been offline for 20 seconds."
    ),
    "not_allowed": _("This screen may not do that."),
    "not_alone": _("Only someone who plays alone against bots can end the game early."),
    "not_an_address": _(
        "That is not a web address. It should look like https://name.trycloudflare.com."
    ),
    "not_now": _("That cannot be done right now."),
    "not_saved": _("The move could not be saved, so it does not count."),
    "overtaken": _("Something newer has been typed on another screen, and that stands."),
    "owner_only": _("That is for the table's owner to decide."),
    "paused": _("The game is paused."),
    "request_gone": _("That guest is no longer waiting."),
    "room_crowded": _("The room is full: the limit on phones is %(phones)d."),
    "room_full": _("The room is full: the limit on players is %(seats)d."),
    "room_locked": _("The host has locked the room."),
    "seats_free": _("Fill the free seats first."),
    "signed_out": _("Open the host's link again to sign in."),
    "stale": _("The game has just moved on. Look again."),
    "stepped_away": _("A bot is playing for you. Take your seat back first."),
    "table_full": _("Every seat at this table is taken. You can watch."),
    "telegram_expired": _("This window has been open too long. Close it and press Play again."),
    "telegram_only": _("This table belongs to a Telegram chat. Press Play there to come in."),
    "title_too_long": _("That title is too long: the limit is %(title_length)d characters."),
    "too_fast": _("Not so fast! The limit is %(messages)d messages a second."),
    "too_many_codes": _(
        "Too many wrong room codes: the limit is %(codes)d a minute. Wait a little."
    ),
    "too_many_connections": _("Too many screens at this address: the limit is %(connections)d."),
    "unreadable": _("The save of this room cannot be read."),
    "watching": _("You are watching this game, not playing it."),
    "wifi_name": _("Type the network's name as a phone lists it: at most 32 Latin letters."),
    "wifi_password": _("A Wi-Fi password has 8 to 64 characters. An open network has none."),
}


def refusal(game: str, code: str) -> str:
    if code == IGNORED:
        return ""
    if code in ROOM_REFUSALS:
        limits = {
            "name_length": names.MAX_LENGTH,
            "title_length": LONGEST_TITLE,
            "chat_length": TABLE_GAMES.get(game, TableGame).chat_length,
            "seats": settings.MAX_SEATS,
            "phones": settings.MAX_PHONES,
            "messages": settings.MAX_MESSAGES_A_SECOND,
            "codes": settings.MAX_WRONG_CODES_A_MINUTE,
            "connections": settings.MAX_CONNECTIONS,
        }
        return str(ROOM_REFUSALS[code]) % limits
    return str(words.of(game).refusals[code])


def language_of(tag: str | None, otherwise: str) -> str:
    """Ours for a tag such as `ru-RU`."""
    code = (tag or "").partition("-")[0].lower()
    return code if code in dict(settings.LANGUAGES) else otherwise


def language_asked(cookies: bytes, accepted: bytes) -> str:
    """Django's choice for a page with these two headers."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(cookies.decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = accepted.decode("latin-1")
    return get_language_from_request(request)
