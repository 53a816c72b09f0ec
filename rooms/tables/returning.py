"""The way back to one's tables, for a browser that has lost their addresses."""

from django.db.models import Q
from django.http import HttpRequest

from history.accounts.current import account_of
from history.game_pages.hooks import hooks_of
from rooms.access import address_limits
from rooms.match.roster import key_of
from rooms.tables import listing, seats
from rooms.tables.listing import Listed

COOKIE = "table"
MOST_KEPT = 20


def has_seat(request: HttpRequest, code: str) -> bool:
    tokens = [token for kept, token in _kept(request) if kept == code]
    return bool(tokens and address_limits.seat_key(code, tokens))


def tables_of(request: HttpRequest, game: str = "") -> list[Listed]:
    """Where this browser or its account has a seat. Games in progress come first."""
    kept, account = _kept(request), account_of(request)
    wanted = Q(code__in=[code for code, _token in kept])
    if account:
        wanted |= Q(snapshot__contains=f'"account":{account.pk}')
    keys = {key_of(token) for _code, token in kept}
    own = [
        table
        for table in listing.open_tables(wanted & Q(game=game) if game else wanted)
        if any(
            (account and one.account == account.pk) or (one.account is None and one.key in keys)
            for one in seats.players(table.match.roster)
        )
    ]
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
