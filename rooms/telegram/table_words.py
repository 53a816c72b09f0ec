"""A table in plain words, in the active language."""

import html
import re
from typing import Any

from django.template import Context, Engine
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from games import words
from games.engine.core import WHOLE_SEAT
from rooms.match.table import Line, TableMatch
from rooms.screens.live_templates import piece
from rooms.screens.room_context import RoomContext

LINE_END = re.compile(r"<br>|</li>|</p>")


def line(said: Line, code: str, match: TableMatch) -> str:
    if said.text:
        return f"{said.who}: {said.text}"
    template = piece(said.game, "line.jinja") if said.game else "rooms/live/table/news.jinja"
    markup = " ".join(_render(template, code, match, line=said, name=said.who).split())
    return _plain(LINE_END.sub("\n", markup))


def start(match: TableMatch) -> str:
    players = ", ".join(match.roster.names[seat] for seat in match.roster.seats)
    values = {"game": words.of(match.game_key).title, "players": players}
    return _("%(game)s begins: %(players)s") % values


def score(code: str, match: TableMatch) -> str:
    """A game's own `score.txt` gets what the TV may see."""
    own = piece(match.game_key, "score.txt")
    if own and not match.in_lobby:
        view = match.game.view(match.state, "tv", WHOLE_SEAT)
        return _plain(_render(own, code, match, view=view))
    values = {"in_lobby": match.in_lobby, "result": match.result, "seats": match.roster.seats}
    return _plain(_render("telegram/score.txt", code, match, **values))


def _render(template: str, code: str, match: TableMatch, **values: Any) -> str:
    room = RoomContext(code, match.game_key, match.roster.names)
    context = Context({"room": room, **values}, use_l10n=False)
    return Engine.get_default().get_template(template).render(context)


def _plain(markup: str) -> str:
    """Names were escaped on their way in, so they lose nothing with the tags."""
    rows = html.unescape(strip_tags(markup)).splitlines()
    return "\n".join(" ".join(row.split()) for row in rows if row.strip())
