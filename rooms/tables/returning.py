"""The way back to one's tables, for a browser that has lost their addresses."""

from django.db.models import Q
from django.http import HttpRequest

from games.engine.catalog import TABLE_GAMES
from history.accounts.current import account_of
from history.game_pages.hooks import hooks_of
from rooms.match.roster import Person, digest_of
from rooms.models import Room
from rooms.storage import store
from rooms.tables import listing, seats
from rooms.tables.listing import Listed

COOKIE = "table"
MOST_KEPT = 20


def has_seat(request: HttpRequest, code: str) -> bool:
    tokens = [token for kept, token in _kept(request) if kept == code]
    return bool(tokens and store.seat_digest(code, tokens))


def tables_of(request: HttpRequest, game: str = "") -> list[Listed]:
    """Where this browser or its account has a seat. Games in progress come first."""
    kept, account = _kept(request), account_of(request)
    digests = {digest_of(token) for _code, token in kept}
    rooms = Room.objects.filter(game__in=[game] if game else TABLE_GAMES)
    if account is None:
        rooms = rooms.filter(code__in=[code for code, _token in kept])

    def is_own(person: Person) -> bool:
        if person.account is None:
            return person.digest in digests
        return account is not None and person.account == account.pk

    seated = (
        code for code, roster in store.rosters(rooms) if any(map(is_own, seats.players(roster)))
    )
    own = listing.open_tables(Q(code__in=list(seated)))
    return sorted(own, key=lambda table: not table.match.underway)


def cost_of_leaving(request: HttpRequest, table: Listed) -> int | None:
    """The change in rating, if the game is a rated one."""
    match, account = table.match, account_of(request)
    if not (account and match.underway):
        return None
    seated = seats.contestants(match.roster)
    return hooks_of(match.game_key).cost_of_leaving(match.state, seated, account.pk)


def _kept(request: HttpRequest) -> list[tuple[str, str]]:
    """Each table's page adds its code and the seat's token to the cookie."""
    entries = request.COOKIES.get(COOKIE, "").split("~")[:MOST_KEPT]
    pairs = (entry.partition(".") for entry in entries)
    return [(code, token) for code, _dot, token in pairs if code.isdecimal() and token]
